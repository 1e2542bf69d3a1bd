//! The screens before a run: the bots, a challenge, and a link that can't be played.

use super::app::PracticeContext;
use crate::browser::storage::Store;
use crate::duel::options;
use crate::room::{FirstScreen, Route};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::challenges;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::challenge::Challenge;
use duelz_rules::duel::scoring::total;
use duelz_rules::duel::snapshot::Side;

fn frame(title: Element, on_back: Callback, body: Element) -> Element {
    rsx! {
        section { class: "screen before-run", "data-reloadable": true,
            // While an invitation waits, Back must lead to its lobby.
            if consume_context::<PracticeContext>().invitation.lobby().is_some() {
                {ui::on_back(on_back)}
            }
            {ui::back_button(on_back)}
            h1 { class: "title", "data-start": true, tabindex: "-1", {title} }
            {body}
        }
    }
}

pub fn levels(context: PracticeContext, shows_options: bool, on_back: Callback) -> Element {
    let descriptions = ["Takes its time, and often slips", "Steady, with the odd mistake", "Quick, and rarely wrong"];
    let body = rsx! {
        details { class: "more", open: shows_options,
            summary { "Options" }
            {options::radios(context.options)}
            {drill(context)}
        }
        for (level, description) in Level::ALL.into_iter().zip(descriptions) {
            button {
                class: "level",
                onclick: move |_| context.start(Some(level)),
                "{level.name()} "
                small { {description} }
            }
        }
        button { class: "quiet", onclick: move |_| context.start(None), "Practise alone" }
        {context.invitation.note()}
    };
    frame(rsx! { if shows_options { "Practice" } else { "Play a bot" } }, on_back, body)
}

fn drill(mut context: PracticeContext) -> Element {
    let chosen = context.drill.cloned();
    rsx! {
        label { class: "drill",
            "One kind only"
            select { onchange: move |event| context.drill.set(Some(event.value()).filter(|id| !id.is_empty())),
                option { value: "", "No" }
                for kind in context.run.kinds() {
                    option { value: kind.id, selected: chosen.as_deref() == Some(kind.id), {kind.title} }
                }
            }
        }
    }
}

/// It shows totals and nothing of the puzzles, since anyone in a chat may still want to play them.
pub fn challenge(challenge: Challenge, context: PracticeContext, on_back: Callback) -> Element {
    let is_answer = challenge.names.len() > 1;
    let me = challenges::own_side(&Store::Browser, &challenge).filter(|_| is_answer);
    let names = challenge.names_for(me);
    let title = match me {
        _ if !is_answer => rsx! { bdi { "{names[0]}" } " challenges you" },
        Some(Side::First) => rsx! { "Your answer to " bdi { "{names[1]}" } },
        Some(Side::Second) => rsx! { bdi { "{names[0]}" } " has answered" },
        None => rsx! { bdi { "{names[0]}" } " against " bdi { "{names[1]}" } },
    };
    let left = me.unwrap_or(Side::Second);
    let (to_play, to_review) = (challenge.clone(), challenge.clone());
    let play = move |_| context.show(|run| run.accept(&to_play));
    let body = rsx! {
        div { class: "cards",
            for (side, whose) in [(left, "my"), (left.other(), "their")] {
                if let Some(name) = names.get(side as usize) {
                    div { class: "card {whose}",
                        h2 { bdi { "{name}" } }
                        p { class: "score", "data-testid": "{whose}-total", "{total(&challenge.rounds, side)}" }
                    }
                }
            }
        }
        p { class: "hint",
            if !is_answer { "Play the same three puzzles against these recorded times. " }
            "This challenge is not refereed: the times come from the link."
        }
        div { class: "onward",
            if is_answer {
                // The result shows the answers, so someone who has not played is offered the puzzles first.
                if me.is_none() {
                    button { class: "primary", onclick: play, "Play these puzzles" }
                }
                button { class: if me.is_some() { "primary" }, onclick: move |_| context.show(|run| run.review(&to_review)), "See the result" }
            } else {
                button { class: "primary big", onclick: play, "Start" }
            }
        }
    };
    frame(title, on_back, body)
}

pub fn bad_link(message: &str, context: PracticeContext, on_back: Callback) -> Element {
    let body = rsx! {
        p { class: "error", role: "alert", "{message}" }
        button { class: "primary", onclick: move |_| context.start(None), "Practice" }
    };
    frame(rsx! { "This link won't open" }, on_back, body)
}

pub fn first_screens() -> Vec<FirstScreen> {
    let waiting = || rsx! { section { class: "screen centred", h1 { class: "waiting", "Get ready…" } } };
    vec![FirstScreen::of(Route::Home, waiting)]
}
