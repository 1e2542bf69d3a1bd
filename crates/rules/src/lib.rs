//! The rules of Duelz as pure functions. Time and randomness are arguments, never fetched.

pub mod clock;
pub mod code;
pub mod countdown;
pub mod deck;
pub mod duel;
pub mod group;
pub mod leet99;
pub mod name;
pub mod party;
pub mod puzzles;
pub mod race;
pub mod ranking;
pub mod round;
pub mod text;
pub mod time;
pub mod version;

/// The one generator behind every deal. It gives the same numbers natively and in WASM.
pub type Rng = rand::rngs::Xoshiro128PlusPlus;
