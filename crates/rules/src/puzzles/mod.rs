//! The kinds of puzzle. Each is a module here and a module of the same name in the app.

pub mod anagram;
pub mod arithmetic;
pub mod balance;
pub mod cubes;
pub mod flash;
pub mod hunt;
mod notation;
pub mod pattern;
pub mod sequence;
pub mod series;
pub mod shape;
pub mod total;
pub mod twins;
mod words;

use crate::Rng;
use crate::round::answer::normalise;
use crate::time::Millis;
use serde::{Deserialize, Serialize};

/// The kinds that Classic draws from. It hands the names of their modules to another macro, so this one list gives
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

/// The kinds that Mix, Practice and Puzzle Party offer, handed over in the same way. Each has `LEVELS` beside its `KIND`.
#[macro_export]
macro_rules! levelled_puzzles {
    ($collect:ident) => {
        $collect![anagram, arithmetic, sequence, hunt, twins, pattern, flash, total, series, shape, cubes, balance]
    };
}

macro_rules! kinds_with_levels {
    ($($module:ident),*) => { &[$((&$module::KIND, &$module::LEVELS)),*] };
}

pub const LEVELLED: &[(&PuzzleKind, &Levels)] = levelled_puzzles!(kinds_with_levels);

/// The `title` of a kind whose guide takes one from the catalogue.
pub const TRANSLATED: &str = "";

#[derive(Debug)]
pub struct PuzzleKind {
    /// Stored with every duel, so it never changes.
    pub id: &'static str,
    /// Shown in every language, unless it is [`TRANSLATED`].
    pub title: &'static str,
    /// How long the puzzle plays before the 30 s start.
    pub playback_ms: Millis,
    pub generate: fn(&mut Rng) -> Card,
    /// How an answer is written on the result screens. See also [`unspelt`].
    pub spell: fn(&str) -> String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// What the puzzle's component draws.
    pub prompt: String,
    /// Every right answer, in normal form. The first is the one shown.
    pub answers: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// As in `practice/?level=hard`.
    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// A kind at its three levels. Each array is indexed by `Level as usize`.
#[derive(Clone, Copy, Debug)]
pub struct Levels {
    pub generate: fn(&mut Rng, Level) -> Card,
    pub playback_ms: [Millis; 3],
    /// A tiny prompt and its answer, which are no card of any level.
    pub example: (&'static str, &'static str),
    /// Whether a prompt and one answer, from a link that anyone may have written, have the kind's shape at any level.
    pub fits: fn(&str, &str) -> bool,
    /// The usual time of a middling adult. It is an estimate: no people were timed.
    pub bot_ms: [Millis; 3],
    /// How often that adult is right, also an estimate.
    pub bot_right_in_100: [u32; 3],
}

/// None for a kind that is the same at every level.
pub fn levels_of(kind: &str) -> Option<&'static Levels> {
    LEVELLED.iter().find(|(levelled, _)| levelled.id == kind).map(|(_, levels)| *levels)
}

impl PuzzleKind {
    pub fn card_at(&self, level: Level, rng: &mut Rng) -> Card {
        match levels_of(self.id) {
            Some(levels) => (levels.generate)(rng, level),
            None => (self.generate)(rng),
        }
    }

    pub fn playback_at(&self, level: Level) -> Millis {
        levels_of(self.id).map_or(self.playback_ms, |levels| levels.playback_ms[level as usize])
    }
}

/// Every kind, given those that Classic draws from.
pub fn with_levelled(classic: &[&'static PuzzleKind]) -> Vec<&'static PuzzleKind> {
    let without_levels = classic.iter().copied().filter(|kind| levels_of(kind.id).is_none());
    LEVELLED.iter().map(|(kind, _)| *kind).chain(without_levels).collect()
}

/// The `spell` of a kind whose answer only its picture can show.
pub fn unspelt(_answer: &str) -> String {
    String::new()
}

/// Cells are in reading order, and cell 0 is A. No board has more cells than there are letters.
pub fn cell_letter(cell: usize) -> char {
    char::from(b'A' + cell as u8)
}

pub fn cell_named(letter: char) -> Option<usize> {
    letter.is_ascii_uppercase().then(|| letter as usize - 'A' as usize)
}

/// Whether a card from a challenge link has the shape of its kind. Difficulty is not checked, because the
/// bands may change and old links must still open. A kind with no check here gets only the general one.
pub fn fits(kind: &str, prompt: &str, answers: &[String]) -> bool {
    let is_normal = |answer: &String| normalise(answer).as_ref() == Ok(answer);
    let fits_kind = match levels_of(kind) {
        Some(levels) => levels.fits,
        None => |prompt: &str, _: &str| !prompt.is_empty(),
    };
    !answers.is_empty() && answers.iter().all(|answer| is_normal(answer) && fits_kind(prompt, answer))
}
