//! The reasons that the referee gives for not doing what a call asks. docs/api.md says what each means, and a
//! test holds this list to the SQL's.

use strum::{EnumIter, EnumString, IntoStaticStr};

/// What a refusal's code starts with when it names the game that a room is on.
const OTHER_GAME: &str = "code_is_for_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    BadToken,
    NameBlank,
    NameTooLong,
    NameTaken,
    UnknownCode,
    RoomFull,
    RoomLocked,
    TooManyScreens,
    BadGame,
    GameUnderWay,
    TooManyPlayers,
    BadHost,
    SeatInUse,
    NoSuchPlayer,
    OnlyStandingIn,
    NoSeat,
    BadRound,
    AnswerBlank,
    AnswerTooLong,
    TooEarly,
    TooLate,
    OpponentLeft,
    NotHost,
    NotPlaying,
    BadSize,
    BadPicture,
    BadMove,
    OutOfOrder,
    TooManyPictures,
    BadSettings,
    TooFewPlayers,
    SetTooSmall,
    BadAction,
    ChatBlank,
    ChatTooLong,
    ChatOff,
    TooFast,
    TooManyActions,
    StillPlaying,
    NotWatched,
    SourceTooLong,
    UnknownProblem,
    ProblemChanged,
    OutputsTooLong,
    TooManySubmits,
    TooManyRooms,
    TooManyOpenRooms,
    TooMuchStored,
    TooManyGuesses,
    ServerFull,
}

/// A game's own wording for some refusals.
pub type RefusalMessages = &'static [(Refusal, &'static str)];

impl Refusal {
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// What a player reads in any game. None for one that a page of ours never earns, or that each game words itself.
    pub fn message(self) -> Option<&'static str> {
        Some(match self {
            Self::NameBlank => "Enter your name.",
            Self::NameTooLong => "That name is too long. Use at most 20 characters.",
            Self::AnswerBlank => "Type an answer first.",
            Self::AnswerTooLong => "That answer is too long. Use at most 64 characters.",
            Self::UnknownCode => "Room not found. Check the code, or ask for a new one.",
            Self::RoomFull => "That room is full.",
            Self::RoomLocked => "The host has locked that room. Ask them to unlock it.",
            Self::TooManyScreens => "That room already has 3 big screens.",
            Self::GameUnderWay => "A game is under way. Choose the next one when it has ended.",
            Self::TooManyPlayers => "That game is for at most 50 players, and this room has more. Some can sit out.",
            Self::BadHost => "That player is away, so they can't host.",
            Self::NoSuchPlayer => "That player is no longer in the room.",
            Self::SeatInUse => "The player in that seat is back.",
            Self::OnlyStandingIn => "You are standing in for the host, and only they can do that.",
            Self::TooEarly => "That was too early. Try again.",
            Self::NoSeat => "You no longer have a seat there: the room is gone, or its host removed you.",
            Self::NotHost => "Only the host can do that.",
            Self::TooManyRooms => "Your network has made too many rooms. Try again in 10 minutes.",
            Self::TooManyOpenRooms => "Your network has too many rooms open. Close one, or try again later.",
            Self::TooMuchStored => {
                "Your network has played more than this site can store in a day. Try again tomorrow."
            }
            Self::TooManyGuesses => "Your network has tried too many wrong codes. Try again in 10 minutes.",
            Self::ServerFull => "Every room is taken right now. Try again in a few minutes.",
            _ => return None,
        })
    }
}

/// The game that a room is on, if that is what `code` says. It is a direction to follow, and no error.
pub fn other_game(code: &str) -> Option<&str> {
    code.strip_prefix(OTHER_GAME)
}
