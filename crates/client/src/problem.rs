//! All that can go wrong for a player, and the sentence that says so.

use crate::settings::SettingsError;
use duelz_rules::code::CodeError;
use duelz_rules::text::LineError;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// One of the referee's stable codes. Checks made on the device use the same ones.
    Refused(String),
    Unreachable,
    ServerError(u16),
    KeyRejected,
    NotMigrated,
    /// Something answered, but not as the referee would.
    NotSupabase,
    Settings(SettingsError),
    /// A sentence that only one game needs.
    Other(String),
}

const SENTENCES: &[(&str, &str)] = &[
    ("name_blank", "Enter your name."),
    ("name_too_long", "That name is too long. Use at most 20 characters."),
    ("name_taken", "Someone in that room has that name. Choose another."),
    ("code_blank", "Enter the room code."),
    ("code_malformed", "A room code has 4 or 6 characters. You can also paste the invite link."),
    ("unknown_code", "Room not found. Check the code, or ask for a new one."),
    ("room_full", "That room is full."),
    ("answer_blank", "Type an answer first."),
    ("answer_too_long", "That answer is too long. Use at most 64 characters."),
    ("too_early", "That was too early. Try again."),
    ("too_late", "Your answer arrived after time ran out, so it didn't count."),
    ("opponent_left", "Your opponent has left."),
    ("no_seat", "You no longer have a seat there: the room is gone, or its host removed you."),
    ("not_host", "Only the host can do that."),
    ("bad_picture", "The picture could not be stored. Try again, or pick a built-in one."),
    ("too_many_pictures", "No more pictures can be stored right now. Pick a built-in one."),
    ("too_many_rooms", "Your network has made too many rooms. Try again in 10 minutes."),
    ("too_many_guesses", "Your network has tried too many wrong codes. Try again in 10 minutes."),
    ("server_full", "Every room is taken right now. Try again in a few minutes."),
];

impl Problem {
    pub fn refused(code: &str) -> Self {
        Self::Refused(code.to_owned())
    }

    pub fn of_name(error: LineError) -> Self {
        Self::refused(if error == LineError::Blank { "name_blank" } else { "name_too_long" })
    }

    /// The game that a code belongs to, when it was typed into another game's form.
    pub fn other_game(&self) -> Option<&str> {
        let Self::Refused(code) = self else { return None };
        code.strip_prefix("code_is_for_")
    }

    /// Whether the same call may well work a moment later.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable | Self::ServerError(408 | 429 | 500..))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(code) => match SENTENCES.iter().find(|(known, _)| known == code) {
                Some((_, sentence)) => out.write_str(sentence),
                None => write!(out, "The server refused that ({code}). Reload the page and try again."),
            },
            Self::Other(sentence) => out.write_str(sentence),
            Self::Unreachable => out.write_str("Can't reach the server. Check your connection and try again."),
            Self::ServerError(status) => write!(out, "The server has a problem (error {status}). Try again shortly."),
            Self::KeyRejected => {
                out.write_str("This site is set up wrongly: the server rejects the key in config.json.")
            }
            Self::NotMigrated => {
                out.write_str("This site is set up wrongly: its database lacks the game's migrations.")
            }
            Self::NotSupabase => out.write_str(
                "The reply didn't come from the game's server. Sign in to this Wi-Fi, or check the URL in config.json.",
            ),
            Self::Settings(error) => write!(out, "This site is set up wrongly. In config.json, {}.", error.cause()),
        }
    }
}

impl From<CodeError> for Problem {
    fn from(error: CodeError) -> Self {
        Self::refused(match error {
            CodeError::Blank => "code_blank",
            CodeError::Malformed => "code_malformed",
        })
    }
}
