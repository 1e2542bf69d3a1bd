//! How fast problems arrive, and how fast bots solve them. `./run bench pacing` measures the result.

use super::Difficulty;
use super::setup::{BotLevel, Pace, Settings};
use crate::Rng;
use crate::time::Millis;
use rand::RngExt;

pub(super) type Percent = i64;

/// A value at the start, and at the end of each tenth of a span.
type Curve = [i64; 11];

/// The gap between arrivals over a match.
const STEADY_GAPS: Curve = [55_000, 53_600, 52_200, 50_800, 49_400, 48_000, 47_400, 46_800, 46_200, 45_600, 45_000];
const FRANTIC_GAPS: Curve = [60_000, 47_000, 38_000, 32_500, 29_500, 28_500, 28_000, 27_500, 27_000, 26_500, 26_000];
/// A bot's times in percent of a Standard bot's, from the quickest bot to the slowest. Slow bots all overflow at
/// about the same time, so fewer Mixed ones are slow than quick.
const MIXED_SLOWNESS: Curve = [100, 135, 175, 220, 265, 310, 365, 420, 475, 535, 600];
const ROOKIE_SLOWNESS: Curve = [200, 270, 340, 410, 480, 550, 620, 690, 760, 830, 900];
const BOT_FAILURE_PERCENT: u32 = 20;
/// After a failed submit, a bot's next one takes the usual time divided by this.
pub(super) const BOT_RETRY_DIVISOR: Millis = 3;

fn value_at(curve: Curve, position: i64, span: i64) -> i64 {
    let tenths = position.clamp(0, span - 1) * 10;
    let (from, to) = (curve[(tenths / span) as usize], curve[(tenths / span) as usize + 1]);
    from + (to - from) * (tenths % span) / span
}

pub(super) fn arrival_gap(now: Millis, settings: Settings, rng: &mut Rng) -> Millis {
    // Jitter spreads the arrivals, so that knockouts don't come in waves.
    let (gaps, jitter_percent) = match settings.pace {
        Pace::Steady => (STEADY_GAPS, 20),
        Pace::Frantic => (FRANTIC_GAPS, 10),
    };
    let gap = value_at(gaps, now, settings.length());
    let jitter = gap * jitter_percent / 100;
    gap + rng.random_range(-jitter..=jitter)
}

/// One bot's times, in percent of a Standard bot's.
pub(super) fn bot_slowness(level: BotLevel, rng: &mut Rng) -> Percent {
    match level {
        // It draws nothing, so that version 1's matches replay as they were.
        BotLevel::Standard => 100,
        BotLevel::Mixed => value_at(MIXED_SLOWNESS, rng.random_range(0..1_000), 1_000),
        BotLevel::Rookie => value_at(ROOKIE_SLOWNESS, rng.random_range(0..1_000), 1_000),
    }
}

pub(super) fn bot_time(difficulty: Difficulty, slowness: Percent, rng: &mut Rng) -> Millis {
    let standard: Millis = rng.random_range(match difficulty {
        Difficulty::Garbage => 10_000..=25_000,
        Difficulty::Easy => 30_000..=60_000,
        Difficulty::Medium => 45_000..=90_000,
        Difficulty::Hard => 60_000..=120_000,
    });
    standard * slowness / 100
}

pub(super) fn bot_fails(rng: &mut Rng) -> bool {
    rng.random_range(0..100) < BOT_FAILURE_PERCENT
}
