//! Every error that a player can meet. src/language/errors.rs words them.

use crate::refusal::Refusal;
use crate::settings::SettingsError;
use duelz_rules::code::CodeError;
use duelz_rules::race::picture::PictureError;
use duelz_rules::text::LineError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientError {
    /// By the referee, or by the same check made on the device.
    Refused(Refusal),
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
    Picture(PictureError),
    /// The last file could not be used, and no other picture was chosen.
    NoPicture,
    UploadTimedOut,
    UploadRefused(u16),
}

impl From<Refusal> for ClientError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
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
        *self == Self::Refused(wanted)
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
