//! The cards that the referee deals from, made ahead of time so that no player's device makes them.

use crate::Rng;
use crate::puzzles::{Card, PuzzleKind};
use rand::SeedableRng;
use std::collections::BTreeMap;

pub const CARDS_OF_EACH_KIND: usize = 1_200;
const SEED: u64 = 0xD0E1;
const MAX_DRAWS: usize = 100 * CARDS_OF_EACH_KIND;

/// Cards with different prompts, sorted by prompt. A kind with too few puzzles gives fewer.
pub fn cards(kind: &PuzzleKind) -> Vec<Card> {
    let mut rng = Rng::seed_from_u64(SEED);
    let mut by_prompt = BTreeMap::new();
    for _ in 0..MAX_DRAWS {
        let card = (kind.generate)(&mut rng);
        by_prompt.entry(card.prompt.clone()).or_insert(card);
        if by_prompt.len() == CARDS_OF_EACH_KIND {
            break;
        }
    }
    by_prompt.into_values().collect()
}

/// The statement that stores one kind's cards, in the format that `private.load_cards` reads.
pub fn load_statement(kind: &PuzzleKind) -> String {
    let entries: Vec<String> = (cards(kind).iter())
        .map(|card| {
            let entry = format!("{}={}", card.prompt, card.answers.join(","));
            let separators = entry.matches(['=', ',', ';', '$', '\n']).count();
            assert_eq!(separators, card.answers.len(), "{entry:?} holds one of = , ; $ or a line break");
            entry
        })
        .collect();
    let lines: Vec<String> = entries.chunks(8).map(|line| line.join(";")).collect();
    let (id, playback_ms, cards) = (kind.id, kind.playback_ms, lines.join(";\n"));
    format!("call private.load_cards('{id}', {playback_ms}, $$\n{cards}\n$$);\n")
}
