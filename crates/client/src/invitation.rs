//! What an invitation says about its room, before a seat is taken.

use crate::call::Call;
use duelz_rules::code::RoomCode;
use duelz_rules::duel::options::Options;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Invitation {
    pub game: String,
    pub count: usize,
    /// The first few, with the host first. A locked room gives none.
    pub names: Vec<String>,
    /// A duel's.
    pub options: Option<Options>,
}

pub fn look_up(code: &RoomCode) -> Call {
    Call::to("look_up_room").with("code", code.as_str())
}
