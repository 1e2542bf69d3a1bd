//! Players' names: 1 to 20 graphemes in any script, at least one of them visible.

use crate::text::{GraphemeStarts, LineError, clean_line_with, grapheme_starts};

const MAX_GRAPHEMES: usize = 20;
/// Room for 20 of the longest emoji, but not for a letter under endless accents.
const MAX_BYTES: usize = 800;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub fn parse(typed: &str) -> Result<Self, LineError> {
        Self::parse_with(grapheme_starts, typed)
    }

    pub fn parse_with(starts: GraphemeStarts, typed: &str) -> Result<Self, LineError> {
        clean_line_with(starts, typed, MAX_GRAPHEMES, MAX_BYTES).map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Numbers a name that earlier seats already have: "Sam", then "sam (2)".
pub fn numbered_if_taken<'a>(name: &str, earlier: impl Iterator<Item = &'a str>) -> String {
    match earlier.filter(|other| other.eq_ignore_ascii_case(name)).count() {
        0 => name.to_owned(),
        namesakes => format!("{name} ({})", namesakes + 1),
    }
}
