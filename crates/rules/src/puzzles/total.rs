//! Make the Total: tap three numbers that add up to a target.
//!
//! A prompt is the target, then the numbers. The first of those is cell A.

use super::notation::{read_numbers, read_set, write_numbers, write_set};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::RngExt;
use rand::seq::SliceRandom;
use std::ops::RangeInclusive;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "total",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: super::unspelt,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: ("6 1 9 2 7 3 8", "ACE"),
    fits,
    bot_ms: [5_500, 11_000, 19_000],
    bot_right_in_100: [96, 90, 78],
};

const CELLS: [usize; 3] = [6, 9, 9];
const NUMBERS: [RangeInclusive<u32>; 3] = [1..=9, 1..=19, 6..=39];
/// The bands of difficulty.
const TARGETS: [RangeInclusive<u32>; 3] = [10..=15, 21..=35, 51..=80];
/// With one right three among 84, finding it in time would be luck. With many, guessing would pay.
const ANSWERS: RangeInclusive<usize> = 2..=3;

fn generate(rng: &mut Rng, level: Level) -> Card {
    let level = level as usize;
    let mut pool: Vec<u32> = NUMBERS[level].clone().collect();
    let target = rng.random_range(TARGETS[level].clone());
    loop {
        pool.shuffle(rng);
        let numbers = &pool[..CELLS[level]];
        let answers = right_threes(numbers, target);
        if ANSWERS.contains(&answers.len()) {
            return Card { prompt: format!("{target} {}", write_numbers(numbers)), answers };
        }
    }
}

fn right_threes(numbers: &[u32], target: u32) -> Vec<String> {
    let mut threes = Vec::new();
    for first in 0..numbers.len() {
        for second in first + 1..numbers.len() {
            for third in second + 1..numbers.len() {
                if numbers[first] + numbers[second] + numbers[third] == target {
                    threes.push(write_set(&[first, second, third]));
                }
            }
        }
    }
    threes
}

fn fits(prompt: &str, answer: &str) -> bool {
    let read = read_numbers(prompt);
    let Some([target, numbers @ ..]) = read.as_deref() else { return false };
    let Some(&[first, second, third]) = read_set(answer, numbers.len()).as_deref() else { return false };
    CELLS.contains(&numbers.len())
        && numbers.iter().all(|&number| number < 100)
        && numbers[first] + numbers[second] + numbers[third] == *target
}
