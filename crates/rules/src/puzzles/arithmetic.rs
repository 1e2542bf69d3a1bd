//! Quick Arithmetic: one sum that takes a moment's thought.

use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::RngExt;
use std::ops::RangeInclusive;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "arithmetic",
    title: TRANSLATED,
    playback_ms: 0,
    generate: |rng| generate(rng, Level::Normal),
    spell: str::to_owned,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [0; 3],
    example: ("2 + 3", "5"),
    fits,
    bot_ms: [3_200, 6_500, 13_000],
    bot_right_in_100: [96, 86, 74],
};

/// Normal's band of difficulty, in [`steps`].
pub const MIN_STEPS: u32 = 3;
pub const MAX_STEPS: u32 = 4;
const STEPS: [RangeInclusive<u32>; 3] = [1..=2, MIN_STEPS..=MAX_STEPS, 6..=12];

fn generate(rng: &mut Rng, level: Level) -> Card {
    // The sign is drawn first, because far more additions than products are in the band.
    let sign = ['+', '−', '×', '÷'][rng.random_range(0..4u32) as usize];
    loop {
        let (left, right, result) = draw(rng, sign, level);
        if STEPS[level as usize].contains(&steps(left, sign, right)) {
            return Card { prompt: format!("{left} {sign} {right}"), answers: vec![result.to_string()] };
        }
    }
}

/// The measure of difficulty, for a sum with a whole result: a step for each of the two columns, one for
/// a carry, borrow or remainder between them, and one for each full hundred in the largest number.
/// A fact from the times tables is one step.
pub fn steps(left: u32, sign: char, right: u32) -> u32 {
    if right < 10 && ((sign == '×' && left < 10) || (sign == '÷' && left < 10 * right)) {
        return 1;
    }
    // A subtraction borrows, and a division leaves a remainder, exactly when its inverse carries.
    let (units, largest) = match sign {
        '+' => (left % 10 + right % 10, left + right),
        '−' => ((left - right) % 10 + right % 10, left),
        '×' => (left % 10 * right, left * right),
        _ => (left / right % 10 * right, left),
    };
    2 + u32::from(units >= 10) + largest / 100
}

fn fits(prompt: &str, answer: &str) -> bool {
    let number = |text: &str| text.parse::<u32>().ok().filter(|number| *number <= 999 && number.to_string() == text);
    let [left, sign, right] = prompt.split(' ').collect::<Vec<_>>()[..] else { return false };
    let (Some(left), Some(right), Some(result)) = (number(left), number(right), number(answer)) else { return false };
    match sign {
        "+" => left + right == result,
        "−" => result + right == left,
        "×" => left * right == result,
        "÷" => right > 0 && result * right == left,
        _ => false,
    }
}

/// The left number, the right number and the result.
fn draw(rng: &mut Rng, sign: char, level: Level) -> (u32, u32, u32) {
    match sign {
        '+' => {
            let (left, right) = terms(rng, level, 8, 8);
            (left, right, left + right)
        }
        '−' => {
            let (result, right) = terms(rng, level, 7, 6);
            (result + right, right, result)
        }
        '×' => {
            let (left, right) = factors(rng, level);
            (left, right, left * right)
        }
        _ => {
            let (result, right) = factors(rng, level);
            (result * right, right, result)
        }
    }
}

/// Two numbers to add. The limits on the tens are Normal's.
fn terms(rng: &mut Rng, level: Level, left_tens: u32, right_tens: u32) -> (u32, u32) {
    match level {
        Level::Easy => (rng.random_range(11..=39), rng.random_range(2..=19)),
        Level::Normal => with_a_carry(rng, left_tens, right_tens),
        Level::Hard => loop {
            let (left, right) = with_a_carry(rng, 9, 9);
            // The tens carry too.
            if left + right > 100 {
                return (100 * rng.random_range(1..=5) + left, 100 * rng.random_range(1..=3) + right);
            }
        },
    }
}

/// Two two-digit numbers whose units add up to more than ten.
fn with_a_carry(rng: &mut Rng, left_tens: u32, right_tens: u32) -> (u32, u32) {
    let left_units = rng.random_range(2..=9);
    let right_units = rng.random_range(11 - left_units..=9);
    (10 * rng.random_range(1..=left_tens) + left_units, 10 * rng.random_range(1..=right_tens) + right_units)
}

/// A number that isn't round, and a digit. Only Easy keeps to the times tables.
fn factors(rng: &mut Rng, level: Level) -> (u32, u32) {
    let (numbers, digits) = match level {
        Level::Easy => (2..=9, 2..=5),
        Level::Normal => (12..=49, 3..=9),
        Level::Hard => (52..=99, 6..=9),
    };
    loop {
        let large: u32 = rng.random_range(numbers.clone());
        if !large.is_multiple_of(10) {
            return (large, rng.random_range(digits));
        }
    }
}
