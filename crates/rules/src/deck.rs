//! The cards that the referee deals from, made ahead of time so that no player's device makes them.

use crate::Rng;
use crate::puzzles::anagram::{self, Words};
use crate::puzzles::{Card, KINDS, LEVELLED, Level, PuzzleKind};
use crate::time::Millis;
use rand::SeedableRng;
use std::collections::BTreeMap;

/// Of a kind in Classic.
pub const CARDS_OF_EACH_KIND: usize = 1_200;
pub const CARDS_OF_EACH_LEVEL: usize = 350;
const SEED: u64 = 0xD0E1;
const MAX_DRAWS_A_CARD: usize = 100;

/// Cards with different prompts, sorted by prompt. A kind with too few puzzles gives fewer.
fn draw(count: usize, generate: impl Fn(&mut Rng) -> Card) -> Vec<Card> {
    let mut rng = Rng::seed_from_u64(SEED);
    let mut by_prompt = BTreeMap::new();
    for _ in 0..MAX_DRAWS_A_CARD * count {
        let card = generate(&mut rng);
        by_prompt.entry(card.prompt.clone()).or_insert(card);
        if by_prompt.len() == count {
            break;
        }
    }
    by_prompt.into_values().collect()
}

/// Classic's.
pub fn cards(kind: &PuzzleKind) -> Vec<Card> {
    draw(CARDS_OF_EACH_KIND, kind.generate)
}

pub fn cards_at(kind: &PuzzleKind, level: Level) -> Vec<Card> {
    draw(CARDS_OF_EACH_LEVEL, |rng| kind.card_at(level, rng))
}

/// The statement that stores a kind's cards for Classic.
pub fn load_statement(kind: &PuzzleKind) -> String {
    statement(kind.id, kind.playback_ms, &cards(kind))
}

/// For the whole deck. At Normal, a kind that is in Classic is dealt from Classic's cards.
pub fn load_statements() -> Vec<String> {
    let mut statements: Vec<String> = KINDS.iter().map(|kind| load_statement(kind)).collect();
    for (kind, _) in LEVELLED {
        let is_classic = KINDS.iter().any(|classic| classic.id == kind.id);
        for level in Level::ALL.into_iter().filter(|&level| level != Level::Normal || !is_classic) {
            let name = format!("{}/{}", kind.id, level.id());
            statements.push(statement(&name, kind.playback_at(level), &cards_at(kind, level)));
        }
    }
    for (words, level) in Words::ALL[1..].iter().flat_map(|&words| Level::ALL.map(|level| (words, level))) {
        let cards = draw(CARDS_OF_EACH_LEVEL, |rng| anagram::card_at(level, words, rng));
        statements.push(statement(&format!("anagram/{}/{}", level.id(), words.id()), 0, &cards));
    }
    statements
}

/// In the format that `private.load_cards` reads.
fn statement(name: &str, playback_ms: Millis, cards: &[Card]) -> String {
    let entry = |card: &Card| {
        let entry = format!("{}={}", card.prompt, card.answers.join(","));
        let separators = entry.matches(['=', ',', ';', '$', '\n']).count();
        assert_eq!(separators, card.answers.len(), "{entry:?} holds one of = , ; $ or a line break");
        entry
    };
    let entries: Vec<String> = cards.iter().map(entry).collect();
    let lines: Vec<String> = entries.chunks(8).map(|line| line.join(";")).collect();
    format!("call private.load_cards('{name}', {playback_ms}, $$\n{}\n$$);\n", lines.join(";\n"))
}
