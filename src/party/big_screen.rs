//! A round and its result, for the wall.

use super::{round, standings};
use crate::browser::sound::Sound;
use crate::group::SeatRequest;
use crate::puzzles::RoundContext;
use crate::round::{Timer, board, heading, question};
use dioxus::prelude::*;
use duelz_client::party::View;
use duelz_rules::round::{Phase, Stage};
use duelz_rules::time::Millis;

pub fn round(view: &View, notice: Option<Element>) -> Element {
    let party = &view.room.game;
    let Some(round) = &view.round else { return VNode::empty() };
    rsx! {
        {heading(round.number.into(), party.rounds.into(), &round.kind)}
        TimeBar { time_ms: round.time_ms }
        {notice}
        {board(round, false, None)}
        Chips { answered: party.answered, players: view.rows().len() }
        p { class: "status", role: "status",
            match view.phase {
                Phase::Round { stage: Stage::TimeUp, .. } => rsx! { {t!(party.collecting_answers)} },
                _ => rsx! { {round::answered(party)} },
            }
        }
    }
}

/// A number could be read as part of the puzzle, so only screen readers get one.
#[component]
fn TimeBar(time_ms: Millis) -> Element {
    let clock = use_context::<RoundContext>().clock();
    let urgency = ["", "hurry", "ending"][clock.urgency() as usize];
    let share = clock.remaining * 1_000 / time_ms.max(1);
    rsx! {
        div { class: "time-bar {urgency}", i { style: "--left: {share}" } }
        div { class: "unseen", Timer {} }
    }
}

/// They fill in order, so that none stands for a person.
#[component]
fn Chips(answered: usize, players: usize) -> Element {
    use_effect(use_reactive(&answered, |answered| {
        if answered > 0 {
            Sound::step(answered).play();
        }
    }));
    rsx! {
        div { class: "chips", "aria-hidden": "true",
            for chip in 0..players.max(answered) {
                i { class: if chip < answered { "filled" } }
            }
        }
    }
}

pub fn result(view: &View, notice: Option<Element>) -> Element {
    let party = &view.room.game;
    let Some(result) = &party.result else { return VNode::empty() };
    let rows = view.rows();
    let right = rows.iter().filter(|row| row.player.last_score > 0).count();
    rsx! {
        {heading(result.number.into(), party.rounds.into(), &result.kind)}
        {notice}
        div { class: "outcomes",
            {question(&result.kind, &result.prompt, &result.solution, None)}
            if right > 0 {
                p { class: "got-it", {t!(party.got_it, count = right, players = rows.len())} }
            }
            {round::quickest(view)}
        }
        {standings::on_show(view, "leader")}
        footer {
            SeatRequest {}
            {round::onward(view)}
        }
    }
}
