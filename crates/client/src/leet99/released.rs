//! The lobby's controls as releases 1 and 2 stored them in an outbox. They are requests now.

use crate::call::Call;
use crate::group;
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::setup::Settings;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReleasedAction {
    SetReady(bool),
    SetSettings(Settings),
    Remove(SeatNumber),
    Start,
    BackToLobby,
}

impl ReleasedAction {
    pub(super) fn call(&self, match_number: u32) -> Call {
        match self {
            Self::SetReady(is_ready) => super::set_ready(*is_ready),
            Self::SetSettings(settings) => Call::to("choose_leet99_settings")
                .with("minutes", settings.minutes)
                .with("mix", settings.mix)
                .with("is_intense", settings.is_intense)
                .with("stack_limit", settings.stack_limit)
                .with("bots", settings.bots)
                .with("pace", settings.pace)
                .with("bot_level", settings.bot_level),
            Self::Remove(seat) => group::remove(*seat),
            Self::Start => super::start_match(match_number),
            Self::BackToLobby => super::end_match(match_number),
        }
    }
}
