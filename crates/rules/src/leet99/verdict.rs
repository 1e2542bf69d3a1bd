//! What a player is shown of a run or a submit.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    Running,
    Passed,
    Failed,
    Error,
    Timeout,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub state: State,
    pub headline: Headline,
    pub cases: Vec<Case>,
    pub traceback: String,
    pub prints: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Headline {
    NoBody,
    CodeTooLong,
    Running,
    Submitting,
    WaitingForNetwork,
    TimedOut,
    Crashed {
        has_stack_ended: bool,
    },
    NotRun,
    PythonLost,
    NotSubmitted,
    Examples {
        passed: usize,
        total: usize,
    },
    HiddenTestFailed,
    Solved,
    /// With the problem's title.
    SolvedInMatch(String),
    /// Release 2 stored the sentence itself.
    #[serde(untagged)]
    Stored(String),
}

/// A public test as it is shown, in Python's spelling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub passed: bool,
    pub call: String,
    pub expected: String,
    pub got: Option<String>,
    pub note: Note,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// Where any order is fine, the item that is lacking or that is one too many.
    Missing(String),
    Extra(String),
    NoValue,
    /// Python's own words, if it had any.
    #[serde(untagged)]
    Traceback(String),
}

impl Verdict {
    pub fn plain(state: State, headline: Headline) -> Self {
        Self { state, headline, cases: Vec::new(), traceback: String::new(), prints: String::new() }
    }

    /// Adds whether the hidden tests passed, which is all that the referee reveals of them.
    pub fn with_hidden_tests(self, passed: bool) -> Self {
        match passed {
            true => Self { state: State::Passed, headline: Headline::Solved, ..self },
            false => Self { state: State::Failed, headline: Headline::HiddenTestFailed, ..self },
        }
    }
}
