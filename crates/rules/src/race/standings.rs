//! Who is ahead.

use super::{Race, Racer};
use crate::group::SeatNumber;
use crate::name::numbered_if_taken;
use crate::ranking::{Standing, place_of, rank};
use crate::time::Millis;
use std::cmp::Reverse;

/// Finishers by time, then the others by progress; fewer moves break either tie.
fn sort_key(racer: &Racer) -> (Millis, Reverse<usize>, u32) {
    (racer.finish_ms.unwrap_or(Millis::MAX), Reverse(racer.placed), racer.moves)
}

/// Each racer with their place, and with namesakes numbered.
pub fn standings(race: &Race) -> Vec<(usize, Racer)> {
    let row = |Standing { place, player }| {
        let (racer, earlier): (&Racer, _) = (&race.racers[player], race.racers[..player.0].iter());
        (place, Racer { name: numbered_if_taken(&racer.name, earlier.map(|other| other.name.as_str())), ..*racer })
    };
    rank(&race.racers, sort_key).into_iter().map(row).collect()
}

/// Where one racer stands while they race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub place: usize,
    /// In pieces, over the best of the others. None when racing alone.
    pub lead: Option<isize>,
    placed: usize,
    /// The racers who have placed more pieces.
    ahead: Vec<SeatNumber>,
}

impl Position {
    /// `placed` and `moves` are from the racer's own board, which may be ahead of the referee's.
    pub fn of(race: &Race, seat: SeatNumber, placed: usize, moves: u32) -> Self {
        let others = || race.racers.iter().filter(|racer| racer.seat != seat);
        let me = Racer { seat, name: String::new(), placed, moves, finish_ms: None };
        Self {
            place: place_of(&&me, &others().collect::<Vec<_>>(), |racer| sort_key(racer)),
            lead: others().map(|racer| placed as isize - racer.placed as isize).min(),
            placed,
            ahead: others().filter(|racer| racer.placed > placed).map(|racer| racer.seat).collect(),
        }
    }

    /// Someone who has gone ahead since `earlier`. Nobody passes a racer who has yet to place a piece.
    pub fn passed_by(&self, earlier: &Self) -> Option<SeatNumber> {
        self.ahead.iter().copied().find(|seat| earlier.placed > 0 && !earlier.ahead.contains(seat))
    }
}
