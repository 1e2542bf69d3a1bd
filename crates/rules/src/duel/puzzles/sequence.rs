//! Sequence Recall: repeat five tiles that lit in turn.
//!
//! Prompts and answers number the tiles 1 to 9 in reading order, so none starts with a zero.

use super::{Card, PuzzleKind};
use crate::Rng;
use crate::time::Millis;
use rand::seq::SliceRandom;

pub const TILES: usize = 9;
pub const LENGTH: usize = 5;
const LIT_TIME: Millis = 600;
const GAP: Millis = 250;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "sequence",
    title: "Sequence Recall",
    playback_ms: LENGTH as Millis * (LIT_TIME + GAP) - GAP,
    generate,
    spell,
};

fn generate(rng: &mut Rng) -> Card {
    let mut tiles: Vec<usize> = (0..TILES).collect();
    tiles.shuffle(rng);
    let prompt = answer_for(&tiles[..LENGTH]);
    Card { answers: vec![prompt.clone()], prompt }
}

pub fn answer_for(taps: &[usize]) -> String {
    taps.iter().map(|&tile| char::from(b'1' + tile as u8)).collect()
}

/// The tile that a digit stands for, counted from 0.
pub fn tile_named(digit: char) -> Option<usize> {
    (digit.to_digit(10)? as usize).checked_sub(1)
}

pub fn lit_tile(prompt: &str, shown_for: Millis) -> Option<usize> {
    let step = usize::try_from(shown_for.div_euclid(LIT_TIME + GAP)).ok()?;
    let is_lit = shown_for.rem_euclid(LIT_TIME + GAP) < LIT_TIME;
    prompt.chars().nth(step).filter(|_| is_lit).and_then(tile_named)
}

fn spell(answer: &str) -> String {
    answer.chars().flat_map(|digit| ['·', digit]).skip(1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_light_for_600_ms_with_250_between_and_end_at_four_seconds() {
        let lit = [-1, 0, 599, 600, 849, 850, 3_999, 4_000, 4_250].map(|at| lit_tile("19375", at));
        assert_eq!(lit, [None, Some(0), Some(0), None, None, Some(8), Some(4), None, None]);
        assert_eq!(KIND.playback_ms, 4_000);
    }
}
