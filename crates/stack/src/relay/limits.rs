//! When the real server drops a broadcast: while its stream from the database starts, and over the plan's rate.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const RATE_WINDOW: Duration = Duration::from_secs(60);
/// With no client for this long, the real server stops its stream.
const STREAM_IDLE_TIME: Duration = Duration::from_secs(600);

#[derive(Clone, Copy, Debug)]
pub struct RealtimeLimits {
    /// From the join that starts the stream until broadcasts flow. The join itself is acknowledged at once.
    pub warm_up: Duration,
    /// Each broadcast counts once, and once more for each socket that gets it.
    pub messages_a_minute: usize,
}

impl RealtimeLimits {
    pub const FREE_PLAN: Self = Self { warm_up: Duration::from_secs(3), messages_a_minute: 100 * 60 };
}

pub(super) struct Limiter {
    limits: RealtimeLimits,
    /// When broadcasts begin to flow, and when a client was last heard from.
    stream: Option<(Instant, Instant)>,
    billed: VecDeque<Instant>,
}

impl Limiter {
    pub fn new(limits: RealtimeLimits) -> Self {
        Self { limits, stream: None, billed: VecDeque::new() }
    }

    /// Call it for each frame from a client that has joined a channel.
    pub fn keep_streaming(&mut self, now: Instant) {
        let running = self.stream.filter(|&(_, heard_at)| now - heard_at < STREAM_IDLE_TIME);
        self.stream = Some((running.map_or(now + self.limits.warm_up, |(flows_at, _)| flows_at), now));
    }

    pub fn is_streaming(&self, now: Instant) -> bool {
        self.stream.is_some_and(|(flows_at, _)| now >= flows_at)
    }

    /// Counts one message, unless the last minute already holds as many as the plan allows.
    pub fn try_bill(&mut self, now: Instant) -> bool {
        while self.billed.pop_front_if(|billed_at| now - *billed_at >= RATE_WINDOW).is_some() {}
        let is_allowed = self.billed.len() < self.limits.messages_a_minute;
        self.billed.extend(is_allowed.then_some(now));
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn broadcasts_flow_three_seconds_after_the_first_join_and_again_after_ten_idle_minutes() {
        let (mut limiter, start) = (Limiter::new(RealtimeLimits::FREE_PLAN), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        assert!(!limiter.is_streaming(at(9)));
        for (joined, flows) in [(10, 13), (700, 703)] {
            limiter.keep_streaming(at(joined));
            limiter.keep_streaming(at(joined + 2));
            assert_eq!([flows - 1, flows].map(|second| limiter.is_streaming(at(second))), [false, true]);
        }
    }

    #[test]
    fn the_rate_is_an_average_over_a_minute() {
        let (mut limiter, start) = (Limiter::new(RealtimeLimits::FREE_PLAN), Instant::now());
        assert_eq!((0..7_000).filter(|_| limiter.try_bill(start)).count(), 6_000);
        assert_eq!([59, 60].map(|seconds| limiter.try_bill(start + Duration::from_secs(seconds))), [false, true]);
    }
}
