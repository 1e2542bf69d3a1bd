//! What both players may see of a duel, as the referee's `duel_snapshot` writes it.

use super::options::Options;
use crate::name::numbered_if_taken;
use crate::round::{Attempt, Round};
use crate::time::ServerTime;
use crate::version::Version;
use serde::{Deserialize, Serialize};

/// A seat at the duel: `player_slot` 1 or 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> Self {
        side as Self + 1
    }
}

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(slot: u8) -> Result<Self, Self::Error> {
        match slot {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            _ => Err("a slot is 1 or 2"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub id: String,
    pub version: Version,
    /// None once the code has gone back to the pool.
    pub code: Option<String>,
    /// When a call would next change something by itself: release a puzzle or settle a round.
    pub due_at: Option<ServerTime>,
    pub players: Vec<Player>,
    /// The round in play or the one to come. None before the countdown and after the last round.
    pub round: Option<Round>,
    pub results: Vec<RoundResult>,
    /// When the newest result appeared.
    pub settled_at: Option<ServerTime>,
    #[serde(default)]
    pub options: Options,
    /// Those in play, in no order that tells of the rounds.
    #[serde(default)]
    pub kinds: Vec<String>,
    /// See `private.hide_from_release_2` for the other name.
    #[serde(alias = "new_is_rematch")]
    pub is_rematch: bool,
    pub rematch_id: Option<String>,
    /// Each slot's wins in the run of rematches that led to this duel.
    #[serde(default)]
    pub earlier_wins: [u32; 2],
    pub last_result: Option<LastResult>,
    /// Where "Play something else" has seated both players.
    pub group_room: Option<GroupRoom>,
}

/// How the duel before a rematch ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastResult {
    pub totals: [u32; 2],
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroupRoom {
    pub id: String,
    pub game: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub left: bool,
    /// Has pressed "Next round" for the round to come.
    pub ready: bool,
    /// Has answered the round in play.
    pub answered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    pub kind: String,
    pub solution: String,
    /// The puzzle and every right answer, for a challenge link. Release 1's referee sends neither.
    #[serde(default)]
    pub prompt: String,
    #[serde(default)]
    pub answers: Vec<String>,
    /// In slot order.
    pub attempts: Vec<Option<Attempt>>,
}

impl Snapshot {
    pub fn player(&self, side: Side) -> Option<&Player> {
        self.players.get(side as usize)
    }

    pub fn name(&self, side: Side) -> Option<String> {
        let earlier = self.players.iter().take(side as usize).map(|player| player.name.as_str());
        self.player(side).map(|player| numbered_if_taken(&player.name, earlier))
    }
}

impl RoundResult {
    pub fn attempt(&self, side: Side) -> Option<&Attempt> {
        self.attempts.get(side as usize)?.as_ref()
    }
}
