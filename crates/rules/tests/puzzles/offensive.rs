//! No answer is offensive, and no scramble spells anything offensive by chance.

use duelz_rules::deck;
use duelz_rules::puzzles::anagram;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// A slur that the public lists lack. It is model-labelled.
const UNLISTED: [&str; 1] = ["CHOLO"];

/// Words that match the public lists but whose usual meaning is harmless. They are model-labelled.
const HARMLESS: [&str; 6] = ["BEAVER", "CHURCH", "ERECTS", "PERIOD", "PRONES", "TONGUE"];

static LISTED: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let lines = include_str!("public-list.txt").lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).chain(UNLISTED).map(str::to_ascii_uppercase).collect()
});

/// A real word is judged whole or as a plural, because nobody reads a rude word in PARSED.
pub fn is_offensive(word: &str) -> bool {
    let word = word.to_ascii_uppercase();
    let is_listed = ["", "S", "ES"].iter().filter_map(|end| word.strip_suffix(end)).any(|stem| LISTED.contains(stem));
    is_listed && !HARMLESS.contains(&word.as_str())
}

fn listed_run(scramble: &str) -> Option<&str> {
    let mut runs = (0..scramble.len()).flat_map(|from| (from + 1..=scramble.len()).map(move |to| &scramble[from..to]));
    runs.find(|run| LISTED.contains(*run))
}

fn arrangements(letters: &str) -> BTreeSet<String> {
    letters.chars().fold(BTreeSet::from([String::new()]), |shorter, letter| {
        let places = shorter.iter().flat_map(|text| (0..=text.len()).map(|place| text.split_at(place)));
        places.map(|(before, after)| format!("{before}{letter}{after}")).collect()
    })
}

#[test]
fn no_accepted_answer_is_offensive() {
    assert!(is_offensive("cholos") && is_offensive("whores") && !is_offensive("school"));
    let offensive: Vec<_> = anagram::WORD_BANK.split_whitespace().filter(|word| is_offensive(word)).collect();
    assert!(offensive.is_empty(), "take {offensive:?} out of words.txt");
}

#[test]
fn scrambles_that_spell_something_rude_are_refused() {
    let cases = [("GALAXY", "AXLGAY", "AXLGYA"), ("SHOVEL", "LVHOES", "LVOESH"), ("FIGURE", "EFURGI", "EUFRGI")];
    for (word, rude, clean) in cases {
        let answers = [word.to_owned()];
        assert!(listed_run(rude).is_some(), "{rude}");
        assert!(!anagram::can_deal(rude, &answers), "{rude}");
        assert!(anagram::can_deal(clean, &answers), "{clean}");
    }
}

#[test]
fn no_scramble_in_the_deck_holds_a_listed_run() {
    for card in deck::cards(&anagram::KIND) {
        assert_eq!(listed_run(&card.prompt), None, "{}", card.prompt);
    }
}

/// Practice can draw any scramble, so the deck alone is not enough.
#[test]
fn every_word_has_scrambles_to_deal_and_none_holds_a_listed_run() {
    let mut unscreened = BTreeSet::new();
    for line in anagram::WORD_BANK.lines() {
        let answers: Vec<String> = line.split(' ').map(str::to_ascii_uppercase).collect();
        let scrambles = arrangements(&answers[0]);
        let is_dealt = |scramble: &str| anagram::can_deal(scramble, &answers);
        assert!(scrambles.iter().any(|scramble| is_dealt(scramble)), "{line:?} has no scramble to deal");
        let runs = scrambles.iter().filter_map(|scramble| listed_run(scramble).filter(|_| is_dealt(scramble)));
        unscreened.extend(runs.map(str::to_owned));
    }
    assert!(unscreened.is_empty(), "add {unscreened:?} to rude.txt");
}
