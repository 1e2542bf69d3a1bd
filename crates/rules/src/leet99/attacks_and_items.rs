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

impl Targeting {
    pub const ALL: [Self; 4] = [Self::Random, Self::Attackers, Self::TopScore, Self::NearDeath];

    /// As in the match's log.
    pub fn id(self) -> &'static str {
        ["random", "attackers", "top_score", "near_death"][self as usize]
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

    /// As in the match's log.
    pub fn id(self) -> &'static str {
        ["clear_debuff", "memory_defrag", "skip_problem", "rate_limiter", "hint"][self as usize]
    }

    /// A player's first Skip and first Hint may be free: see `Player::price_of`.
    pub fn cost(self) -> u32 {
        match self {
            Self::SkipProblem | Self::Hint => 5,
            Self::ClearDebuff | Self::MemoryDefrag | Self::RateLimiter => 10,
        }
    }
}
