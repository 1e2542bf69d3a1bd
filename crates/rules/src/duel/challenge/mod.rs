//! A challenge: three puzzles with a player's recorded attempts, whole in a link's fragment.
//!
//! docs/practice.md gives the format. Links live in chats for good, so a change needs a new format number.

mod envelope;
mod read;
mod write;

pub use read::read;
pub use write::write;

use super::options::Options;
use super::snapshot::{RoundResult, Side};

/// Format 1 has no options, and is written whenever it will do, so that pages of release 2 can open it.
const CLASSIC_FORMAT: u8 = 1;
const FORMAT: u8 = 2;
const NO_NAME: &str = "Your friend";

/// An attempt's first byte. A right answer is `FIRST_RIGHT` plus its place in the card's list.
const NO_ANSWER: u8 = 0;
const WRONG: u8 = 1;
const FIRST_RIGHT: u8 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The sender and, if the link answers a challenge, the one who made that.
    pub names: Vec<String>,
    /// With attempts in the order of `names`.
    pub rounds: Vec<RoundResult>,
    pub options: Options,
}

impl Challenge {
    /// The names as someone on the side `me` reads them. Two players who gave none are still told apart.
    pub fn names_for(&self, me: Option<Side>) -> Vec<String> {
        let name = |(index, name): (usize, &String)| match me {
            _ if name != NO_NAME || self.names.len() == 1 => name.clone(),
            Some(me) if me as usize == index => "You".into(),
            Some(_) => name.clone(),
            None => format!("Player {}", 2 - index),
        };
        self.names.iter().enumerate().map(name).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    /// It has a format or a kind of puzzle that this release doesn't know.
    Newer,
    UnfitPuzzle,
}

impl LinkError {
    pub fn message(self) -> &'static str {
        match self {
            Self::Damaged => "This challenge link is damaged or cut short. Ask your friend to send it again.",
            Self::Newer => "This challenge is newer than your page. Go online and reload to play it.",
            Self::UnfitPuzzle => "This challenge link holds a puzzle that isn't valid, so it can't be played.",
        }
    }
}
