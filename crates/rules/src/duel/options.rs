//! What a duel's creator may choose. The default is Classic at Normal.

use crate::puzzles::Level;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Three kinds other than Anagram, none of them from the duel before.
    pub is_mix: bool,
    pub level: Level,
}

impl Options {
    /// As in "Mix · Hard". None for the default, which needs no saying.
    pub fn summary(self) -> Option<String> {
        let kinds = if self.is_mix { "Mix" } else { "Classic" };
        (self != Self::default()).then(|| format!("{kinds} · {}", self.level.title()))
    }
}
