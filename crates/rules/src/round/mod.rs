//! One timed puzzle, as the duel and Puzzle Party both play it: its stages, its clock and its score.

pub mod answer;
mod timeline;

pub use timeline::{Phase, Timeline};

use crate::countdown::{CountdownStep, next_step};
use crate::time::{Millis, ServerTime};
use serde::{Deserialize, Serialize};

/// The duel's time to answer. It starts once any playback is over. Scores and ties scale any other time to this.
pub const ROUND_TIME: Millis = 30_000;
/// Every change on screen falls on a multiple of this from a round's start.
const TICK: Millis = 50;
const POINTS_FOR_RIGHT: u16 = 100;
const POINTS_A_SECOND: u16 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: u8,
    pub kind: String,
    /// When the puzzle appears.
    pub starts_at: ServerTime,
    pub playback_ms: Millis,
    /// The time to answer.
    #[serde(default = "round_time")]
    pub time_ms: Millis,
    /// None until it is released, shortly before the start.
    pub prompt: Option<String>,
}

fn round_time() -> Millis {
    ROUND_TIME
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Playback,
    Open,
    /// Input is locked, and the referee waits for answers still on their way.
    TimeUp,
    Result,
}

impl Round {
    /// When answers are first taken, and the clock begins.
    pub fn opens_at(&self) -> ServerTime {
        self.starts_at + self.playback_ms
    }

    pub fn locks_at(&self) -> ServerTime {
        self.opens_at() + self.time_ms
    }

    /// None before the puzzle is on screen. A round begins there only with its puzzle in hand. That lets the
    /// referee postpone a start that no device was there for, and still no screen goes back.
    fn stage(&self, now: ServerTime) -> Option<Stage> {
        if now < self.starts_at || self.prompt.is_none() {
            None
        } else if now < self.opens_at() {
            Some(Stage::Playback)
        } else if now < self.locks_at() {
            Some(Stage::Open)
        } else {
            Some(Stage::TimeUp)
        }
    }

    fn countdown(&self, now: ServerTime) -> CountdownStep {
        let step = CountdownStep::before(self.starts_at, now);
        // The puzzle is released on "1", so a clock that says otherwise has been asleep.
        if self.prompt.is_some() { step.max(CountdownStep::One) } else { step.min(CountdownStep::One) }
    }

    fn next_tick(&self, now: ServerTime) -> Option<ServerTime> {
        (now < self.locks_at()).then(|| next_step(self.starts_at, TICK, now))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub answer: String,
    pub correct: bool,
    pub ms_remaining: Millis,
    pub score: u16,
}

pub fn score(correct: bool, ms_remaining: Millis) -> u16 {
    let full_seconds = (ms_remaining.clamp(0, ROUND_TIME) / 1000) as u16;
    if correct { POINTS_FOR_RIGHT + POINTS_A_SECOND * full_seconds } else { 0 }
}

impl Attempt {
    pub fn new(answer: String, correct: bool, ms_remaining: Millis) -> Self {
        Self { answer, correct, ms_remaining, score: score(correct, ms_remaining) }
    }

    pub fn time_taken(&self) -> Millis {
        ROUND_TIME - self.ms_remaining.clamp(0, ROUND_TIME)
    }
}

/// What the parts of a screen that move with time need to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundClock {
    /// Since the puzzle appeared; negative before.
    pub shown_for: Millis,
    pub is_playback: bool,
    pub remaining: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Calm,
    Hurry,
    LastSeconds,
}

impl RoundClock {
    pub fn at(round: Option<&Round>, now: ServerTime) -> Self {
        round.map_or_else(Self::default, |round| Self {
            shown_for: now - round.starts_at,
            is_playback: now < round.opens_at(),
            remaining: (round.locks_at() - now).clamp(0, round.time_ms),
        })
    }

    pub fn urgency(self) -> Urgency {
        match self.remaining {
            ..=5_000 => Urgency::LastSeconds,
            5_001..=10_000 => Urgency::Hurry,
            _ => Urgency::Calm,
        }
    }

    /// Rounded up, so it never reads 0 before the start.
    pub fn seconds_to_start(self) -> Millis {
        (999 - self.shown_for.min(0)) / 1000
    }
}
