//! One component for each kind of puzzle, over two shared boards: `cells` to tap, and a `number` to type. The lists of
//! kinds are `duelz_rules::registered_puzzles` and `levelled_puzzles`.

mod anagram;
pub mod answer_field;
mod arithmetic;
mod balance;
pub mod cells;
mod context;
mod cubes;
mod figures;
mod flash;
mod guide;
mod hunt;
pub mod number;
mod pattern;
mod sequence;
mod series;
mod shape;
mod total;
mod twins;

pub use context::{Intent, RoundContext};
pub use guide::{Guide, Solved};
pub(crate) use guide::{examples, next_kind, question};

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

/// Those that Classic draws from.
pub const PUZZLES: &[Puzzle] = duelz_rules::registered_puzzles!(with_boards);

macro_rules! without_generators {
    ($($module:ident),*) => {
        &[$(Puzzle { kind: &PuzzleKind { generate: |_| unreachable!(), ..rules::$module::KIND }, board: $module::board }),*]
    };
}

/// For a page whose cards the referee deals. It leaves the generators and the word bank out of the bundle.
pub const DEALT_PUZZLES: &[Puzzle] = duelz_rules::registered_puzzles!(without_generators);

/// A kind with levels, as any page has it.
pub(crate) struct Levelled {
    pub puzzle: Puzzle,
    pub guide: Guide,
    /// A prompt and its answer.
    example: (&'static str, &'static str),
}

macro_rules! with_guides {
    ($($module:ident),*) => {
        &[$(Levelled {
            puzzle: without_generators![$module][0],
            guide: $module::GUIDE,
            example: rules::$module::LEVELS.example,
        }),*]
    };
}

pub(crate) const LEVELLED: &[Levelled] = duelz_rules::levelled_puzzles!(with_guides);

fn levelled(kind: &str) -> Option<&'static Levelled> {
    LEVELLED.iter().find(|levelled| levelled.puzzle.kind.id == kind)
}

/// None for a kind that was added after this page was built.
pub(crate) fn find(kind: &str) -> Option<&'static Puzzle> {
    let classic = consume_context::<&'static [Puzzle]>().iter().find(|puzzle| puzzle.kind.id == kind);
    classic.or_else(|| Some(&levelled(kind)?.puzzle))
}

pub(crate) fn title(kind: &str) -> &'static str {
    match (levelled(kind), find(kind)) {
        (Some(levelled), _) => (levelled.guide.title)(),
        (None, Some(puzzle)) => puzzle.kind.title,
        (None, None) => t!(kinds.unknown),
    }
}

pub(crate) fn spell(kind: &str, answer: &str) -> String {
    find(kind).map_or_else(|| answer.to_owned(), |puzzle| (puzzle.kind.spell)(answer))
}
