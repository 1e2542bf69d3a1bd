//! A race's values as players read them.

use crate::language;
use duelz_rules::race::{DIFFICULTIES, Racer, Size};
use duelz_rules::time::{Millis, minutes_and_seconds};

pub fn difficulty(size: Size) -> &'static str {
    let names = [t!(common.easy), t!(race.medium), t!(common.hard), t!(race.expert)];
    names[DIFFICULTIES.iter().position(|&each| each == size).unwrap_or_default()]
}

/// In the order of `GALLERY`.
pub fn gallery() -> [&'static str; 6] {
    [
        t!(picture.balloons),
        t!(picture.harbour),
        t!(picture.reef),
        t!(picture.market),
        t!(picture.orbit),
        t!(picture.jungle),
    ]
}

pub fn progress(size: Size, placed: usize) -> String {
    language::percent(size.percent(placed))
}

/// "2:07.45".
pub fn finish_time(time: Millis) -> String {
    let fraction = language::number((time % 1000 / 10) as f64 / 100.0, 2);
    minutes_and_seconds(time) + &fraction[1..]
}

/// A finisher's time, or how far anyone else got.
pub fn result(racer: &Racer, size: Size) -> String {
    racer.finish_ms.map_or_else(|| progress(size, racer.placed), finish_time)
}

pub fn moves(racer: &Racer) -> String {
    t!(race.moves, count = racer.moves)
}

/// `lead` is in pieces, over the best of the others.
pub fn gap(lead: isize) -> String {
    let count = lead.unsigned_abs();
    match lead {
        0 => t!(race.level).to_owned(),
        1.. => t!(race.ahead, count),
        _ => t!(race.behind, count),
    }
}
