//! Players' names: 1 to 20 graphemes in any script, at least one of them visible.

use crate::text::{is_unwanted, is_visible};
use unicode_segmentation::UnicodeSegmentation;

pub const MOST_GRAPHEMES: usize = 20;
/// Room for 20 of the longest emoji, but not for a letter under endless accents.
const MOST_BYTES: usize = 800;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Blank,
    TooLong,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self, NameError> {
        let wanted: String = typed.chars().filter(|&c| !is_unwanted(c)).collect();
        let name = wanted.split_whitespace().collect::<Vec<_>>().join(" ");
        if !name.chars().any(is_visible) {
            Err(NameError::Blank)
        } else if name.len() > MOST_BYTES || name.graphemes(true).count() > MOST_GRAPHEMES {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Numbers a name that earlier seats already have: "Sam", then "sam (2)".
pub fn told_apart<'a>(name: &str, earlier: impl Iterator<Item = &'a str>) -> String {
    match earlier.filter(|other| other.eq_ignore_ascii_case(name)).count() {
        0 => name.to_owned(),
        namesakes => format!("{name} ({})", namesakes + 1),
    }
}
