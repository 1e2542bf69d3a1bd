//! Answering a timed puzzle, in the duel or in Puzzle Party.

use crate::error::ClientError;
use crate::refusal::Refusal;
use duelz_rules::round::answer::AnswerError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GivenAnswer {
    /// Empty for a moment if another tab gave it.
    pub text: String,
    pub has_arrived: bool,
}

impl From<AnswerError> for ClientError {
    fn from(error: AnswerError) -> Self {
        match error {
            AnswerError::Blank => Refusal::AnswerBlank.into(),
            AnswerError::TooLong => Refusal::AnswerTooLong.into(),
        }
    }
}
