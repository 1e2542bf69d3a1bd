//! The parts of a round's screens that the duel and Puzzle Party share.

use crate::browser::sound::Sound;
use crate::language::terms::{self, exact_seconds};
use crate::puzzles::{self, RoundContext, Turn};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::round::GivenAnswer;
use duelz_rules::round::{Attempt, ROUND_TIME, Round, Urgency};
use duelz_rules::time::Millis;

pub fn heading(number: usize, rounds: usize, kind: &str) -> Element {
    rsx! {
        h1 { class: "round-heading",
            span { {t!(round.heading, number, rounds)} }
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
            div { key: "{number}", class: "board-of-round", "data-testid": "puzzle", "data-kind": "{round.kind}",
                PuzzleBoard { kind: round.kind.clone(), turn: turn.clone() }
            }
        }
    }
}

/// Says whether my answer has reached the referee.
pub fn sent(headline: &str, answer: &GivenAnswer, is_offline: bool) -> Element {
    let detail = match (answer.has_arrived, is_offline) {
        (true, _) => t!(round.answer_received),
        (false, true) => t!(round.not_delivered),
        (false, false) => t!(common.sending),
    };
    rsx! {
        p { "{headline}" }
        small { "{detail}" }
    }
}

/// A mark as well as a colour tells right from wrong. `time_ms` is the time that the player had.
pub fn attempt(kind: &str, attempt: Option<&Attempt>, time_ms: Millis) -> Element {
    let Some(attempt) = attempt else {
        return rsx! { p { class: "answer none", {t!(round.no_answer)} } };
    };
    let (verdict, word) = if attempt.correct { ("right", t!(round.right)) } else { ("wrong", t!(round.wrong)) };
    let spelt = puzzles::spell(kind, &attempt.answer);
    rsx! {
        p { class: "answer {verdict}",
            span { class: "mark", role: "img", aria_label: word }
            bdi { if spelt.is_empty() { "{word}" } else { "{spelt}" } }
        }
        p { class: "time", {exact_seconds(attempt.time_taken() * time_ms / ROUND_TIME)} }
    }
}

/// The question with its answer. Where several are right, it shows the player's own.
pub fn question(kind: &str, prompt: &str, solution: &str, mine: Option<&Attempt>) -> Element {
    match mine {
        Some(mine) if !mine.correct => puzzles::question(kind, prompt, solution, &mine.answer),
        Some(mine) if !mine.answer.is_empty() && puzzles::spell(kind, solution).is_empty() => {
            puzzles::question(kind, prompt, &mine.answer, "")
        }
        _ => puzzles::question(kind, prompt, solution, ""),
    }
}

/// One round in a list of a game's rounds.
pub fn review(kind: &str, prompt: &str, solution: &str, mine: Option<&Attempt>, time_ms: Millis) -> Element {
    rsx! {
        section { class: "round-review my",
            h3 { {puzzles::title(kind)} }
            {question(kind, prompt, solution, mine)}
            {attempt(kind, mine, time_ms)}
        }
    }
}

#[component]
fn PuzzleBoard(kind: String, turn: Turn) -> Element {
    match puzzles::find(&kind) {
        Some(puzzle) => (puzzle.board)(&turn),
        None => rsx! {
            p { class: "error", role: "alert", {t!(round.puzzle_is_newer)} }
        },
    }
}

#[component]
pub fn Timer() -> Element {
    let clock = use_context::<RoundContext>().clock();
    let (class, warning) = match clock.urgency() {
        Urgency::Calm => ("timer", ""),
        Urgency::Hurry => ("timer hurry", t!(round.ten_seconds_left)),
        Urgency::LastSeconds => ("timer last-seconds", t!(round.five_seconds_left)),
    };
    let second = (clock.remaining + 999) / 1000;
    let mut last_second = use_hook(|| CopyValue::new(second));
    if last_second.replace(second) != second && clock.urgency() == Urgency::LastSeconds {
        Sound::TICK.play();
    }
    let reading = terms::tenths(clock.remaining);
    let (seconds, tenths) = reading.split_at(reading.find(|sign: char| !sign.is_ascii_digit()).unwrap_or_default());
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
        0 => rsx! { {t!(round.starting)} },
        seconds => rsx! { {t!(round.starts_in, seconds)} },
    }
}
