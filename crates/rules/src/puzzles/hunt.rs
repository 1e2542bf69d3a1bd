//! Number Hunt: tap scattered numbers from the smallest to the largest.
//!
//! A prompt is the cells with spaces between, and a dot for an empty one.

use super::notation::{read_number, write_path};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::seq::SliceRandom;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "hunt",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: super::unspelt,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: (". 2 . . . . . 3 1 . . .", "IBH"),
    fits,
    bot_ms: [5_000, 8_500, 20_000],
    bot_right_in_100: [97, 94, 76],
};

/// The measure of difficulty: how many numbers there are to find.
const NUMBERS: [usize; 3] = [8, 12, 14];
const CELLS: [usize; 3] = [12, 16, 20];
const LARGEST: usize = 99;
const EMPTY: &str = ".";

fn generate(rng: &mut Rng, level: Level) -> Card {
    let count = NUMBERS[level as usize];
    let numbers = if level == Level::Hard { numbers_with_gaps(rng, count) } else { (1..=count).collect() };
    let mut cells: Vec<usize> = (0..CELLS[level as usize]).collect();
    loop {
        cells.shuffle(rng);
        let path = &cells[..count];
        // A sweep along a row must never find two numbers in turn.
        if path.windows(2).any(|step| step[0].abs_diff(step[1]) == 1) {
            continue;
        }
        let mut texts = vec![EMPTY.to_owned(); cells.len()];
        for (&cell, number) in path.iter().zip(&numbers) {
            texts[cell] = number.to_string();
        }
        return Card { prompt: texts.join(" "), answers: vec![write_path(path)] };
    }
}

/// Rising numbers of which no two are consecutive, so the player can't know which to look for next.
fn numbers_with_gaps(rng: &mut Rng, count: usize) -> Vec<usize> {
    let mut numbers: Vec<usize> = (1..=LARGEST + 1 - count).collect();
    numbers.shuffle(rng);
    numbers.truncate(count);
    numbers.sort_unstable();
    numbers.iter().enumerate().map(|(place, number)| number + place).collect()
}

fn fits(prompt: &str, answer: &str) -> bool {
    let texts: Vec<&str> = prompt.split(' ').collect();
    if ![12, 16, 20, 25].contains(&texts.len()) {
        return false;
    }
    let mut numbered = Vec::new();
    for (cell, &text) in texts.iter().enumerate() {
        match read_number(text) {
            Some(number) if number as usize <= LARGEST => numbered.push((number, cell)),
            None if text == EMPTY => {}
            _ => return false,
        }
    }
    numbered.sort_unstable();
    let path: Vec<usize> = numbered.iter().map(|&(_, cell)| cell).collect();
    path.len() > 1 && numbered.windows(2).all(|pair| pair[0].0 != pair[1].0) && write_path(&path) == answer
}
