//! The screens before a run: the bots, a challenge, and a link that can't be played.

use super::app::PracticeContext;
use crate::browser::storage::Store;
use crate::duel::options;
use crate::duel::screens::players;
use crate::room::{FirstScreen, Route};
use crate::{puzzles, ui};
use dioxus::prelude::*;
use duelz_client::challenges;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::challenge::{Challenge, LinkError};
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
    let descriptions = [t!(practice.about_easy_bot), t!(practice.about_medium_bot), t!(practice.about_hard_bot)];
    let body = rsx! {
        details { class: "more", open: shows_options,
            summary { {t!(duel.options)} }
            {options::radios(context.options)}
            {drill(context)}
        }
        for (level, description) in Level::ALL.into_iter().zip(descriptions) {
            button {
                class: "level",
                onclick: move |_| context.start(Some(level)),
                "{players::bot_name(level)} "
                small { {description} }
            }
        }
        button { class: "quiet", onclick: move |_| context.start(None), {t!(practice.practise_alone)} }
        {context.invitation.note()}
    };
    frame(rsx! { if shows_options { {t!(duel.practice)} } else { {t!(duel.play_a_bot)} } }, on_back, body)
}

fn drill(mut context: PracticeContext) -> Element {
    let chosen = context.drill.cloned();
    rsx! {
        label { class: "drill",
            {t!(practice.one_kind_only)}
            select { onchange: move |event| context.drill.set(Some(event.value()).filter(|id| !id.is_empty())),
                option { value: "", {t!(practice.every_kind)} }
                for kind in context.run.kinds() {
                    option { value: kind.id, selected: chosen.as_deref() == Some(kind.id), {puzzles::title(kind.id)} }
                }
            }
        }
    }
}

/// It shows totals and nothing of the puzzles, since anyone in a chat may still want to play them.
pub fn challenge(challenge: Challenge, context: PracticeContext, on_back: Callback) -> Element {
    let is_answer = challenge.names.len() > 1;
    let me = challenges::own_side(&Store::Browser, &challenge).filter(|_| is_answer);
    let name = |(index, name): (usize, &String)| match me {
        _ if !name.is_empty() => name.clone(),
        Some(me) if me as usize == index => t!(duel.you).into(),
        None if is_answer => t!(duel.numbered_player, number = 2 - index),
        _ => t!(duel.your_friend).into(),
    };
    let names: Vec<String> = challenge.names.iter().enumerate().map(name).collect();
    let title = match me {
        _ if !is_answer => markup!(practice.challenges_you, name = &names[0]),
        Some(Side::First) => markup!(practice.your_answer_to, name = &names[1]),
        Some(Side::Second) => markup!(practice.has_answered, name = &names[0]),
        None => markup!(practice.against, name = &names[0], rival = &names[1]),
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
            if !is_answer { {t!(practice.same_puzzles)} " " }
            {t!(practice.times_from_link)}
        }
        div { class: "onward",
            if is_answer {
                // The result shows the answers, so someone who has not played is offered the puzzles first.
                if me.is_none() {
                    button { class: "primary", onclick: play, {t!(practice.play_these_puzzles)} }
                }
                button { class: if me.is_some() { "primary" }, onclick: move |_| context.show(|run| run.review(&to_review)), {t!(practice.see_the_result)} }
            } else {
                button { class: "primary big", onclick: play, {t!(practice.start)} }
            }
        }
    };
    frame(title, on_back, body)
}

pub fn why_link_fails(error: LinkError) -> &'static str {
    match error {
        LinkError::Damaged => t!(practice.link_damaged),
        LinkError::Newer => t!(practice.link_newer),
        LinkError::UnfitPuzzle => t!(practice.link_unfit),
    }
}

pub fn bad_link(message: &str, context: PracticeContext, on_back: Callback) -> Element {
    let body = rsx! {
        p { class: "error", role: "alert", "{message}" }
        button { class: "primary", onclick: move |_| context.start(None), {t!(duel.practice)} }
    };
    frame(rsx! { {t!(practice.bad_link)} }, on_back, body)
}

pub fn first_screens() -> Vec<FirstScreen> {
    let waiting = || rsx! { section { class: "screen centred", h1 { class: "waiting", {t!(common.get_ready)} } } };
    vec![FirstScreen::of(Route::Home, waiting)]
}
