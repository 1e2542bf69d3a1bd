//! Anagram: make a word of six scrambled letters.

use super::{Card, PuzzleKind};
use crate::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

pub const KIND: PuzzleKind =
    PuzzleKind { id: "anagram", title: "Anagram", playback_ms: 0, generate, spell: str::to_owned };

/// A line holds a common word, then every other real word with the same letters.
pub const WORD_BANK: &str = include_str!("words.txt");

/// What a scramble of family-friendly letters must not spell by chance.
const RUDE: &str = "ANAL ANUS ARSE ASS COCK COON CUM CUNT DAGO DICK DIKE FAG FUC FUK GOOK HOMO JAP KIKE \
    NAZI NEGR NIG PAKI PEDO PENIS PISS POO PORN PUBE RAPE SEMEN SEX SHAT SHIT SLAG SLUT SPIC TARD TIT \
    TURD TWAT WANK WHOR WOG WOP";

fn generate(rng: &mut Rng) -> Card {
    let lines: Vec<&str> = WORD_BANK.lines().collect();
    let line = lines.choose(rng).copied().unwrap_or_default();
    let answers: Vec<String> = line.split(' ').map(str::to_ascii_uppercase).collect();
    let mut letters: Vec<char> = answers[0].chars().collect();
    loop {
        letters.shuffle(rng);
        let prompt: String = letters.iter().collect();
        let is_rude = RUDE.split(' ').any(|rude| prompt.contains(rude));
        if !is_rude && answers.iter().all(|answer| is_well_hidden(answer, &prompt)) {
            return Card { prompt, answers };
        }
    }
}

/// A keyboard's autocorrect would undo one swap, which moves two letters.
fn is_well_hidden(answer: &str, scramble: &str) -> bool {
    answer.bytes().zip(scramble.bytes()).filter(|(wanted, shown)| wanted != shown).count() > 2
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
