//! All that can go wrong for a player, and the sentence that says so.

use crate::settings::SettingsError;
use duelz_rules::code::CodeError;
use duelz_rules::text::LineError;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientError {
    /// One of the referee's stable codes. Checks made on the device use the same ones.
    Refused(String),
    Unreachable,
    ServerError(u16),
    KeyRejected,
    NotMigrated,
    Paused,
    OverQuota,
    /// Something answered, but not as the referee would.
    NotSupabase,
    /// The referee answered with something that this page is too old to read.
    Outdated,
    Settings(SettingsError),
    /// A sentence that only one game needs.
    Other(String),
}

/// Refusal codes, each with the sentence that a player reads.
pub type RefusalMessages = &'static [(&'static str, &'static str)];

/// Those that any game can meet. A game adds its own in `Game::REFUSAL_MESSAGES`.
const REFUSAL_MESSAGES: RefusalMessages = &[
    ("name_blank", "Enter your name."),
    ("name_too_long", "That name is too long. Use at most 20 characters."),
    ("code_blank", "Enter the room code."),
    ("code_malformed", "A room code has 4 or 6 characters. You can also paste the invite link."),
    ("unknown_code", "Room not found. Check the code, or ask for a new one."),
    ("room_full", "That room is full."),
    ("too_early", "That was too early. Try again."),
    ("no_seat", "You no longer have a seat there: the room is gone, or its host removed you."),
    ("not_host", "Only the host can do that."),
    ("too_many_rooms", "Your network has made too many rooms. Try again in 10 minutes."),
    ("too_many_guesses", "Your network has tried too many wrong codes. Try again in 10 minutes."),
    ("server_full", "Every room is taken right now. Try again in a few minutes."),
];

impl ClientError {
    pub fn refused(code: &str) -> Self {
        Self::Refused(code.to_owned())
    }

    pub fn from_name_error(error: LineError) -> Self {
        Self::refused(if error == LineError::Blank { "name_blank" } else { "name_too_long" })
    }

    /// A refusal that is among `messages` becomes its sentence.
    pub fn with_messages(self, messages: RefusalMessages) -> Self {
        self.message_among(messages).map_or(self, |sentence| Self::Other(sentence.to_owned()))
    }

    fn message_among(&self, messages: RefusalMessages) -> Option<&'static str> {
        let Self::Refused(code) = self else { return None };
        messages.iter().find(|(known, _)| known == code).map(|(_, sentence)| *sentence)
    }

    /// The game that a code belongs to, when it was typed into another game's form.
    pub fn other_game(&self) -> Option<&str> {
        let Self::Refused(code) = self else { return None };
        code.strip_prefix("code_is_for_")
    }

    /// Whether the same call may well work a moment later.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Unreachable | Self::ServerError(408 | 429 | 500..))
    }
}

impl fmt::Display for ClientError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused(code) => match self.message_among(REFUSAL_MESSAGES) {
                Some(sentence) => out.write_str(sentence),
                None => write!(out, "The server refused that ({code}). Reload the page and try again."),
            },
            Self::Other(sentence) => out.write_str(sentence),
            Self::Unreachable => out.write_str("Can't reach the server. Check your connection and try again."),
            Self::ServerError(status) => write!(out, "The server has a problem (error {status}). Try again shortly."),
            Self::KeyRejected => {
                out.write_str("This site is set up wrongly: the server rejects the key in config.json.")
            }
            Self::NotMigrated => out.write_str("This site's database needs updating. Tell whoever runs the site."),
            Self::Paused => out.write_str("This site's server is paused. Ask whoever runs the site to restore it."),
            Self::OverQuota => out.write_str("This site's server is over its quota. Tell whoever runs the site."),
            Self::NotSupabase => out.write_str(
                "The reply didn't come from the game's server. Sign in to this Wi-Fi, or check the URL in config.json.",
            ),
            Self::Outdated => out.write_str("This page is out of date. Reload it; your seat is kept."),
            Self::Settings(error) => write!(out, "This site is set up wrongly. In config.json, {}.", error.cause()),
        }
    }
}

impl From<CodeError> for ClientError {
    fn from(error: CodeError) -> Self {
        Self::refused(match error {
            CodeError::Blank => "code_blank",
            CodeError::Malformed => "code_malformed",
        })
    }
}
