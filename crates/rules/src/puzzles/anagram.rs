//! Anagram: make a word of six scrambled letters.

use super::{Card, PuzzleKind};
use crate::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

pub const KIND: PuzzleKind =
    PuzzleKind { id: "anagram", title: "Anagram", playback_ms: 0, generate, spell: str::to_owned };

/// A line holds a common word, then every other real word with the same letters that isn't offensive.
pub const WORD_BANK: &str = include_str!("words.txt");

/// What a scramble must not spell by chance. To keep the page small, it takes from the public lists credited
/// in `docs/cards.md` only what could otherwise be dealt. NEGR is a model-labelled addition.
const RUDE: &str = include_str!("rude.txt");

const LETTERS: usize = 6;

/// The band of difficulty, in [`moves`].
pub const MIN_MOVES: usize = 3;
pub const MAX_MOVES: usize = 4;

/// After this many, another word is drawn, so a word with no fit scramble cannot hang the page.
const MAX_SHUFFLES: usize = 200;

fn generate(rng: &mut Rng) -> Card {
    let lines: Vec<&str> = WORD_BANK.lines().collect();
    loop {
        let line = lines.choose(rng).copied().unwrap_or_default();
        let answers: Vec<String> = line.split(' ').map(str::to_ascii_uppercase).collect();
        let mut letters: Vec<char> = answers[0].chars().collect();
        for _ in 0..MAX_SHUFFLES {
            letters.shuffle(rng);
            let prompt: String = letters.iter().collect();
            if can_deal(&prompt, &answers) {
                return Card { prompt, answers };
            }
        }
    }
}

/// Whether a scramble is in the band, shows no part of the common word and spells nothing rude.
pub fn can_deal(scramble: &str, answers: &[String]) -> bool {
    (MIN_MOVES..=MAX_MOVES).contains(&moves(scramble, answers))
        && !answers.first().is_some_and(|word| shows_three_letters(word, scramble))
        && !RUDE.split_ascii_whitespace().any(|rude| scramble.contains(rude))
}

/// The measure of difficulty: the fewest letters to take out and put back elsewhere to make any answer.
pub fn moves(scramble: &str, answers: &[String]) -> usize {
    let unmoved = answers.iter().map(|answer| letters_in_order(answer.as_bytes(), scramble.as_bytes()));
    scramble.len() - unmoved.max().unwrap_or(0)
}

/// The length of the longest common subsequence. Six letters are few enough to try every choice.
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

pub(super) fn fits(prompt: &str, answer: &str) -> bool {
    let count = |text: &str, letter| text.bytes().filter(|&other| other == letter).count();
    let is_in_both = |letter: u8| letter.is_ascii_uppercase() && count(prompt, letter) == count(answer, letter);
    prompt.len() == LETTERS && answer.len() == LETTERS && prompt != answer && prompt.bytes().all(is_in_both)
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
