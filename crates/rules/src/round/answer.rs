//! Answers are compared in one normal form. The referee has the same rule, held to one fixture.

use crate::text::{is_visible, narrow};

pub const MAX_CHARACTERS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerError {
    Blank,
    TooLong,
}

/// Capitals and ASCII digits, with no spaces, invisible characters or leading zeros.
pub fn normalise(typed: &str) -> Result<String, AnswerError> {
    let visible = typed.chars().filter(|&c| is_visible(c));
    let mut answer: String = visible.map(|c| narrow(c).to_ascii_uppercase()).collect();
    if answer.is_empty() {
        return Err(AnswerError::Blank);
    }
    if answer.chars().count() > MAX_CHARACTERS {
        return Err(AnswerError::TooLong);
    }
    if answer.bytes().all(|byte| byte.is_ascii_digit()) {
        let zeros = answer.bytes().take_while(|&byte| byte == b'0').count();
        answer.drain(..zeros.min(answer.len() - 1));
    }
    Ok(answer)
}
