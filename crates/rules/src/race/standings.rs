//! Who is ahead.

use super::{Race, Racer};
use crate::name::numbered_if_taken;
use crate::ranking::{Standing, rank};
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
