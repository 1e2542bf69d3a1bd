//! Pattern: tap the cells that lit together.
//!
//! A prompt is the side of the grid, then the letters of the lit cells.

use super::notation::{read_number, read_set, write_set};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::seq::SliceRandom;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "pattern",
    title: TRANSLATED,
    playback_ms: LEVELS.playback_ms[Level::Normal as usize],
    generate: |rng| generate(rng, Level::Normal),
    spell: super::unspelt,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [2_000, 2_500, 3_500],
    example: ("3BDI", "BDI"),
    fits,
    bot_ms: [2_600, 5_000, 8_000],
    bot_right_in_100: [95, 72, 42],
};

/// The measure of difficulty: how many cells light.
const LIT: [usize; 3] = [4, 7, 10];
const SIDES: [usize; 3] = [4, 5, 5];

/// Four cells that are remembered as one thing, in rows and columns: a block, or a line in any direction.
const GIVEAWAYS: [[(usize, usize); 4]; 5] = [
    [(0, 0), (0, 1), (1, 0), (1, 1)],
    [(0, 0), (0, 1), (0, 2), (0, 3)],
    [(0, 0), (1, 0), (2, 0), (3, 0)],
    [(0, 0), (1, 1), (2, 2), (3, 3)],
    [(0, 3), (1, 2), (2, 1), (3, 0)],
];

fn generate(rng: &mut Rng, level: Level) -> Card {
    let side = SIDES[level as usize];
    let mut cells: Vec<usize> = (0..side * side).collect();
    loop {
        cells.shuffle(rng);
        let lit = &cells[..LIT[level as usize]];
        if !has_giveaway(lit, side) {
            let letters = write_set(lit);
            return Card { prompt: format!("{side}{letters}"), answers: vec![letters] };
        }
    }
}

fn has_giveaway(lit: &[usize], side: usize) -> bool {
    (0..side * side).any(|corner| {
        let (top, left) = (corner / side, corner % side);
        let is_lit = |&(row, column): &(usize, usize)| {
            left + column < side && lit.contains(&((top + row) * side + left + column))
        };
        GIVEAWAYS.iter().any(|giveaway| giveaway.iter().all(is_lit))
    })
}

fn fits(prompt: &str, answer: &str) -> bool {
    let Some(side @ 3..=5) = prompt.strip_suffix(answer).and_then(read_number) else { return false };
    !answer.is_empty() && read_set(answer, (side * side) as usize).is_some()
}
