//! Which screen a duel is on: a function of its snapshot and the time, and of nothing else.

use super::ROUND_TIME;
use super::snapshot::{Round, Snapshot};
use crate::countdown::{CountdownStep, next_step};
use crate::time::{Millis, ServerTime};

const LAST_RESULT_TIME: Millis = 3_000;
/// Every change on screen falls on a multiple of this from a round's start.
const TICK: Millis = 50;

/// Ordered as they happen, so "never goes back" is a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Lobby,
    Countdown(CountdownStep),
    Round { number: u8, stage: Stage },
    Final,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Playback,
    Open,
    /// Input is locked, and the referee waits for answers still on their way.
    TimeUp,
    Result,
}

/// A round begins on screen only with its puzzle in hand. That lets the referee postpone a start
/// that no device was there for, and still no screen goes back.
pub fn phase(duel: &Snapshot, now: ServerTime) -> Phase {
    let last_result = Phase::Round { number: duel.results.len() as u8, stage: Stage::Result };
    match (&duel.round, duel.settled_at) {
        (None, None) => Phase::Lobby,
        (None, Some(settled)) if now - settled < LAST_RESULT_TIME => last_result,
        (None, Some(_)) => Phase::Final,
        (Some(round), _) if now >= round.starts_at && round.prompt.is_some() => {
            Phase::Round { number: round.number, stage: stage(round, now) }
        }
        (Some(round), None) => Phase::Countdown(step(round, now)),
        (Some(_), Some(_)) => last_result,
    }
}

fn stage(round: &Round, now: ServerTime) -> Stage {
    if now < round.opens_at() {
        Stage::Playback
    } else if now < round.locks_at() {
        Stage::Open
    } else {
        Stage::TimeUp
    }
}

fn step(round: &Round, now: ServerTime) -> CountdownStep {
    let step = CountdownStep::before(round.starts_at, now);
    // The puzzle is released on "1", so a clock that says otherwise has been asleep.
    if round.prompt.is_some() { step.max(CountdownStep::One) } else { step.min(CountdownStep::One) }
}

/// The next instant at which the screen may differ with no news from the referee.
pub fn next_tick(duel: &Snapshot, now: ServerTime) -> Option<ServerTime> {
    let next = match &duel.round {
        Some(round) if now < round.locks_at() => next_step(round.starts_at, TICK, now),
        Some(_) => return None,
        None => duel.settled_at? + LAST_RESULT_TIME,
    };
    (next > now).then_some(next)
}

/// What the parts of a screen that move with time need to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundClock {
    /// Since the puzzle appeared; negative before.
    pub shown_for: Millis,
    pub remaining: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Calm,
    Hurry,
    LastSeconds,
}

impl RoundClock {
    pub fn at(duel: &Snapshot, now: ServerTime) -> Self {
        duel.round.as_ref().map_or_else(Self::default, |round| Self {
            shown_for: now - round.starts_at,
            remaining: (round.locks_at() - now).clamp(0, ROUND_TIME),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::duel::snapshot::RoundResult;

    const START: ServerTime = ServerTime(100_000);

    fn duel(finished_rounds: u8, playback_ms: Millis) -> Snapshot {
        let result = RoundResult { kind: "any".into(), solution: "1".into(), attempts: vec![] };
        let number = finished_rounds + 1;
        let round = Round { number, kind: "any".into(), starts_at: START, playback_ms, prompt: Some("?".into()) };
        Snapshot {
            round: (number <= 3).then_some(round),
            results: vec![result; finished_rounds.into()],
            settled_at: (finished_rounds > 0).then_some(START + -10_000),
            ..Snapshot::default()
        }
    }

    fn round(number: u8, stage: Stage) -> Phase {
        Phase::Round { number, stage }
    }

    #[test]
    fn waking_only_at_ticks_shows_each_phase_on_its_instant() {
        let at = |now| {
            let mut duel = duel(0, 4_000);
            duel.round.as_mut().unwrap().prompt.take_if(|_| now < START + -1_500);
            phase(&duel, now)
        };
        let duel = duel(0, 4_000);
        let mut now = START + -4_987;
        let mut seen = vec![(now - START, at(now))];
        while let Some(tick) = next_tick(&duel, now) {
            if at(tick) != at(now) {
                assert_eq!(at(tick + -1), at(now));
                seen.push((tick - START, at(tick)));
            }
            now = tick;
        }
        let expected = [
            (-4_987, Phase::Countdown(CountdownStep::GetReady)),
            (-3_500, Phase::Countdown(CountdownStep::Three)),
            (-2_500, Phase::Countdown(CountdownStep::Two)),
            (-1_500, Phase::Countdown(CountdownStep::One)),
            (-500, Phase::Countdown(CountdownStep::Go)),
            (0, round(1, Stage::Playback)),
            (4_000, round(1, Stage::Open)),
            (34_000, round(1, Stage::TimeUp)),
        ];
        assert_eq!(seen, expected);
    }

    #[test]
    fn a_result_stays_until_the_next_round_starts() {
        assert_eq!(phase(&duel(1, 0), START + -1), round(1, Stage::Result));
        assert_eq!(phase(&duel(1, 0), START), round(2, Stage::Open));
    }

    #[test]
    fn a_round_without_its_puzzle_holds_the_screen_before_it() {
        for (finished_rounds, held) in [(0, Phase::Countdown(CountdownStep::One)), (1, round(1, Stage::Result))] {
            let mut duel = duel(finished_rounds, 0);
            duel.round.as_mut().unwrap().prompt = None;
            assert_eq!(phase(&duel, START + 2_000), held);
        }
    }

    #[test]
    fn the_last_result_stays_three_seconds() {
        assert_eq!(phase(&duel(3, 0), START + -7_001), round(3, Stage::Result));
        assert_eq!(phase(&duel(3, 0), START + -7_000), Phase::Final);
        assert_eq!(next_tick(&duel(3, 0), START + -9_000), Some(START + -7_000));
    }

    #[test]
    fn the_timer_waits_for_playback_then_turns_gold_and_red() {
        let at = |elapsed| RoundClock::at(&duel(0, 4_000), START + elapsed);
        assert_eq!(at(3_999).remaining, 30_000);
        assert_eq!(at(23_999).urgency(), Urgency::Calm);
        assert_eq!(at(24_000).urgency(), Urgency::Hurry);
        assert_eq!(at(29_000).urgency(), Urgency::LastSeconds);
        assert_eq!(at(99_000).remaining, 0);
    }
}
