//! Which screen a game of rounds is on.

use super::{Round, Stage};
use crate::countdown::CountdownStep;
use crate::time::ServerTime;

/// Ordered as they happen, so "never goes back" is a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Lobby,
    Countdown(CountdownStep),
    Round { number: u8, stage: Stage },
    Final,
}

pub struct Timeline<'a> {
    /// The round in play or the one to come. None before the countdown and after the last round.
    pub round: Option<&'a Round>,
    pub rounds_over: u8,
    /// When the newest result gives way to the final screen, if no round follows it.
    pub last_result_until: Option<ServerTime>,
}

impl Timeline<'_> {
    pub fn phase(&self, now: ServerTime) -> Phase {
        let last_result = Phase::Round { number: self.rounds_over, stage: Stage::Result };
        match (self.round, self.last_result_until) {
            (None, None) => Phase::Lobby,
            (None, Some(until)) if now < until => last_result,
            (None, Some(_)) => Phase::Final,
            (Some(round), _) => match round.stage(now) {
                Some(stage) => Phase::Round { number: round.number, stage },
                None if self.rounds_over == 0 => Phase::Countdown(round.countdown(now)),
                None => last_result,
            },
        }
    }

    /// The next instant at which the screen may differ with no news from the referee.
    pub fn next_tick(&self, now: ServerTime) -> Option<ServerTime> {
        self.round.map_or(self.last_result_until.filter(|&until| until > now), |round| round.next_tick(now))
    }
}
