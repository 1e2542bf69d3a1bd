//! What a party's host can choose, as `private.party_options` names it. Each default is release 2's game.

use serde::{Deserialize, Serialize};

pub const LENGTHS: [u8; 4] = [3, 6, 10, 15];
pub const SECONDS: [u8; 3] = [15, 30, 60];
pub const USUAL_SECONDS: u8 = 30;

pub(super) fn usual_seconds() -> u8 {
    USUAL_SECONDS
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kinds {
    #[default]
    Classic,
    Everything,
    NoWords,
    /// One or more ids.
    #[serde(untagged)]
    Ticked(Vec<String>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelChoice {
    Easy,
    #[default]
    Normal,
    Hard,
    /// From Easy to Hard, a third of the rounds each.
    Rising,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    #[default]
    Speed,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    Auto,
    Host,
}
