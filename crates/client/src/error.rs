//! Every error that a player can meet, and the message that they read.

use crate::refusal::{Refusal, RefusalMessages};
use crate::settings::SettingsError;
use duelz_rules::code::CodeError;
use duelz_rules::text::LineError;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientError {
    /// By the referee, or by the same check made on the device.
    Refused {
        refusal: Refusal,
        message: Option<&'static str>,
    },
    /// The code of a refusal that is newer than this page.
    UnknownRefusal(String),
    BlankCode,
    MalformedCode {
        is_duels: bool,
    },
    Unreachable,
    /// The site's own files load, so the player's connection is not at fault.
    ServerSilent,
    ReadOnly,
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

impl From<Refusal> for ClientError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused { refusal, message: refusal.message() }
    }
}

impl ClientError {
    pub fn from_refusal_code(code: &str) -> Self {
        code.parse::<Refusal>().map_or_else(|_| Self::UnknownRefusal(code.to_owned()), Self::from)
    }

    pub fn from_name_error(error: LineError) -> Self {
        match error {
            LineError::Blank => Refusal::NameBlank.into(),
            LineError::TooLong => Refusal::NameTooLong.into(),
        }
    }

    pub fn from_code_error(error: CodeError, is_duels: bool) -> Self {
        match error {
            CodeError::Blank => Self::BlankCode,
            CodeError::Malformed => Self::MalformedCode { is_duels },
        }
    }

    pub fn is(&self, wanted: Refusal) -> bool {
        matches!(self, Self::Refused { refusal, .. } if *refusal == wanted)
    }

    /// Gives a refusal the message that `messages` has for it, if any.
    pub fn with_messages(self, messages: RefusalMessages) -> Self {
        match messages.iter().find(|(refusal, _)| self.is(*refusal)) {
            Some(&(refusal, message)) => Self::Refused { refusal, message: Some(message) },
            None => self,
        }
    }

    /// Whether any reply from the referee shows that it is over.
    pub fn is_about_network(&self) -> bool {
        matches!(self, Self::Unreachable | Self::ServerSilent)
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
            Self::Refused { refusal, .. } => write_unexplained(out, refusal.code()),
            Self::UnknownRefusal(code) => write_unexplained(out, code),
            Self::BlankCode => out.write_str("Enter the room code."),
            Self::MalformedCode { is_duels } => {
                let shape = if *is_duels { "4 letters" } else { "6 characters" };
                write!(out, "A room code has {shape}. You can also paste the invite link.")
            }
            Self::Picture(reason) => out.write_str(reason),
            Self::Unreachable => out.write_str("Can't reach the server. Check your connection and try again."),
            Self::ServerSilent => out.write_str(
                "Can't reach the server, though you are online. It may be paused: tell whoever runs the site.",
            ),
            Self::ReadOnly => out.write_str("This site's database is full or read-only. Tell whoever runs the site."),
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

fn write_unexplained(out: &mut fmt::Formatter, code: &str) -> fmt::Result {
    write!(out, "The server refused that ({code}). Reload the page and try again.")
}
