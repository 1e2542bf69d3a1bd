//! The kinds of puzzle. Each is a module here and a module of the same name in the app.

pub mod anagram;
pub mod arithmetic;
pub mod sequence;

use crate::Rng;
use crate::round::answer::normalise;
use crate::time::Millis;

/// The registry. It hands the names of the puzzle modules to another macro, so this one list gives
/// the deck its generators and the app its components, and a missing half doesn't compile.
#[macro_export]
macro_rules! registered_puzzles {
    ($collect:ident) => {
        $collect![anagram, arithmetic, sequence]
    };
}

macro_rules! kinds {
    ($($module:ident),*) => { &[$(&$module::KIND),*] };
}

pub const KINDS: &[&PuzzleKind] = registered_puzzles!(kinds);

#[derive(Debug)]
pub struct PuzzleKind {
    /// Stored with every duel, so it never changes.
    pub id: &'static str,
    pub title: &'static str,
    /// How long the puzzle plays before the 30 s start.
    pub playback_ms: Millis,
    pub generate: fn(&mut Rng) -> Card,
    /// How an answer is written on the result screens.
    pub spell: fn(&str) -> String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// What the puzzle's component draws.
    pub prompt: String,
    /// Every right answer, in normal form. The first is the one shown.
    pub answers: Vec<String>,
}

/// Whether a card from a challenge link has the shape of its kind. Difficulty is not checked, because the
/// bands may change and old links must still open. A kind with no check here gets only the general one.
pub fn fits(kind: &str, prompt: &str, answers: &[String]) -> bool {
    let is_normal = |answer: &String| normalise(answer).as_ref() == Ok(answer);
    let fits_kind = match kind {
        _ if kind == anagram::KIND.id => anagram::fits,
        _ if kind == arithmetic::KIND.id => arithmetic::fits,
        _ if kind == sequence::KIND.id => sequence::fits,
        _ => |prompt: &str, _: &str| !prompt.is_empty(),
    };
    !answers.is_empty() && answers.iter().all(|answer| is_normal(answer) && fits_kind(prompt, answer))
}
