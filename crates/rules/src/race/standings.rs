//! Who is ahead.

use super::{Race, Racer};
use crate::name::told_apart;
use crate::time::Millis;
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Equal results share a place.
    pub place: usize,
    pub racer: Racer,
}

/// Finishers by time, then the others by progress; fewer moves break either tie.
fn merit(racer: &Racer) -> (Millis, Reverse<usize>, u32) {
    (racer.finish_ms.unwrap_or(Millis::MAX), Reverse(racer.placed), racer.moves)
}

pub fn standings(race: &Race) -> Vec<Standing> {
    let mut standings: Vec<Standing> = Vec::new();
    for (index, racer) in race.racers.iter().enumerate() {
        let name = told_apart(&racer.name, race.racers[..index].iter().map(|earlier| earlier.name.as_str()));
        let place = 1 + race.racers.iter().filter(|other| merit(other) < merit(racer)).count();
        let position = standings.partition_point(|ahead| ahead.place <= place);
        standings.insert(position, Standing { place, racer: Racer { name, ..*racer } });
    }
    standings
}
