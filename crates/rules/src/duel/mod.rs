//! The duel: three timed puzzles for two players.

pub mod answer;
pub mod deck;
pub mod phase;
pub mod practice;
pub mod puzzles;
pub mod scoring;
pub mod snapshot;

use crate::time::Millis;

pub const ROUNDS: usize = 3;
/// The time to answer. It starts once any playback is over.
pub const ROUND_TIME: Millis = 30_000;
