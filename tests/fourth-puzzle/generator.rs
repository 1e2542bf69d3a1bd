//! Step 1 of docs/extending.md: a generator.

use duelz_rules::Rng;
use duelz_rules::duel::puzzles::{Card, PuzzleKind};
use rand::RngExt;

pub const KIND: PuzzleKind =
    PuzzleKind { id: "backwards", title: "Backwards", playback_ms: 0, generate, spell: str::to_owned };

fn generate(rng: &mut Rng) -> Card {
    let prompt: String = (0..6).map(|_| char::from(b'0' + rng.random_range(1..=9))).collect();
    Card { answers: vec![prompt.chars().rev().collect()], prompt }
}
