//! Cube Count: type how many cubes are in a pile, hidden ones too.
//!
//! A prompt is rows of heights. Row 0 and column 0 are drawn at the back, and no column is taller than
//! those behind it, so every top can be seen.

use super::notation::read_number;
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::RngExt;
use std::ops::RangeInclusive;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "cubes",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: str::to_owned,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: ("21 10", "4"),
    fits,
    bot_ms: [6_000, 13_000, 21_000],
    bot_right_in_100: [92, 78, 60],
};

/// The bands of difficulty. They are wide so that no count is worth guessing.
const CUBES: [RangeInclusive<u32>; 3] = [5..=14, 15..=32, 34..=54];
const SIDES: [usize; 3] = [3, 4, MAX_SIDE];
const HEIGHTS: [u8; 3] = [3, 4, MAX_HEIGHT];
const MAX_SIDE: usize = 4;
const MAX_HEIGHT: u8 = 5;

fn generate(rng: &mut Rng, level: Level) -> Card {
    let (side, tallest) = (SIDES[level as usize], HEIGHTS[level as usize]);
    let cubes = rng.random_range(CUBES[level as usize].clone());
    let mut pile = vec![vec![0; side]; side];
    let mut placed = 0;
    while placed < cubes {
        let (row, column) = (rng.random_range(0..side), rng.random_range(0..side));
        if pile[row][column] < height_allowed(&pile, row, column, tallest) {
            pile[row][column] += 1;
            placed += 1;
        }
    }
    Card { prompt: write_pile(&pile), answers: vec![cubes.to_string()] }
}

fn height_allowed(pile: &[Vec<u8>], row: usize, column: usize, tallest: u8) -> u8 {
    let row_behind = if row == 0 { tallest } else { pile[row - 1][column] };
    let column_behind = if column == 0 { tallest } else { pile[row][column - 1] };
    row_behind.min(column_behind)
}

/// Leaves out empty rows and columns.
fn write_pile(pile: &[Vec<u8>]) -> String {
    let width = pile[0].iter().filter(|&&height| height > 0).count();
    let write_row = |row: &Vec<u8>| row[..width].iter().map(|height| char::from(b'0' + height)).collect::<String>();
    pile.iter().filter(|row| row[0] > 0).map(write_row).collect::<Vec<_>>().join(" ")
}

fn fits(prompt: &str, answer: &str) -> bool {
    // Whatever is no digit becomes too tall.
    let read_row = |row: &str| row.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
    let pile: Vec<Vec<u8>> = prompt.split(' ').map(read_row).collect();
    let width = pile[0].len();
    if pile.len() > MAX_SIDE || width > MAX_SIDE || pile.iter().any(|row| row.len() != width) {
        return false;
    }
    let mut cubes = 0;
    for (row, heights) in pile.iter().enumerate() {
        for (column, &height) in heights.iter().enumerate() {
            if height > height_allowed(&pile, row, column, MAX_HEIGHT) {
                return false;
            }
            cubes += u32::from(height);
        }
    }
    cubes > 0 && read_number(answer) == Some(cubes)
}
