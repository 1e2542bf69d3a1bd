//! What each generator promises, over seeded draws and over the whole word bank.

#[path = "puzzles/banks.rs"]
mod banks;
#[path = "puzzles/dictionaries.rs"]
mod dictionaries;
#[path = "puzzles/difficulty.rs"]
mod difficulty;
#[path = "puzzles/offensive.rs"]
mod offensive;

use duelz_rules::Rng;
use duelz_rules::puzzles::{Card, KINDS, PuzzleKind, anagram, arithmetic, sequence};
use duelz_rules::{deck, round::answer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use std::collections::BTreeSet;

fn card(kind: &PuzzleKind, seed: u64) -> Card {
    (kind.generate)(&mut Rng::seed_from_u64(seed))
}

fn letters(word: &str) -> Vec<u8> {
    let mut letters = word.to_ascii_lowercase().into_bytes();
    letters.sort_unstable();
    letters
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_seed_always_gives_one_card_with_answers_in_normal_form(seed: u64) {
        for kind in KINDS {
            prop_assert_eq!(card(kind, seed), card(kind, seed));
            for right in card(kind, seed).answers {
                prop_assert_eq!(answer::normalise(&right), Ok(right));
            }
        }
    }

    #[test]
    fn a_scramble_is_no_answer_and_no_swap_makes_it_one(seed: u64) {
        let Card { prompt, answers } = card(&anagram::KIND, seed);
        prop_assert!(answers.iter().all(|answer| letters(answer) == letters(&prompt)));
        for (i, j) in (0..6).flat_map(|i| (i..6).map(move |j| (i, j))) {
            let mut swapped = prompt.clone().into_bytes();
            swapped.swap(i, j);
            prop_assert!(!answers.contains(&String::from_utf8(swapped).unwrap()));
        }
    }

    #[test]
    fn a_sum_has_its_whole_result_from_0_to_999(seed: u64) {
        let Card { prompt, answers } = card(&arithmetic::KIND, seed);
        let parts: Vec<&str> = prompt.split(' ').collect();
        let (left, right): (f64, f64) = (parts[0].parse().unwrap(), parts[2].parse().unwrap());
        let result = match parts[1] {
            "+" => left + right,
            "−" => left - right,
            "×" => left * right,
            "÷" => left / right,
            other => panic!("unknown sign {other}"),
        };
        prop_assert!(result.fract() == 0.0 && (0.0..=999.0).contains(&result));
        prop_assert!(left > 10.0 && right > 2.0, "{} is too easy", prompt);
        prop_assert_eq!(answers, [result.to_string()]);
    }

    #[test]
    fn a_sequence_lights_five_different_tiles_and_tapping_them_is_right(seed: u64) {
        let Card { prompt, answers } = card(&sequence::KIND, seed);
        let lit: Vec<usize> = (0..9).filter_map(|step| sequence::lit_tile(&prompt, step * 850)).collect();
        prop_assert_eq!(lit.iter().filter(|&&tile| tile < 9).collect::<BTreeSet<_>>().len(), 5);
        prop_assert_eq!(answers, [sequence::answer_for(&lit)]);
    }
}

#[test]
fn the_deck_has_at_least_a_thousand_cards_of_each_kind() {
    for kind in KINDS {
        assert!(deck::cards(kind).len() >= 1_000, "{}", kind.id);
    }
}
