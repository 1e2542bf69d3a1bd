//! Twins: tap the two figures that are the same.
//!
//! A prompt has three digits for each figure: its outline (circle, square, triangle, diamond, hexagon), its
//! mark (none, dot, horizontal bar, vertical bar, plus, ring) and its fill (hollow, solid).

use super::notation::{read_set, write_set};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "twins",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: super::unspelt,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: ("010201141010", "AD"),
    fits,
    bot_ms: [4_500, 10_000, 18_000],
    bot_right_in_100: [97, 92, 85],
};

/// The side of the square board. The measure of difficulty is how many figures that makes.
const SIDES: [usize; 3] = [3, 4, 5];
const OUTLINES: u8 = 5;
const MARKS: u8 = 6;
const FILLS: u8 = 2;

fn generate(rng: &mut Rng, level: Level) -> Card {
    let side = SIDES[level as usize];
    let mut figures: Vec<u8> = (0..OUTLINES * MARKS * FILLS).collect();
    figures.shuffle(rng);
    figures.truncate(side * side);
    let (first, second) = cells_apart(rng, side);
    figures[second] = figures[first];
    let digits = figures.iter().flat_map(|figure| [figure / FILLS / MARKS, figure / FILLS % MARKS, figure % FILLS]);
    Card { prompt: digits.map(|digit| char::from(b'0' + digit)).collect(), answers: vec![write_set(&[first, second])] }
}

/// Twins that touch, even at a corner, are seen without a search.
fn cells_apart(rng: &mut Rng, side: usize) -> (usize, usize) {
    loop {
        let (first, second) = (rng.random_range(0..side * side), rng.random_range(0..side * side));
        if (first / side).abs_diff(second / side) > 1 || (first % side).abs_diff(second % side) > 1 {
            return (first, second);
        }
    }
}

fn fits(prompt: &str, answer: &str) -> bool {
    let figures: Vec<&[u8]> = prompt.as_bytes().chunks(3).collect();
    let Some(&[first, second]) = read_set(answer, figures.len()).as_deref() else { return false };
    [4, 9, 16, 25].contains(&figures.len())
        && figures.iter().all(|digits| is_figure(digits))
        && figures[first] == figures[second]
}

fn is_figure(digits: &[u8]) -> bool {
    let is_below = |digit: u8, limit: u8| (b'0'..b'0' + limit).contains(&digit);
    let &[outline, mark, fill] = digits else { return false };
    is_below(outline, OUTLINES) && is_below(mark, MARKS) && is_below(fill, FILLS)
}
