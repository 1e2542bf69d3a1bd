//! Every error that a player can meet, and the message that they read.

use crate::settings::SettingsError;
use duelz_rules::code::CodeError;
use duelz_rules::text::LineError;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientError {
    /// `code` is one of docs/api.md's refusals, or a check made on the device in the same style.
    /// It is text and not an enum so that a game can add its own, and an old page can meet a new one.
    Refused {
        code: String,
        message: Option<&'static str>,
    },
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
    /// A picture could not be prepared or uploaded, for this reason.
    Picture(String),
}

/// Refusal codes, each with the message that a player reads.
pub type RefusalMessages = &'static [(&'static str, &'static str)];

/// Those that any game can meet. A game adds its own in `Game::REFUSAL_MESSAGES`.
pub const REFUSAL_MESSAGES: RefusalMessages = &[
    ("name_blank", "Enter your name."),
    ("name_too_long", "That name is too long. Use at most 20 characters."),
    ("code_blank", "Enter the room code."),
    ("code_malformed", "A room code has 6 characters. You can also paste the invite link."),
    ("answer_blank", "Type an answer first."),
    ("answer_too_long", "That answer is too long. Use at most 64 characters."),
    ("unknown_code", "Room not found. Check the code, or ask for a new one."),
    ("room_full", "That room is full."),
    ("room_locked", "The host has locked that room. Ask them to unlock it."),
    ("too_many_screens", "That room already has 3 big screens."),
    ("game_under_way", "A game is under way. Choose the next one when it has ended."),
    ("too_many_players", "That game is for at most 50 players, and this room has more. Some can sit out."),
    ("bad_host", "That player is away, so they can't host."),
    ("too_early", "That was too early. Try again."),
    ("no_seat", "You no longer have a seat there: the room is gone, or its host removed you."),
    ("not_host", "Only the host can do that."),
    ("too_many_rooms", "Your network has made too many rooms. Try again in 10 minutes."),
    ("too_many_open_rooms", "Your network has too many rooms open. Close one, or try again later."),
    ("too_much_stored", "Your network has played more than this site can store in a day. Try again tomorrow."),
    ("too_many_guesses", "Your network has tried too many wrong codes. Try again in 10 minutes."),
    ("server_full", "Every room is taken right now. Try again in a few minutes."),
];

impl ClientError {
    pub fn refused(code: &str) -> Self {
        Self::Refused { code: code.to_owned(), message: None }.with_messages(REFUSAL_MESSAGES)
    }

    pub fn refusal_code(&self) -> Option<&str> {
        if let Self::Refused { code, .. } = self { Some(code) } else { None }
    }

    pub fn from_name_error(error: LineError) -> Self {
        Self::refused(if error == LineError::Blank { "name_blank" } else { "name_too_long" })
    }

    /// Gives a refusal the message that `messages` has for it, if any.
    pub fn with_messages(mut self, messages: RefusalMessages) -> Self {
        if let Self::Refused { code, message } = &mut self {
            *message = messages.iter().find(|(known, _)| known == code).map(|(_, found)| *found).or(*message);
        }
        self
    }

    pub fn for_game(game: &str) -> Self {
        Self::refused(&format!("code_is_for_{game}"))
    }

    /// The game that a room is on, when it is not this page's.
    pub fn other_game(&self) -> Option<&str> {
        self.refusal_code()?.strip_prefix("code_is_for_")
    }

    /// Whether the same call may well work a moment later.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Unreachable | Self::ServerError(408 | 429 | 500..))
    }
}

impl fmt::Display for ClientError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Refused { message: Some(message), .. } => out.write_str(message),
            Self::Refused { code, .. } => {
                write!(out, "The server refused that ({code}). Reload the page and try again.")
            }
            Self::Picture(reason) => out.write_str(reason),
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
