//! The screens before a run: the bots, a challenge, and a link that can't be played.

use super::app::PracticeContext;
use crate::room::{FirstScreen, Route};
use crate::ui;
use dioxus::prelude::*;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::challenge::{Challenge, LinkError};
use duelz_rules::duel::scoring::total;
use duelz_rules::duel::snapshot::Side;

fn frame(title: Element, on_back: Callback, body: Element) -> Element {
    rsx! {
        section { class: "screen before-run", "data-reloadable": true,
            {ui::back_button(on_back)}
            h1 { class: "title", "data-start": true, tabindex: "-1", {title} }
            {body}
        }
    }
}

pub fn levels(context: PracticeContext, on_back: Callback) -> Element {
    let descriptions = ["Takes its time, and often slips", "Steady, with the odd mistake", "Quick, and rarely wrong"];
    let body = rsx! {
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
    frame(rsx! { "Play a bot" }, on_back, body)
}

/// It shows totals and nothing of the puzzles, since anyone in a chat may still want to play them.
pub fn challenge(challenge: Challenge, context: PracticeContext, on_back: Callback) -> Element {
    let is_answer = challenge.names.len() > 1;
    let title = rsx! {
        bdi { "{challenge.names[0]}" }
        if is_answer { " has answered" } else { " challenges you" }
    };
    let (to_play, to_review) = (challenge.clone(), challenge.clone());
    let play = move |_| context.show(|run| run.accept(&to_play));
    let body = rsx! {
        div { class: "cards",
            for (side, whose) in [(Side::Second, "my"), (Side::First, "their")] {
                if let Some(name) = challenge.names.get(side as usize) {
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
                button { class: "primary", onclick: move |_| context.show(|run| run.review(to_review.clone())), "See the result" }
                button { onclick: play, "Play these puzzles" }
            } else {
                button { class: "primary big", onclick: play, "Start" }
            }
        }
    };
    frame(title, on_back, body)
}

pub fn bad_link(error: LinkError, context: PracticeContext, on_back: Callback) -> Element {
    let body = rsx! {
        p { class: "error", role: "alert", {error.message()} }
        button { class: "primary", onclick: move |_| context.start(None), "Practice" }
    };
    frame(rsx! { "This link won't open" }, on_back, body)
}

pub fn first_screens() -> Vec<FirstScreen> {
    let waiting = || rsx! { section { class: "screen centred", h1 { class: "waiting", "Get ready…" } } };
    vec![FirstScreen::of(Route::Home, waiting)]
}
