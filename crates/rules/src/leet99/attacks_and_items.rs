//! What players do to each other, and what they can buy. docs/leet99.md has the same tables.

use super::Difficulty;
use crate::time::Millis;

pub const IMMUNITY: Millis = 5_000;
/// How long a hit counts for the Attackers mode, and towards a knockout.
pub const RECENT_HIT_TIME: Millis = 20_000;
pub const LIMITER_TIME: Millis = 30_000;
pub const LIMITER_COOLDOWN: Millis = 60_000;
/// Every this many solves in a row, the attack is a Memory Leak.
pub const STREAK_LENGTH: u32 = 3;
/// Each problem has this many.
pub const MAX_HINTS: usize = 2;

impl Difficulty {
    pub fn points(self) -> u32 {
        match self {
            Self::Garbage => 0,
            Self::Easy => 5,
            Self::Medium => 10,
            Self::Hard => 20,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    GarbageDrop,
    Flashbang,
    VimLock,
    Ddos,
    MemoryLeak,
}

impl Attack {
    pub fn name(self) -> &'static str {
        match self {
            Self::GarbageDrop => "Garbage Drop",
            Self::Flashbang => "Flashbang",
            Self::VimLock => "Vim Lock",
            Self::Ddos => "DDOS",
            Self::MemoryLeak => "Memory Leak",
        }
    }

    pub fn effect(self) -> &'static str {
        match self {
            Self::GarbageDrop => "a chore lands on the stack",
            Self::Flashbang => "the screen goes white",
            Self::VimLock => "the editor takes Vim keys",
            Self::Ddos => "Run is blocked, but Submit works",
            Self::MemoryLeak => "problems arrive twice as often",
        }
    }

    /// At low intensity. None for the one attack that is no debuff.
    pub fn duration(self) -> Option<Millis> {
        match self {
            Self::GarbageDrop => None,
            Self::Flashbang => Some(25_000),
            Self::VimLock | Self::Ddos => Some(12_000),
            Self::MemoryLeak => Some(30_000),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Targeting {
    #[default]
    Random,
    Attackers,
    TopScore,
    NearDeath,
}

/// How one choice of a menu is logged, named and explained.
pub struct Label {
    pub id: &'static str,
    pub name: &'static str,
    pub effect: &'static str,
}

impl Targeting {
    pub const ALL: [Self; 4] = [Self::Random, Self::Attackers, Self::TopScore, Self::NearDeath];

    pub fn label(self) -> Label {
        let (id, name, effect) = match self {
            Self::Random => ("random", "Random", "Anyone still alive"),
            Self::Attackers => ("attackers", "Attackers", "Whoever hit you in the last 20 s, else anyone"),
            Self::TopScore => ("top_score", "Top Score", "The leader"),
            Self::NearDeath => ("near_death", "Near Death", "The largest stack"),
        };
        Label { id, name, effect }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    ClearDebuff,
    MemoryDefrag,
    SkipProblem,
    RateLimiter,
    Hint,
}

impl Item {
    pub const ALL: [Self; 5] =
        [Self::ClearDebuff, Self::MemoryDefrag, Self::SkipProblem, Self::RateLimiter, Self::Hint];

    pub fn label(self) -> Label {
        let (id, name, effect) = match self {
            Self::ClearDebuff => ("clear_debuff", "Clear Debuff", "Ends your debuff and starts immunity"),
            Self::MemoryDefrag => ("memory_defrag", "Memory Defrag", "Removes stacked garbage"),
            Self::SkipProblem => ("skip_problem", "Skip Problem", "Discards the open problem, and your streak"),
            Self::RateLimiter => ("rate_limiter", "Rate Limiter", "Arrivals half as often for 30 s; once in 60 s"),
            Self::Hint => ("hint", "Hint", "Shows the problem's next hint"),
        };
        Label { id, name, effect }
    }

    /// A player's first Skip and first Hint may be free: see `Player::price_of`.
    pub fn cost(self) -> u32 {
        match self {
            Self::SkipProblem | Self::Hint => 5,
            Self::ClearDebuff | Self::MemoryDefrag | Self::RateLimiter => 10,
        }
    }
}
