//! The duel: three timed puzzles for two players.

pub mod bot;
pub mod challenge;
pub mod options;
pub mod phase;
pub mod practice;
pub mod scoring;
pub mod snapshot;

/// Release 1's path, which a generator that was written for it uses.
pub use crate::puzzles;

pub const ROUNDS: usize = 3;
