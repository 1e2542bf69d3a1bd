//! Quick Arithmetic: one sum that takes a moment's thought.

use super::{Card, PuzzleKind};
use crate::Rng;
use rand::RngExt;

pub const KIND: PuzzleKind =
    PuzzleKind { id: "arithmetic", title: "Quick Arithmetic", playback_ms: 0, generate, spell: str::to_owned };

/// The band of difficulty, in [`steps`].
pub const MIN_STEPS: u32 = 3;
pub const MAX_STEPS: u32 = 4;

fn generate(rng: &mut Rng) -> Card {
    // The sign is drawn first, because far more additions than products are in the band.
    let sign = ['+', '−', '×', '÷'][rng.random_range(0..4u32) as usize];
    loop {
        let (left, right, result) = draw(rng, sign);
        if (MIN_STEPS..=MAX_STEPS).contains(&steps(left, sign, right)) {
            return Card { prompt: format!("{left} {sign} {right}"), answers: vec![result.to_string()] };
        }
    }
}

/// The measure of difficulty, for a sum with a whole result: a step for each of the two columns, one for
/// a carry, borrow or remainder between them, and one for each full hundred in the largest number.
pub fn steps(left: u32, sign: char, right: u32) -> u32 {
    // A subtraction borrows, and a division leaves a remainder, exactly when its inverse carries.
    let (units, largest) = match sign {
        '+' => (left % 10 + right % 10, left + right),
        '−' => ((left - right) % 10 + right % 10, left),
        '×' => (left % 10 * right, left * right),
        _ => (left / right % 10 * right, left),
    };
    2 + u32::from(units >= 10) + largest / 100
}

pub(super) fn fits(prompt: &str, answer: &str) -> bool {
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
fn draw(rng: &mut Rng, sign: char) -> (u32, u32, u32) {
    match sign {
        '+' => {
            let (left, right) = with_a_carry(rng, 8, 8);
            (left, right, left + right)
        }
        '−' => {
            let (result, right) = with_a_carry(rng, 7, 6);
            (result + right, right, result)
        }
        '×' => {
            let (left, right) = factors(rng);
            (left, right, left * right)
        }
        _ => {
            let (result, right) = factors(rng);
            (result * right, right, result)
        }
    }
}

/// Two two-digit numbers whose units add up to more than ten.
fn with_a_carry(rng: &mut Rng, left_tens: u32, right_tens: u32) -> (u32, u32) {
    let left_units = rng.random_range(2..=9);
    let right_units = rng.random_range(11 - left_units..=9);
    (10 * rng.random_range(1..=left_tens) + left_units, 10 * rng.random_range(1..=right_tens) + right_units)
}

/// A number past the times tables that isn't round, and a digit from 3 up.
fn factors(rng: &mut Rng) -> (u32, u32) {
    loop {
        let large: u32 = rng.random_range(12..=49);
        if !large.is_multiple_of(10) {
            return (large, rng.random_range(3..=9));
        }
    }
}
