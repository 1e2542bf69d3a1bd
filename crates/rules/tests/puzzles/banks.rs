//! Each anagram bank is large enough, agrees with its dictionary and deals fair cards.

use super::dictionaries::{dictionary, fold};
use super::letters;
use super::offensive::{is_offensive, listed_run};
use duelz_rules::Rng;
use duelz_rules::puzzles::anagram::{self, LETTERS, Words};
use duelz_rules::puzzles::{Card, fits};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use std::collections::{BTreeSet, HashMap, HashSet};

fn banks() -> impl Iterator<Item = (usize, Words)> {
    Words::ALL.into_iter().flat_map(|words| LETTERS.map(|length| (length, words)))
}

pub fn lines(words: Words) -> impl Iterator<Item = Vec<&'static str>> {
    let lines = LETTERS.into_iter().flat_map(move |length| anagram::bank(length, words).lines());
    lines.map(|line| line.split(' ').collect())
}

#[test]
fn a_language_is_stored_as_its_id() {
    for words in Words::ALL {
        assert_eq!(serde_json::to_value(words).unwrap(), words.id());
    }
}

#[test]
fn every_bank_has_enough_different_sets_of_letters() {
    for (length, words) in banks() {
        let least = match (words, length) {
            (Words::En, 6) => 500,
            (Words::En, _) => 150,
            (_, 4) => 100,
            (_, 6) => 300,
            _ => 60,
        };
        let bank = anagram::bank(length, words);
        let sets: BTreeSet<_> = bank.lines().map(|line| letters(&line[..length])).collect();
        assert_eq!(sets.len(), bank.lines().count(), "two lines of {words:?} {length} have the same letters");
        assert!(sets.len() >= least, "{words:?} {length} has {}", sets.len());
    }
}

#[test]
fn every_line_holds_different_plain_words_with_the_same_letters() {
    for line in Words::ALL.into_iter().flat_map(lines) {
        assert!(line.iter().all(|word| word.bytes().all(|letter| letter.is_ascii_lowercase())), "{line:?}");
        assert!(line.iter().all(|word| letters(word) == letters(line[0])), "{line:?}");
        assert_eq!(line.iter().collect::<BTreeSet<_>>().len(), line.len(), "{line:?}");
    }
}

#[test]
fn every_line_deals_a_dictionary_word_and_accepts_every_inoffensive_other() {
    for words in Words::ALL {
        let dictionary: HashSet<String> = dictionary(words).into_iter().collect();
        let mut by_letters: HashMap<_, BTreeSet<String>> = HashMap::new();
        for word in dictionary.iter().filter_map(|word| fold(word)) {
            by_letters.entry(letters(&word)).or_default().insert(word);
        }
        for line in lines(words) {
            assert!(dictionary.contains(line[0]), "the {words:?} dictionary lacks {:?}", line[0]);
            let is_missing = |word: &&String| !line.contains(&word.as_str()) && !is_offensive(word, words);
            let missing: Vec<_> = by_letters[&letters(line[0])].iter().filter(is_missing).collect();
            assert!(missing.is_empty(), "add {missing:?} to the {words:?} line of {:?}", line[0]);
        }
    }
}

#[test]
fn every_word_has_a_scramble_to_deal() {
    let mut rng = Rng::seed_from_u64(1);
    for words in Words::ALL {
        for line in lines(words) {
            let answers: Vec<String> = line.iter().map(|word| word.to_ascii_uppercase()).collect();
            let mut tiles: Vec<char> = answers[0].chars().collect();
            let is_dealt = (0..5_000).any(|_| {
                tiles.shuffle(&mut rng);
                anagram::can_deal(&String::from_iter(&tiles), &answers, words)
            });
            assert!(is_dealt, "{line:?} has no scramble to deal");
        }
    }
}

#[test]
fn every_bank_deals_350_different_clean_cards_within_its_band() {
    for (length, words) in banks() {
        let band = match length {
            4 => 1..=2,
            6 => 3..=4,
            _ => 4..=5,
        };
        let mut rng = Rng::seed_from_u64(1);
        let mut prompts = BTreeSet::new();
        for _ in 0..500 {
            let Card { prompt, answers } = anagram::generate_in(&mut rng, length, words);
            assert!(prompt.len() == length && fits(anagram::KIND.id, &prompt, &answers), "{prompt}");
            assert!(band.contains(&anagram::moves(&prompt, &answers)), "{prompt}");
            assert_eq!(listed_run(&prompt, words), None, "{prompt}");
            prompts.insert(prompt);
        }
        assert!(prompts.len() >= 350, "{words:?} {length} dealt {}", prompts.len());
    }
}

#[test]
fn only_four_six_or_seven_letters_fit() {
    for (prompt, answer) in [("SFHI", "FISH"), ("NEGADR", "GARDEN"), ("WBNROIA", "RAINBOW")] {
        assert!(anagram::fits(prompt, answer), "{prompt}");
    }
    for (prompt, answer) in [("TCA", "CAT"), ("SEUHO", "HOUSE"), ("TNAHPELE", "ELEPHANT"), ("SFHI", "FISHED")] {
        assert!(!anagram::fits(prompt, answer), "{prompt}");
    }
}
