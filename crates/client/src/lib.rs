//! The client's logic without any I/O. A shell feeds these state machines replies, frames and the
//! time, and carries out what they ask: the browser does so for players, and the simulation for tests.

pub mod call;
pub mod catalog;
pub mod challenges;
pub mod duel;
pub mod error;
pub mod group;
pub mod invitation;
pub mod leet99;
pub mod party;
pub mod race;
pub mod realtime;
pub mod refusal;
pub mod room;
pub mod round;
pub mod seats;
pub mod settings;
