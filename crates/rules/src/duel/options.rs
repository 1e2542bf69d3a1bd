//! What a duel's creator may choose. The default is Classic at Normal, with English words.

use crate::puzzles::Level;
use crate::puzzles::anagram::Words;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Three kinds other than Anagram, none of them from the duel before.
    pub is_mix: bool,
    pub level: Level,
    /// The language of its anagram.
    #[serde(default)]
    pub words: Words,
}
