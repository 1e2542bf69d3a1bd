//! How fast problems arrive, and how fast bots solve them. `./run bench pacing` measures the result.

use super::Difficulty;
use crate::Rng;
use crate::time::Millis;
use rand::RngExt;

/// The gap between arrivals at each tenth of a match.
const GAPS: [Millis; 11] = [60_000, 47_000, 38_000, 32_500, 29_500, 28_500, 28_000, 27_500, 27_000, 26_500, 26_000];
/// Spreads the arrivals, so that knockouts don't come in waves.
const JITTER_PERCENT: Millis = 10;
const BOT_FAILURE_PERCENT: u32 = 20;
/// After a failed submit, a bot's next one takes the usual time divided by this.
pub(super) const BOT_RETRY_DIVISOR: Millis = 3;

pub(super) fn arrival_gap(now: Millis, length: Millis, rng: &mut Rng) -> Millis {
    let tenths = now.clamp(0, length - 1) * 10;
    let (from, to) = (GAPS[(tenths / length) as usize], GAPS[(tenths / length) as usize + 1]);
    let gap = from + (to - from) * (tenths % length) / length;
    let jitter = gap * JITTER_PERCENT / 100;
    gap + rng.random_range(-jitter..=jitter)
}

pub(super) fn bot_time(difficulty: Difficulty, rng: &mut Rng) -> Millis {
    rng.random_range(match difficulty {
        Difficulty::Garbage => 10_000..=25_000,
        Difficulty::Easy => 30_000..=60_000,
        Difficulty::Medium => 45_000..=90_000,
        Difficulty::Hard => 60_000..=120_000,
    })
}

pub(super) fn bot_fails(rng: &mut Rng) -> bool {
    rng.random_range(0..100) < BOT_FAILURE_PERCENT
}
