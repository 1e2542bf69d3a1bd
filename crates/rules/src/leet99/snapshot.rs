//! The game's part of a room, as the referee's `leet99_header` and `leet99_changes` write it.

use super::log::{Entry, Mark};
use super::setup::{Settings, Setup};
use crate::group::SeatNumber;
use crate::time::{Millis, ServerTime};
use serde::Deserialize;

pub const MAX_CHAT_GRAPHEMES: usize = 200;
pub const MAX_CHAT_BYTES: usize = 2_000;
pub const CHAT_LINES_KEPT: usize = 100;
/// The least time between two copies of a watched player's code.
pub const SOURCE_GAP: Millis = 2_000;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Leet99Snapshot {
    pub rules: u32,
    /// Of the latest match, or 0 before the first.
    pub number: u32,
    pub is_playing: bool,
    pub settings: Settings,
    /// Problems' ids, topics and difficulties. Empty for the whole bank.
    #[serde(default)]
    pub set: Vec<String>,
    /// Seats whose Python has loaded.
    pub ready: Vec<SeatNumber>,
    /// From the latest update. The rest of this struct comes in its header.
    #[serde(skip)]
    pub changes: Leet99Changes,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Leet99Changes {
    /// Seats whose code is wanted, and until when.
    pub watched: Vec<(SeatNumber, ServerTime)>,
    pub mark: Mark,
    /// This and the next two hold only what the receiver may lack.
    pub setup: Option<Setup>,
    pub log: Vec<Entry>,
    pub chat: Vec<ChatLine>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct ChatLine {
    pub number: u32,
    pub seat: Option<SeatNumber>,
    pub name: String,
    pub text: String,
}

/// What only one player of the match may see.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct OwnStatus {
    pub number: u32,
    pub last_submit_passed: bool,
    pub has_forfeited: bool,
}
