//! Puzzle Race: everyone assembles the same jigsaw.

pub mod board;
pub mod cut;
pub mod glide;
pub mod picture;
pub mod standings;

use crate::countdown::CountdownStep;
use crate::group::SeatNumber;
use crate::time::{Millis, ServerTime};
use serde::Deserialize;

pub const DIFFICULTIES: [Size; 4] = [Size(3), Size(4), Size(6), Size(8)];

/// A race ends after this long.
pub const TIME_LIMIT: Millis = 30 * 60_000;

/// Pieces along one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u8")]
pub struct Size(u8);

impl Size {
    pub fn side(self) -> usize {
        self.0.into()
    }

    pub fn pieces(self) -> usize {
        self.side() * self.side()
    }

    pub fn percent(self, placed: usize) -> usize {
        placed.min(self.pieces()) * 100 / self.pieces()
    }
}

impl TryFrom<u8> for Size {
    type Error = &'static str;

    fn try_from(side: u8) -> Result<Self, Self::Error> {
        DIFFICULTIES.into_iter().find(|size| size.0 == side).ok_or("not a size of jigsaw")
    }
}

/// The race's part of a room's snapshot.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Race {
    pub number: u32,
    pub size: Size,
    pub seed: u32,
    /// A URL, a path on the Supabase project, or the name of a built-in picture.
    pub picture: String,
    /// Whether the picture shows faintly under every board.
    #[serde(default)]
    pub has_guide: bool,
    pub starts_at: Option<ServerTime>,
    /// When the race ends unless a racer who is away comes back.
    pub wait_ends_at: Option<ServerTime>,
    pub is_over: bool,
    #[serde(default)]
    pub is_out_of_time: bool,
    #[serde(default)]
    pub racers: Vec<Racer>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Racer {
    pub seat: SeatNumber,
    pub name: String,
    pub placed: usize,
    pub moves: u32,
    pub finish_ms: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Lobby,
    Countdown(CountdownStep),
    Racing,
    Over,
}

impl Race {
    pub fn phase(&self, now: ServerTime) -> Phase {
        match self.starts_at {
            None => Phase::Lobby,
            Some(_) if self.is_over => Phase::Over,
            Some(start) if now < start => Phase::Countdown(CountdownStep::before(start, now)),
            Some(_) => Phase::Racing,
        }
    }
}
