//! All that is fixed when a match starts.

use super::Difficulty;
use crate::group::SeatNumber;
use crate::name::numbered_if_taken;
use crate::ranking::PlayerIndex;
use crate::time::{Millis, ServerTime};
use serde::{Deserialize, Serialize};

/// What a new room plays by. docs/extending.md says when and how to raise it.
pub const RULES_VERSION: u32 = 3;
/// It added the pace and bot settings, the easy openers, and a free Skip and Hint.
pub const VERSION_2: u32 = 2;
/// It added the host's set, "Same problems for all", "No attacks" and first steps.
pub const VERSION_3: u32 = 3;
pub const MAX_PLAYERS: usize = 99;
pub const MINUTES: [u8; 4] = [10, 8, 6, 2];
/// Offered too with "No attacks".
pub const LONG_MINUTES: [u8; 2] = [45, 20];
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

    /// Of easy, medium and hard problems.
    pub fn percentages(self) -> [usize; 3] {
        [[40, 40, 20], [70, 25, 5], [20, 40, 40]][self as usize]
    }
}

/// How fast problems arrive. The default is what version 1 plays, whose settings don't name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Steady,
    #[default]
    Frantic,
}

impl Pace {
    pub const ALL: [Self; 2] = [Self::Steady, Self::Frantic];
}

/// How fast bots solve. The default is what version 1 plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BotLevel {
    #[default]
    Standard,
    Mixed,
    Rookie,
}

impl BotLevel {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Mixed, Self::Rookie];

    /// The pace of "Play against bots" at this level.
    pub fn pace(self) -> Pace {
        if self == Self::Standard { Pace::Frantic } else { Pace::Steady }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub minutes: u8,
    pub mix: Mix,
    pub is_intense: bool,
    pub stack_limit: u8,
    /// People take the place of bots in a full match.
    pub bots: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: Pace,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot_level: BotLevel,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_same_for_all: bool,
    /// "No attacks": nothing arrives either, and people work through the set once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_peaceful: bool,
    /// The setup lists problems that the host picked, in their order. The referee sets this and the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_picked: bool,
    /// The host sits out, and can read the players' code.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shows_code: bool,
}

impl Settings {
    pub fn length(self) -> Millis {
        Millis::from(self.minutes) * 60_000
    }

    pub fn bots_beside(self, people: usize) -> usize {
        usize::from(self.bots).min(MAX_PLAYERS.saturating_sub(people))
    }
}

/// The referee sends it as a list of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedProblem {
    pub id: String,
    pub title: String,
    pub difficulty: Difficulty,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_first_step: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The room's version of the rules. The referee sends it beside the setup, not in it.
    #[serde(skip)]
    pub rules: u32,
    pub seed: u32,
    pub starts_at: ServerTime,
    pub settings: Settings,
    /// They are the first players, and the bots follow.
    pub people: Vec<(SeatNumber, String)>,
    pub problems: Vec<ListedProblem>,
}

impl Setup {
    pub fn player_count(&self) -> usize {
        self.people.len() + self.settings.bots_beside(self.people.len())
    }

    pub fn player_in(&self, seat: SeatNumber) -> Option<PlayerIndex> {
        self.people.iter().position(|(number, _)| *number == seat).map(PlayerIndex)
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerIndex> + use<> {
        (0..self.player_count()).map(PlayerIndex)
    }

    /// None for a bot.
    pub fn seat_of(&self, player: PlayerIndex) -> Option<SeatNumber> {
        self.people.get(player.0).map(|(seat, _)| *seat)
    }

    pub fn is_bot(&self, player: PlayerIndex) -> bool {
        self.seat_of(player).is_none()
    }

    pub fn name_of(&self, player: PlayerIndex) -> String {
        if let Some((_, name)) = self.people.get(player.0) {
            return numbered_if_taken(name, self.people[..player.0].iter().map(|(_, name)| name.as_str()));
        }
        // The two lengths have no common factor, so 105 bots in a row all differ.
        let place = player.0 + (self.seed % 105) as usize;
        let name = [BOT_ADJECTIVES[place % BOT_ADJECTIVES.len()], BOT_NOUNS[place % BOT_NOUNS.len()]].join("_");
        numbered_if_taken(&name, self.people.iter().map(|(_, name)| name.as_str()))
    }

    /// Whether a match can be played from it.
    pub fn is_valid(&self) -> bool {
        let has_problems_of = |wanted| self.problems.iter().any(|problem| problem.difficulty == wanted);
        let [garbage, real @ ..] = Difficulty::ALL.map(has_problems_of);
        let has_problems = garbage && if self.rules >= VERSION_3 { real.contains(&true) } else { real == [true; 3] };
        (2..=MAX_PLAYERS).contains(&self.player_count())
            && self.settings.minutes > 0
            && self.problems.len() <= u16::MAX.into()
            && has_problems
    }
}
