//! One component for each kind of puzzle. The list itself is `duelz_rules::registered_puzzles`.

mod anagram;
pub mod answer_field;
mod arithmetic;
mod context;
mod sequence;

pub use context::{Intent, RoundContext};

use dioxus::prelude::*;
use duelz_rules::puzzles::{self as rules, PuzzleKind};

#[derive(Clone, Copy)]
pub struct Puzzle {
    pub kind: &'static PuzzleKind,
    /// Draws the puzzle and its answer controls. It may use hooks, and starts afresh each round.
    pub board: fn(&Turn) -> Element,
}

#[derive(Clone, PartialEq)]
pub struct Turn {
    pub prompt: String,
    /// False during playback, after answering and when time is up.
    pub is_open: bool,
    /// The player's answer, once they have given it.
    pub given: Option<String>,
}

macro_rules! with_boards {
    ($($module:ident),*) => { &[$(Puzzle { kind: &rules::$module::KIND, board: $module::board }),*] };
}

pub const PUZZLES: &[Puzzle] = duelz_rules::registered_puzzles!(with_boards);

macro_rules! without_generators {
    ($($module:ident),*) => {
        &[$(Puzzle { kind: &PuzzleKind { generate: |_| unreachable!(), ..rules::$module::KIND }, board: $module::board }),*]
    };
}

/// For a page whose cards the referee deals. It leaves the generators and the word bank out of the bundle.
pub const DEALT_PUZZLES: &[Puzzle] = duelz_rules::registered_puzzles!(without_generators);

/// None for a kind that was added after this page was built.
pub(crate) fn find(kind: &str) -> Option<&'static Puzzle> {
    consume_context::<&'static [Puzzle]>().iter().find(|puzzle| puzzle.kind.id == kind)
}

pub(crate) fn title(kind: &str) -> &'static str {
    find(kind).map_or("New puzzle", |puzzle| puzzle.kind.title)
}

pub(crate) fn spell(kind: &str, answer: &str) -> String {
    find(kind).map_or_else(|| answer.to_owned(), |puzzle| (puzzle.kind.spell)(answer))
}
