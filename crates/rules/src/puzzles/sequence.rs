//! Sequence Recall: repeat the tiles that lit in turn.
//!
//! Prompts and answers number the tiles 1 to 9 in reading order, so none starts with a zero.

use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use crate::time::Millis;
use rand::seq::SliceRandom;
use std::ops::RangeInclusive;

const SIDE: usize = 3;
pub const TILES: usize = SIDE * SIDE;
/// How many tiles light at Normal.
pub const LENGTH: usize = 5;
const LENGTHS: [usize; 3] = [4, LENGTH, 7];
const LIT_TIME: Millis = 600;
const GAP: Millis = 250;

pub const KIND: PuzzleKind = PuzzleKind {
    id: "sequence",
    title: TRANSLATED,
    playback_ms: playback_ms(LENGTH),
    generate: |rng| generate(rng, Level::Normal),
    spell,
};

pub const LEVELS: Levels = Levels {
    generate,
    playback_ms: [playback_ms(LENGTHS[0]), playback_ms(LENGTHS[1]), playback_ms(LENGTHS[2])],
    example: ("1236", "1236"),
    fits,
    bot_ms: [2_500, 3_400, 5_500],
    bot_right_in_100: [95, 82, 52],
};

/// Normal's band of difficulty, in [`travel`].
pub const MIN_TRAVEL: usize = 8;
pub const MAX_TRAVEL: usize = 9;
const TRAVEL: [RangeInclusive<usize>; 3] = [4..=5, MIN_TRAVEL..=MAX_TRAVEL, 11..=13];

pub const fn playback_ms(tiles: usize) -> Millis {
    tiles as Millis * (LIT_TIME + GAP) - GAP
}

fn generate(rng: &mut Rng, level: Level) -> Card {
    let mut tiles: Vec<usize> = (0..TILES).collect();
    loop {
        tiles.shuffle(rng);
        let path = &tiles[..LENGTHS[level as usize]];
        if TRAVEL[level as usize].contains(&travel(path)) {
            let prompt = answer_for(path);
            return Card { answers: vec![prompt.clone()], prompt };
        }
    }
}

/// The measure of difficulty: the rows and columns crossed from tile to tile, with tiles counted from 0.
/// A step that can be predicted counts 1. It goes to a neighbour in reading order, or it goes as far in
/// reading order as the step before, as in 1 3 5 7 9.
pub fn travel(path: &[usize]) -> usize {
    let (mut total, mut last_stride) = (0, 0);
    for step in path.windows(2) {
        let (from, to) = (step[0], step[1]);
        let stride = from.abs_diff(to);
        let crossed = (from / SIDE).abs_diff(to / SIDE) + (from % SIDE).abs_diff(to % SIDE);
        total += if stride == 1 || stride == last_stride { 1 } else { crossed };
        last_stride = stride;
    }
    total
}

fn fits(prompt: &str, answer: &str) -> bool {
    let tiles_used = ('1'..='9').filter(|&digit| prompt.contains(digit)).count();
    prompt == answer && prompt.len() == tiles_used && LENGTHS.contains(&tiles_used)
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
    // With dots, seven would not fit a column of the final screen.
    if answer.len() > LENGTH {
        return answer.to_owned();
    }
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
