//! What each kind promises at each level, over the cards that the deck takes. The solvers and measures here
//! work from the prompt alone and share no code with the generators, so a mistake in one cannot hide.

mod arithmetic;
mod balance;
mod cubes;
mod flash;
mod hunt;
mod links;
mod pattern;
mod sequence;
mod series;
mod shape;
mod total;
mod twins;

use duelz_rules::Rng;
use duelz_rules::puzzles::{Card, LEVELLED, Level, Levels, cell_letter, cell_named};
use rand::SeedableRng;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

const CARDS: usize = 350;
const MAX_DRAWS: usize = 35_000;
const SEED: u64 = 0xD0E1;

static DECKS: LazyLock<BTreeMap<&str, [Vec<Card>; 3]>> = LazyLock::new(|| {
    LEVELLED.iter().map(|(kind, levels)| (kind.id, Level::ALL.map(|level| draw(levels, level)))).collect()
});

fn draw(levels: &Levels, level: Level) -> Vec<Card> {
    let mut rng = Rng::seed_from_u64(SEED);
    let mut seen = BTreeSet::new();
    let draws = (0..MAX_DRAWS).map(|_| (levels.generate)(&mut rng, level));
    draws.filter(|card| seen.insert(card.prompt.clone())).take(CARDS).collect()
}

fn cards(kind: &str, level: Level) -> &'static [Card] {
    &DECKS[kind][level as usize]
}

fn all_cards(kind: &str) -> impl Iterator<Item = &'static Card> {
    DECKS[kind].iter().flatten()
}

fn example(kind: &str) -> Card {
    let (prompt, answer) = LEVELLED.iter().find(|(other, _)| other.id == kind).unwrap().1.example;
    Card { prompt: prompt.into(), answers: vec![answer.into()] }
}

fn letter(cell: usize) -> char {
    ('A'..='Z').nth(cell).unwrap()
}

fn cells(answer: &str) -> Vec<usize> {
    answer.bytes().map(|letter| usize::from(letter - b'A')).collect()
}

fn numbers(prompt: &str) -> Vec<usize> {
    prompt.split(' ').map(|number| number.parse().unwrap()).collect()
}

/// The solver finds exactly the answers of every card and of the example.
fn assert_solves(kind: &str, solve: fn(&str) -> Vec<String>) {
    for card in all_cards(kind).cloned().chain([example(kind)]) {
        let mut found = solve(&card.prompt);
        found.sort();
        assert_eq!(found, card.answers, "{}", card.prompt);
    }
}

/// The bands are those of docs/cards.md.
fn assert_bands(kind: &str, measure: fn(&str) -> usize, bands: [RangeInclusive<usize>; 3]) {
    assert!(bands.is_sorted_by(|easier, harder| easier.end() < harder.start()));
    for (level, band) in Level::ALL.into_iter().zip(bands) {
        for Card { prompt, .. } in cards(kind, level) {
            assert!(band.contains(&measure(prompt)), "{prompt} measures {} at {level:?}", measure(prompt));
        }
    }
}

#[test]
fn every_kind_has_350_cards_at_every_level() {
    for (kind, _) in LEVELLED {
        assert_eq!(Level::ALL.map(|level| cards(kind.id, level).len()), [CARDS; 3], "{}", kind.id);
    }
}

#[test]
fn the_commonest_answer_is_seldom_right() {
    for (kind, _) in LEVELLED {
        for (level, limit_in_100) in Level::ALL.into_iter().zip([20, 10, 10]) {
            let mut counts = BTreeMap::new();
            for answer in cards(kind.id, level).iter().flat_map(|card| &card.answers) {
                *counts.entry(answer).or_insert(0) += 1;
            }
            let most = counts.into_values().max().unwrap();
            assert!(100 * most < limit_in_100 * CARDS, "{most} cards of {} at {level:?}", kind.id);
        }
    }
}

#[test]
fn a_kind_without_a_level_is_normal() {
    for (kind, levels) in LEVELLED {
        assert_eq!((kind.generate)(&mut Rng::seed_from_u64(SEED)), cards(kind.id, Level::Normal)[0]);
        assert_eq!(kind.playback_ms, levels.playback_ms[Level::Normal as usize]);
    }
}

#[test]
fn normal_sums_and_sequences_are_those_of_the_released_deck() {
    let released = include_str!("../../../../supabase/migrations/20261226234534_duel_deck.sql");
    let entries: BTreeSet<&str> = released.split([';', '\n']).collect();
    for Card { prompt, answers } in ["arithmetic", "sequence"].iter().flat_map(|kind| cards(kind, Level::Normal)) {
        assert!(entries.contains(format!("{prompt}={}", answers[0]).as_str()), "{prompt}");
    }
}

#[test]
fn no_example_is_a_card() {
    for (kind, levels) in LEVELLED {
        assert!(all_cards(kind.id).all(|card| card.prompt != levels.example.0), "{}", kind.id);
    }
}

#[test]
fn no_card_holds_a_separator_of_the_deck() {
    for card in LEVELLED.iter().flat_map(|(kind, _)| all_cards(kind.id)) {
        assert!(!(card.answers.concat() + &card.prompt).contains(['=', ',', ';', '$', '\n']), "{card:?}");
    }
}

#[test]
fn a_level_is_stored_as_its_id() {
    for level in Level::ALL {
        assert_eq!(serde_json::to_value(level).unwrap(), level.id());
    }
}

#[test]
fn cells_are_named_by_capitals() {
    assert_eq!([0, 24].map(cell_letter), ['A', 'Y']);
    assert_eq!(['A', 'Y', 'a', '1', 'É'].map(cell_named), [Some(0), Some(24), None, None, None]);
}
