//! Leet 99: a battle royale of small Python functions.

pub mod attacks_and_items;
pub mod data;
pub mod dealer;
pub mod judge;
pub mod log;
pub mod match_state;
mod pacing;
pub mod player;
pub mod setup;
pub mod snapshot;
pub mod standings;
pub mod verdict;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Garbage,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Garbage, Self::Easy, Self::Medium, Self::Hard];

    pub fn id(self) -> &'static str {
        ["garbage", "easy", "medium", "hard"][self as usize]
    }
}

/// As the referee deals it. Test data stays JSON text until Python or `same_data` reads it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Problem {
    /// Also the name of the function to write.
    pub id: String,
    pub difficulty: Difficulty,
    pub title: String,
    /// A paragraph on each line, with code between backticks.
    pub statement: String,
    pub starter: String,
    pub hints: Vec<String>,
    pub any_order: bool,
    /// Names these tests to the referee.
    pub revision: String,
    /// Each test's list of arguments, public tests first.
    pub inputs: Vec<String>,
    /// Of the public tests alone.
    pub expected: Vec<String>,
}

impl Problem {
    /// Each public test as Python: the call, and its result.
    pub fn examples(&self) -> impl Iterator<Item = (String, String)> {
        self.inputs.iter().zip(&self.expected).map(|(input, expected)| {
            let arguments = data::as_python(input);
            let arguments = arguments.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or_default();
            (format!("{}({arguments})", self.id), data::as_python(expected))
        })
    }
}
