//! All that is fixed when a match starts.

use super::Difficulty;
use crate::group::SeatNumber;
use crate::name::numbered_if_taken;
use crate::time::{Millis, ServerTime};
use serde::{Deserialize, Serialize};

/// Raise it with any change that makes a log play out differently.
pub const RULES_VERSION: u32 = 1;
pub const MAX_PLAYERS: usize = 99;
pub const MINUTES: [u8; 4] = [10, 8, 6, 2];
pub const STACK_LIMITS: std::ops::RangeInclusive<u8> = 5..=20;

const BOT_ADJECTIVES: [&str; 7] = ["lazy", "async", "greedy", "nested", "stale", "frozen", "rogue"];
const BOT_NOUNS: [&str; 15] = [
    "lambda", "tuple", "regex", "mutex", "heap", "cron", "pickle", "socket", "daemon", "cache", "thread", "bisect",
    "yield", "dict", "kernel",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mix {
    Moderate,
    Beginner,
    Competitive,
}

impl Mix {
    pub const ALL: [Self; 3] = [Self::Moderate, Self::Beginner, Self::Competitive];

    pub fn name(self) -> &'static str {
        ["Moderate", "Beginner", "Competitive"][self as usize]
    }

    /// Of easy, medium and hard problems.
    pub fn percentages(self) -> [usize; 3] {
        [[40, 40, 20], [70, 25, 5], [20, 40, 40]][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub minutes: u8,
    pub mix: Mix,
    pub is_intense: bool,
    pub stack_limit: u8,
    /// People take the place of bots in a full match.
    pub bots: u8,
}

impl Settings {
    pub fn length(self) -> Millis {
        Millis::from(self.minutes) * 60_000
    }

    pub fn bots_beside(self, people: usize) -> usize {
        usize::from(self.bots).min(MAX_PLAYERS.saturating_sub(people))
    }
}

/// A problem's id and title.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedProblem(pub String, pub String, pub Difficulty);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u32,
    pub starts_at: ServerTime,
    pub settings: Settings,
    /// They are the first players, and the bots follow.
    pub people: Vec<(SeatNumber, String)>,
    pub problems: Vec<ListedProblem>,
}

impl Setup {
    pub fn players(&self) -> usize {
        self.people.len() + self.settings.bots_beside(self.people.len())
    }

    pub fn player_in(&self, seat: SeatNumber) -> Option<usize> {
        self.people.iter().position(|(number, _)| *number == seat)
    }

    pub fn name_of(&self, player: usize) -> String {
        if let Some((_, name)) = self.people.get(player) {
            return name.clone();
        }
        // The two lengths have no common factor, so 105 bots in a row all differ.
        let place = player + (self.seed % 105) as usize;
        let name = [BOT_ADJECTIVES[place % BOT_ADJECTIVES.len()], BOT_NOUNS[place % BOT_NOUNS.len()]].join("_");
        numbered_if_taken(&name, self.people.iter().map(|(_, name)| name.as_str()))
    }

    /// Whether a match can be played from it.
    pub fn is_valid(&self) -> bool {
        let has_problems_of = |wanted| self.problems.iter().any(|ListedProblem(.., difficulty)| *difficulty == wanted);
        (2..=MAX_PLAYERS).contains(&self.players())
            && self.settings.minutes > 0
            && self.problems.len() <= u16::MAX.into()
            && Difficulty::ALL.into_iter().all(has_problems_of)
    }
}
