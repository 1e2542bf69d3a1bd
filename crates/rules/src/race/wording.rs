//! Places, gaps and results as players read them.

use super::{Racer, Size};
use crate::text::counted;
use crate::time::{Millis, minutes_and_seconds};

/// "1st", "12th", "22nd".
pub fn ordinal(place: usize) -> String {
    let ending = match (place % 100 / 10, place % 10) {
        (1, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{place}{ending}")
}

/// "2:07.45".
pub fn finish_time(time: Millis) -> String {
    format!("{}.{:02}", minutes_and_seconds(time), time % 1000 / 10)
}

/// A finisher's time, or how far anyone else got.
pub fn result(racer: &Racer, size: Size) -> String {
    racer.finish_ms.map_or_else(|| format!("{}%", size.percent(racer.placed)), finish_time)
}

pub fn moves(racer: &Racer) -> String {
    counted(racer.moves as usize, "move")
}

/// `lead` is in pieces, over the best of the others.
pub fn gap(lead: isize) -> String {
    match lead {
        0 => "level".to_owned(),
        _ => counted(lead.unsigned_abs(), "piece") + if lead > 0 { " ahead" } else { " behind" },
    }
}
