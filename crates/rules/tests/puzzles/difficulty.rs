//! Cards keep within the bands in docs/cards.md. Each measure is worked out here by another method,
//! from the card alone, so a mistake in a generator's own measure cannot hide.

use super::card;
use duelz_rules::deck;
use duelz_rules::puzzles::{Card, PuzzleKind, anagram, arithmetic, sequence};
use std::collections::{BTreeMap, BTreeSet};

/// The deck, then cards drawn as Practice draws them.
fn dealt(kind: &PuzzleKind) -> impl Iterator<Item = Card> {
    deck::cards(kind).into_iter().chain((0..1_000).map(|seed| card(kind, seed)))
}

/// Moves letters one at a time, in every way, until an answer appears.
fn moves_by_search(Card { prompt, answers }: &Card) -> usize {
    let mut reached = BTreeSet::from([<[u8; 6]>::try_from(prompt.as_bytes()).unwrap()]);
    let mut moves = 0;
    while !answers.iter().any(|answer| reached.contains(answer.as_bytes())) {
        for letters in reached.clone() {
            for (from, to) in (0..6).flat_map(|from| (from + 1..6).map(move |to| (from, to))) {
                let (mut rightwards, mut leftwards) = (letters, letters);
                rightwards[from..=to].rotate_left(1);
                leftwards[from..=to].rotate_right(1);
                reached.extend([rightwards, leftwards]);
            }
        }
        moves += 1;
    }
    moves
}

fn parse_sum(prompt: &str) -> (u32, char, u32) {
    let parts: Vec<&str> = prompt.split(' ').collect();
    (parts[0].parse().unwrap(), parts[1].parse().unwrap(), parts[2].parse().unwrap())
}

/// Works the sum in columns, as on paper.
fn steps_on_paper(Card { prompt, answers }: &Card) -> u32 {
    let (left, sign, right) = parse_sum(prompt);
    let result: u32 = answers[0].parse().unwrap();
    let crosses_columns = match sign {
        '+' => result / 10 != left / 10 + right / 10,
        '−' => left % 10 < right % 10,
        '×' => result / 10 != left / 10 * right,
        _ => !(left / 10).is_multiple_of(right),
    };
    2 + u32::from(crosses_columns) + left.max(result) / 100
}

fn tiles(prompt: &str) -> Vec<usize> {
    prompt.chars().filter_map(sequence::tile_named).collect()
}

/// Looks each tile up on a drawing of the grid.
fn travel_on_the_grid(prompt: &str) -> usize {
    let place = |tile| ["123", "456", "789"].iter().enumerate().find_map(|(y, row)| Some((row.find(tile)?, y)));
    let path: Vec<char> = prompt.chars().collect();
    let stride = |step: usize| path[step] as i32 - path[step - 1] as i32;
    let cost = |step: usize| {
        let (from, to) = (place(path[step - 1]).unwrap(), place(path[step]).unwrap());
        let is_predictable = stride(step).abs() == 1 || (step > 1 && stride(step) == stride(step - 1));
        if is_predictable { 1 } else { from.0.abs_diff(to.0) + from.1.abs_diff(to.1) }
    };
    (1..path.len()).map(cost).sum()
}

#[test]
fn every_anagram_takes_three_or_four_moves() {
    for card in dealt(&anagram::KIND) {
        let moves = moves_by_search(&card);
        assert!((3..=4).contains(&moves), "{card:?} takes {moves}");
        assert_eq!(anagram::moves(&card.prompt, &card.answers), moves, "{card:?}");
    }
}

#[test]
fn scrambles_that_give_the_word_away_are_refused() {
    let sleepy = ["SLEEPY".to_owned()];
    for (scramble, moves) in [("SLEEPY", 0), ("YSLEEP", 1), ("LSEEYP", 2), ("EPYSLE", 3), ("YPEELS", 4)] {
        assert_eq!(anagram::moves(scramble, &sleepy), moves, "{scramble}");
        assert!(!anagram::can_deal(scramble, &sleepy, anagram::Words::En), "{scramble}");
    }
    assert!(anagram::can_deal("PELYES", &sleepy, anagram::Words::En));
}

#[test]
fn the_nearest_answer_decides_how_hard_a_scramble_is() {
    let answers = ["LISTEN", "SILENT"].map(str::to_owned);
    assert!(anagram::can_deal("SIELNT", &answers[..1], anagram::Words::En));
    assert!(!anagram::can_deal("SIELNT", &answers, anagram::Words::En));
}

#[test]
fn every_sum_takes_three_or_four_steps() {
    for card in dealt(&arithmetic::KIND) {
        let (left, sign, right) = parse_sum(&card.prompt);
        let steps = steps_on_paper(&card);
        assert!((3..=4).contains(&steps), "{card:?} takes {steps}");
        assert_eq!(arithmetic::steps(left, sign, right), steps, "{card:?}");
    }
}

#[test]
fn the_band_admits_the_four_model_sums_and_none_much_easier_or_harder() {
    let is_in_band = |prompt| {
        let (left, sign, right) = parse_sum(prompt);
        (arithmetic::MIN_STEPS..=arithmetic::MAX_STEPS).contains(&arithmetic::steps(left, sign, right))
    };
    let drawn: BTreeSet<String> = (0..50_000).map(|seed| card(&arithmetic::KIND, seed).prompt).collect();
    for prompt in ["47 + 38", "96 − 29", "13 × 7", "84 ÷ 6"] {
        assert!(is_in_band(prompt) && drawn.contains(prompt), "{prompt}");
    }
    for prompt in ["41 + 38", "96 − 21", "12 × 3", "36 ÷ 3", "49 × 9", "351 ÷ 9"] {
        assert!(!is_in_band(prompt) && !drawn.contains(prompt), "{prompt}");
    }
}

#[test]
fn the_deck_has_a_hundred_sums_of_each_sign() {
    let mut counts = BTreeMap::new();
    for card in deck::cards(&arithmetic::KIND) {
        *counts.entry(parse_sum(&card.prompt).1).or_insert(0) += 1;
    }
    assert!(counts.len() == 4 && counts.values().all(|&count| count >= 100), "{counts:?}");
}

#[test]
fn every_sequence_travels_eight_or_nine() {
    for Card { prompt, .. } in dealt(&sequence::KIND) {
        let travel = travel_on_the_grid(&prompt);
        assert!((8..=9).contains(&travel), "{prompt} travels {travel}");
        assert_eq!(sequence::travel(&tiles(&prompt)), travel, "{prompt}");
    }
}

#[test]
fn the_band_rejects_regular_and_scattered_sequences() {
    for (prompt, travel) in [("56782", 5), ("98765", 4), ("13579", 5), ("12369", 4), ("19273", 14)] {
        assert_eq!(sequence::travel(&tiles(prompt)), travel, "{prompt}");
        assert!(!(sequence::MIN_TRAVEL..=sequence::MAX_TRAVEL).contains(&travel), "{prompt}");
    }
}
