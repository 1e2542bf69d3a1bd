//! A challenge: three puzzles with a player's recorded attempts, whole in a link's fragment.
//!
//! docs/practice.md gives the format. Links live in chats for good, so a change needs a new format number.

mod envelope;
mod read;
mod write;

pub use read::read;
pub use write::write;

use super::options::Options;
use super::snapshot::RoundResult;

/// Format 1 has no options, and is written whenever it will do, so that pages of release 2 can open it.
const CLASSIC_FORMAT: u8 = 1;
const FORMAT: u8 = 2;
/// What release 2 wrote into a reply for a challenger who gave no name.
const RELEASED_NO_NAME: &str = "Your friend";

/// An attempt's first byte. A right answer is `FIRST_RIGHT` plus its place in the card's list.
const NO_ANSWER: u8 = 0;
const WRONG: u8 = 1;
const FIRST_RIGHT: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The sender and, if the link answers a challenge, the one who made that. A name may be empty.
    pub names: Vec<String>,
    /// With attempts in the order of `names`.
    pub rounds: Vec<RoundResult>,
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    /// It has a format or a kind of puzzle that this release doesn't know.
    Newer,
    UnfitPuzzle,
}
