//! A round in play: heading, timer, totals, and the puzzle's own component.

use super::totals::totals;
use crate::browser::sound::Sound;
use crate::duel::DuelContext;
use crate::duel::puzzles::{self, Turn};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::ROUNDS;
use duelz_rules::duel::phase::{Phase, Stage, Urgency};
use duelz_rules::time::seconds_and_tenths;

pub fn heading(number: usize, kind: &str) -> Element {
    rsx! {
        h1 { class: "round-heading",
            span { "ROUND {number} OF {ROUNDS}" }
            " "
            b { {puzzles::title(kind)} }
        }
    }
}

pub fn round(view: &View, context: DuelContext, notice: Option<Element>) -> Element {
    let Some(round) = &view.duel.round else { return VNode::empty() };
    let turn = Turn {
        prompt: round.prompt.clone().unwrap_or_default(),
        is_open: view.takes_answer(),
        given: view.answer.as_ref().map(|answer| answer.text.clone()),
    };
    rsx! {
        {heading(round.number.into(), &round.kind)}
        Timer {}
        {notice.unwrap_or_else(|| totals(view))}
        // The key gives each round a fresh board, even if a sleeping phone skipped the result between.
        for number in [round.number] {
            PuzzleBoard { key: "{number}", kind: round.kind.clone(), turn: turn.clone() }
        }
        div { class: "status", role: "status", {status(view, context)} }
    }
}

fn status(view: &View, context: DuelContext) -> Element {
    let (headline, detail) = match (&view.answer, view.phase, &view.refusal) {
        (None, _, Some(error)) => return ui::error(error),
        (Some(answer), ..) if answer.has_arrived => ("Waiting for opponent…", "Answer received"),
        (Some(_), ..) if context.connection_error.read().is_some() => {
            ("Waiting for opponent…", "Not delivered yet. Retrying…")
        }
        (Some(_), ..) => ("Waiting for opponent…", "Sending…"),
        (None, Phase::Round { stage: Stage::TimeUp, .. }, _) => ("Time's up", ""),
        (None, ..) => return VNode::empty(),
    };
    rsx! {
        p { "{headline}" }
        small { "{detail}" }
    }
}

#[component]
fn PuzzleBoard(kind: String, turn: Turn) -> Element {
    match puzzles::find(&kind) {
        Some(puzzle) => (puzzle.board)(&turn),
        None => rsx! {
            p { class: "error", role: "alert", "This puzzle is newer than your page. Reload to play it." }
        },
    }
}

#[component]
fn Timer() -> Element {
    let clock = use_context::<DuelContext>().clock();
    let (class, warning) = match clock.urgency() {
        Urgency::Calm => ("timer", ""),
        Urgency::Hurry => ("timer hurry", "Ten seconds left."),
        Urgency::LastSeconds => ("timer last-seconds", "Five seconds left."),
    };
    let second = (clock.remaining + 999) / 1000;
    let mut last_second = use_hook(|| CopyValue::new(second));
    if last_second.replace(second) != second && clock.urgency() == Urgency::LastSeconds {
        Sound::TICK.play();
    }
    let reading = seconds_and_tenths(clock.remaining);
    let (seconds, tenths) = reading.split_at(reading.len() - 2);
    rsx! {
        p { class, role: "timer", "data-testid": "timer",
            "{seconds}"
            small { "{tenths}" }
        }
        {ui::announcer(warning.to_owned())}
    }
}
