//! The host's controls as releases 1 and 2 stored them in an outbox. They are requests now.

use crate::call::Call;
use crate::group;
use duelz_rules::group::SeatNumber;
use duelz_rules::version::Version;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReleasedAction {
    SetPuzzle(usize, Option<String>),
    SetGuide(bool),
    Remove(SeatNumber),
    Start,
    End,
    Again,
}

impl ReleasedAction {
    pub(super) fn call(&self, race: u32, since: Version) -> Call {
        match self {
            Self::SetPuzzle(side, picture) => {
                super::choose_puzzle(race, *side, picture.as_deref()).with("since", since)
            }
            Self::SetGuide(shown) => {
                Call::to("set_race_guide").with("since", since).with("race", race).with("shown", shown)
            }
            Self::Remove(seat) => group::remove(*seat).with("since", since),
            Self::Start => super::start(race),
            Self::End => super::end(race),
            Self::Again => super::race_again(race),
        }
    }
}
