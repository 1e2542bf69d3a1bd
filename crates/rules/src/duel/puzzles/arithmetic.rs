//! Quick Arithmetic: one sum that takes a moment's thought.

use super::{Card, PuzzleKind};
use crate::Rng;
use rand::RngExt;

pub const KIND: PuzzleKind =
    PuzzleKind { id: "arithmetic", title: "Quick Arithmetic", playback_ms: 0, generate, spell: str::to_owned };

fn generate(rng: &mut Rng) -> Card {
    let (left, sign, right, result) = match rng.random_range(0..4u32) {
        0 => {
            let (left, right) = with_a_carry(rng, 8, 8);
            (left, '+', right, left + right)
        }
        1 => {
            let (result, right) = with_a_carry(rng, 7, 6);
            (result + right, '−', right, result)
        }
        2 => {
            let (left, right) = factors(rng, 49);
            (left, '×', right, left * right)
        }
        _ => {
            let (result, right) = factors(rng, 39);
            (result * right, '÷', right, result)
        }
    };
    Card { prompt: format!("{left} {sign} {right}"), answers: vec![result.to_string()] }
}

/// Two two-digit numbers whose units add up to more than ten.
fn with_a_carry(rng: &mut Rng, left_tens: u32, right_tens: u32) -> (u32, u32) {
    let left_units = rng.random_range(2..=9);
    let right_units = rng.random_range(11 - left_units..=9);
    (10 * rng.random_range(1..=left_tens) + left_units, 10 * rng.random_range(1..=right_tens) + right_units)
}

/// A number past the times tables that isn't round, and a digit from 3 up.
fn factors(rng: &mut Rng, largest: u32) -> (u32, u32) {
    loop {
        let large = rng.random_range(12..=largest);
        if !large.is_multiple_of(10) {
            return (large, rng.random_range(3..=9));
        }
    }
}
