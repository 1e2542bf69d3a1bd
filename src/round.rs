//! The parts of a round's screens that the duel and Puzzle Party share.

use crate::browser::sound::Sound;
use crate::puzzles::{self, RoundContext, Turn};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::round::GivenAnswer;
use duelz_rules::round::{Attempt, Round, Urgency};
use duelz_rules::time::{exact_seconds, seconds_and_tenths};

pub fn heading(number: usize, rounds: usize, kind: &str) -> Element {
    rsx! {
        h1 { class: "round-heading",
            span { "ROUND {number} OF {rounds}" }
            " "
            b { {puzzles::title(kind)} }
        }
    }
}

pub fn board(round: &Round, is_open: bool, answer: Option<&GivenAnswer>) -> Element {
    let given = answer.map(|answer| answer.text.clone());
    let turn = Turn { prompt: round.prompt.clone().unwrap_or_default(), is_open, given };
    rsx! {
        // The key gives each round a fresh board, even if a sleeping phone skipped the result between.
        for number in [round.number] {
            PuzzleBoard { key: "{number}", kind: round.kind.clone(), turn: turn.clone() }
        }
    }
}

/// Says whether my answer has reached the referee.
pub fn sent(headline: &str, answer: &GivenAnswer, is_offline: bool) -> Element {
    let detail = match (answer.has_arrived, is_offline) {
        (true, _) => "Answer received",
        (false, true) => "Not delivered yet. Retrying…",
        (false, false) => "Sending…",
    };
    rsx! {
        p { "{headline}" }
        small { "{detail}" }
    }
}

/// A mark as well as a colour tells right from wrong.
pub fn attempt(kind: &str, attempt: Option<&Attempt>) -> Element {
    let Some(attempt) = attempt else {
        return rsx! { p { class: "answer none", "No answer" } };
    };
    let verdict = if attempt.correct { "right" } else { "wrong" };
    rsx! {
        p { class: "answer {verdict}",
            span { class: "mark", role: "img", aria_label: verdict }
            bdi { {puzzles::spell(kind, &attempt.answer)} }
        }
        p { class: "time", {exact_seconds(attempt.time_taken())} }
    }
}

pub fn solution(kind: &str, solution: &str) -> Element {
    rsx! {
        p { class: "solution",
            span { class: "eyebrow", "Right answer" }
            b { "data-testid": "solution", {puzzles::spell(kind, solution)} }
        }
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
pub fn Timer() -> Element {
    let clock = use_context::<RoundContext>().clock();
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

#[component]
pub fn NextRoundIn() -> Element {
    match use_context::<RoundContext>().clock().seconds_to_start() {
        0 => rsx! { "Starting…" },
        seconds => rsx! { "Starts in {seconds} s" },
    }
}
