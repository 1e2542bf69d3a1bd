//! "3", "2", "1" for a second each and a short "GO", counted back from a start.

use crate::time::{Millis, ServerTime};

const GO_TIME: Millis = 500;
/// The countdown's steps, and the seconds of a clock that runs from the start, all fall on multiples of this.
pub const TICK: Millis = GO_TIME;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CountdownStep {
    GetReady,
    Three,
    Two,
    One,
    Go,
}

impl CountdownStep {
    pub fn before(start: ServerTime, now: ServerTime) -> Self {
        match (start + -GO_TIME) - now {
            ..=0 => Self::Go,
            1..=1_000 => Self::One,
            1_001..=2_000 => Self::Two,
            2_001..=3_000 => Self::Three,
            _ => Self::GetReady,
        }
    }
}

/// The next instant after `now` that is a whole number of steps from `start`.
pub fn next_step(start: ServerTime, step: Millis, now: ServerTime) -> ServerTime {
    now + (step - (now - start).rem_euclid(step))
}
