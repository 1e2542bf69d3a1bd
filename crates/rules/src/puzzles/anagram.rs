//! Anagram: make a word of four, six or seven scrambled letters.

pub use super::words::{WORD_BANK, Words, bank};
use super::{Card, Level, Levels, PuzzleKind, TRANSLATED};
use crate::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use std::ops::RangeInclusive;

pub const KIND: PuzzleKind =
    PuzzleKind { id: "anagram", title: TRANSLATED, playback_ms: 0, generate, spell: str::to_owned };

pub const LEVELS: Levels = Levels {
    generate: |rng, level| card_at(level, Words::En, rng),
    playback_ms: [0; 3],
    example: Words::En.example(),
    fits,
    bot_ms: [5_000, 10_000, 15_000],
    bot_right_in_100: [94, 75, 55],
};

/// The letters in a word at Easy, Normal and Hard.
pub const LETTERS: [usize; 3] = [4, 6, 7];

/// After this many, another word is drawn, so a word with no fit scramble cannot hang the page.
const MAX_SHUFFLES: usize = 200;

/// The band of difficulty, in [`moves`]. Seven letters in five moves are nearly a word written backwards,
/// and many words have no such scramble, so that band starts at four.
fn band(letters: usize) -> RangeInclusive<usize> {
    match letters {
        4 => 1..=2,
        7 => 4..=5,
        _ => 3..=4,
    }
}

fn generate(rng: &mut Rng) -> Card {
    generate_in(rng, 6, Words::En)
}

pub fn card_at(level: Level, words: Words, rng: &mut Rng) -> Card {
    generate_in(rng, LETTERS[level as usize], words)
}

/// A card of one of the lengths in [`LETTERS`].
pub fn generate_in(rng: &mut Rng, letters: usize, words: Words) -> Card {
    let lines: Vec<&str> = bank(letters, words).lines().collect();
    loop {
        let line = lines.choose(rng).copied().unwrap_or_default();
        let answers: Vec<String> = line.split(' ').map(str::to_ascii_uppercase).collect();
        let mut tiles: Vec<char> = answers[0].chars().collect();
        for _ in 0..MAX_SHUFFLES {
            tiles.shuffle(rng);
            let prompt: String = tiles.iter().collect();
            if can_deal(&prompt, &answers, words) {
                return Card { prompt, answers };
            }
        }
    }
}

/// Whether a scramble is in the band, shows no part of the common word and spells nothing rude.
pub fn can_deal(scramble: &str, answers: &[String], words: Words) -> bool {
    band(scramble.len()).contains(&moves(scramble, answers))
        && !answers.first().is_some_and(|word| shows_three_letters(word, scramble))
        && !is_rude(scramble, words)
}

/// Whether any run of a scramble's letters is rude, in its own language or in English.
pub fn is_rude(scramble: &str, words: Words) -> bool {
    let is_rude_in = |words: Words| words.rude().split_ascii_whitespace().any(|rude| scramble.contains(rude));
    is_rude_in(Words::En) || (words != Words::En && is_rude_in(words))
}

/// The measure of difficulty: the fewest letters to take out and put back elsewhere to make any answer.
pub fn moves(scramble: &str, answers: &[String]) -> usize {
    let unmoved = answers.iter().map(|answer| letters_in_order(answer.as_bytes(), scramble.as_bytes()));
    scramble.len() - unmoved.max().unwrap_or(0)
}

/// The length of the longest common subsequence. Seven letters are few enough to try every choice.
fn letters_in_order(word: &[u8], scramble: &[u8]) -> usize {
    let [letter, rest @ ..] = word else { return 0 };
    let place = scramble.iter().position(|shown| shown == letter);
    let with_letter = place.map_or(0, |place| 1 + letters_in_order(rest, &scramble[place + 1..]));
    with_letter.max(letters_in_order(rest, scramble))
}

/// A word written backwards, or with its halves exchanged, takes many moves but is easy to read.
fn shows_three_letters(word: &str, scramble: &str) -> bool {
    let is_in_word = |run: &[u8]| word.as_bytes().windows(3).any(|part| part == run);
    scramble.as_bytes().windows(3).any(|run| is_in_word(run) || is_in_word(&[run[2], run[1], run[0]]))
}

/// Whether a card has the shape of an anagram, at any level and in any language.
pub fn fits(prompt: &str, answer: &str) -> bool {
    let count = |text: &str, letter| text.bytes().filter(|&other| other == letter).count();
    let is_in_both = |letter: u8| letter.is_ascii_uppercase() && count(prompt, letter) == count(answer, letter);
    LETTERS.contains(&prompt.len())
        && answer.len() == prompt.len()
        && prompt != answer
        && prompt.bytes().all(is_in_both)
}

/// Which tiles the text typed so far has used up. Of equal letters, those in `tapped` go first.
pub fn used_tiles(prompt: &str, typed: &str, tapped: &[usize]) -> Vec<bool> {
    let tiles = prompt.as_bytes();
    let mut used = vec![false; tiles.len()];
    for letter in typed.bytes() {
        let mut candidates = tapped.iter().copied().chain(0..tiles.len());
        let is_free = |&tile: &usize| used.get(tile) == Some(&false) && tiles[tile].eq_ignore_ascii_case(&letter);
        if let Some(tile) = candidates.find(is_free) {
            used[tile] = true;
        }
    }
    used
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_letter_uses_the_tile_that_was_tapped() {
        assert_eq!(used_tiles("TELRET", "te", &[]), [true, true, false, false, false, false]);
        assert_eq!(used_tiles("TELRET", "tex", &[5]), [false, true, false, false, false, true]);
    }
}
