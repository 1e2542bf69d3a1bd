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

impl Refusal {
    pub fn code(self) -> &'static str {
        self.into()
    }
}

/// The game that a room is on, if that is what `code` says. It is a direction to follow, and no error.
pub fn other_game(code: &str) -> Option<&str> {
    code.strip_prefix(OTHER_GAME)
}
