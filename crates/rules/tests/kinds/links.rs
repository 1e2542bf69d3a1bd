//! A challenge link may hold anything, so `fits` must pass every card and survive everything else.

use crate::{all_cards, example};
use duelz_rules::Rng;
use duelz_rules::puzzles::{Card, LEVELLED, fits};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const JUNK: [&str; 20] =
    ["", " ", "0", "1", "5", "9", "A", "D", "F", "Z", "a", ".", "<", "~", "+", "÷", "é", "\0", "0000", "4294967295"];

/// Junk that is nearly a card gets further into a check than noise does.
fn damage(text: &str, rng: &mut Rng) -> String {
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..rng.random_range(0..4) {
        let from = rng.random_range(0..=pieces.len());
        let to = pieces.len().min(from + [0, 1, 1, 4, 99].choose(rng).unwrap());
        pieces.splice(from..to, [JUNK.choose(rng).unwrap().to_string()]);
    }
    pieces.concat()
}

#[test]
fn every_card_and_example_fits() {
    for (kind, _) in LEVELLED {
        for card in all_cards(kind.id).cloned().chain([example(kind.id)]) {
            assert!(fits(kind.id, &card.prompt, &card.answers), "{card:?}");
        }
    }
}

#[test]
fn junk_never_panics() {
    let mut rng = Rng::seed_from_u64(1);
    for (kind, levels) in LEVELLED {
        for card in all_cards(kind.id) {
            for _ in 0..10 {
                (levels.fits)(&damage(&card.prompt, &mut rng), &damage(&card.answers[0], &mut rng));
            }
        }
        for prompt in JUNK {
            for answer in JUNK {
                (levels.fits)(prompt, answer);
            }
        }
    }
}

#[test]
fn nothing_oversized_fits() {
    for (kind, levels) in LEVELLED {
        let Card { prompt, answers } = example(kind.id);
        assert!(!(levels.fits)(&prompt.repeat(100), &answers[0]), "{}", kind.id);
        assert!(!(levels.fits)(&[prompt.as_str(); 100].join(" "), &answers[0]), "{}", kind.id);
        assert!(!(levels.fits)(&prompt, &answers[0].repeat(100)), "{}", kind.id);
    }
}

#[test]
fn what_a_board_could_not_draw_or_take_is_refused() {
    for (kind, prompt, answer) in [
        ("hunt", ". 2 . . . . . 2 1 . . .", "IBH"),
        ("hunt", ". 2 . . . . . 3 1 . . .", "BHI"),
        ("twins", "010501141010", "AD"),
        ("twins", "010201141010", "DA"),
        ("pattern", "3BDJ", "BDJ"),
        ("pattern", "6BDI", "BDI"),
        ("flash", "2 3", "6"),
        ("total", "6 1 9 2 7 3 8", "ACG"),
        ("total", "6 1 9 2 7 3 8", "CCC"),
        ("series", "1 2 3 4 -5", "6"),
        ("shape", "88C0 0000 E800 8E00 C440", "BD"),
        ("shape", "88C0 44C0 E800 8E00 C440", "AB"),
        ("cubes", "12 10", "4"),
        ("cubes", "61 10", "8"),
        ("cubes", "21 1", "4"),
        ("balance", "B<A A<E", "BAC"),
        ("balance", "B<A AAAA<C", "BAC"),
        ("balance", "B<A A<C", "BAA"),
    ] {
        assert!(!fits(kind, prompt, &[answer.to_owned()]), "{prompt} with {answer}");
    }
}
