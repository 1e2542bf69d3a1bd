//! Flash Sum: add up numbers that are shown one after another.

use super::notation::{read_number, read_numbers, write_numbers};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use crate::time::Millis;
use rand::RngExt;
use std::ops::RangeInclusive;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "flash",
    title: TRANSLATED,
    playback_ms: LEVELS.playback_ms[Level::Normal as usize],
    generate: |rng| generate(rng, Level::Normal),
    spell: str::to_owned,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [playback_ms(COUNTS[0]), playback_ms(COUNTS[1]), playback_ms(COUNTS[2])],
    example: ("2 3", "5"),
    fits,
    bot_ms: [1_800, 3_000, 5_000],
    bot_right_in_100: [97, 78, 48],
};

/// From one number to the next, the gap between them included.
pub const STEP_MS: Millis = 1_200;
const GAP: Millis = 250;

const COUNTS: [usize; 3] = [3, 5, 6];
const NUMBERS: [RangeInclusive<u32>; 3] = [1..=9, 2..=19, 11..=39];
/// The bands of difficulty.
const TOTALS: [RangeInclusive<u32>; 3] = [8..=20, 35..=65, 120..=170];

const fn playback_ms(count: usize) -> Millis {
    count as Millis * STEP_MS - GAP
}

fn generate(rng: &mut Rng, level: Level) -> Card {
    let level = level as usize;
    loop {
        let numbers: Vec<u32> = (0..COUNTS[level]).map(|_| rng.random_range(NUMBERS[level].clone())).collect();
        let total: u32 = numbers.iter().sum();
        // A player who blinks in the gap would take two equal numbers for one.
        if TOTALS[level].contains(&total) && numbers.windows(2).all(|pair| pair[0] != pair[1]) {
            return Card { prompt: write_numbers(&numbers), answers: vec![total.to_string()] };
        }
    }
}

/// The number on show and its place, counted from 0. None in the gaps and outside the playback.
pub fn shown(prompt: &str, shown_for: Millis) -> Option<(usize, &str)> {
    if shown_for < 0 || shown_for % STEP_MS >= STEP_MS - GAP {
        return None;
    }
    let place = usize::try_from(shown_for / STEP_MS).ok()?;
    Some((place, prompt.split(' ').nth(place)?))
}

fn fits(prompt: &str, answer: &str) -> bool {
    let Some(numbers) = read_numbers(prompt) else { return false };
    (2..=COUNTS[Level::Hard as usize]).contains(&numbers.len())
        && numbers.iter().all(|&number| number < 100)
        && read_number(answer) == Some(numbers.iter().sum())
}
