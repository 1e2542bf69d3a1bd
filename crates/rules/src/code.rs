//! Room codes as people type or paste them. The database draws them.

use crate::text::narrow;

pub const DUEL_LENGTH: usize = 4;
/// Games for a whole group have longer codes.
pub const GROUP_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomCode(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Blank,
    Malformed,
}

impl RoomCode {
    /// Takes a code in any case and spacing, or any text that holds an invite link.
    pub fn parse(typed: &str) -> Result<Self, CodeError> {
        let code: String = (code_in_link(typed).unwrap_or(typed).chars())
            .map(|c| narrow(c).to_ascii_uppercase())
            .filter(|&c| !is_separator(c))
            .collect();
        let well_formed =
            matches!(code.len(), DUEL_LENGTH | GROUP_LENGTH) && code.bytes().all(|byte| byte.is_ascii_alphanumeric());
        match (code.is_empty(), well_formed) {
            (true, _) => Err(CodeError::Blank),
            (_, false) => Err(CodeError::Malformed),
            _ => Ok(Self(code)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The value of `room` in a link or a query string.
pub fn code_in_link(link: &str) -> Option<&str> {
    let mut parameters = link.split(['?', '&']).skip(1);
    let value = parameters.find_map(|parameter| parameter.strip_prefix("room="))?;
    value.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

/// What keyboards and chat apps put around and between the letters.
fn is_separator(c: char) -> bool {
    c.is_ascii_punctuation()
        || matches!(c, '\u{2010}'..='\u{2027}' | '\u{3001}'..='\u{3011}')
        || !crate::text::is_visible(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_spacing_and_links_all_give_the_code() {
        for typed in [
            "kxrt",
            " KXRT ",
            "K X R T",
            "k-x-r-t",
            "“KXRT”.",
            "ＫＸＲＴ",
            "「KXRT」。",
            "\u{200B}KXRT\u{00A0}\n",
            "https://example.com/games/?room=KXRT",
            "http://10.0.0.2:8080/?utm=chat&room=kxrt&x=1#top",
            "Duel me! https://example.com/?room=KXRT. See you",
        ] {
            assert_eq!(RoomCode::parse(typed), Ok(RoomCode("KXRT".into())), "{typed}");
        }
    }

    #[test]
    fn anything_else_is_named() {
        assert_eq!(RoomCode::parse(" \u{200B}"), Err(CodeError::Blank));
        for typed in ["KXR", "KXRTB", "КХРТ", "ÄÖ", "https://example.com/?classroom=KXRT"] {
            assert_eq!(RoomCode::parse(typed), Err(CodeError::Malformed), "{typed}");
        }
    }
}
