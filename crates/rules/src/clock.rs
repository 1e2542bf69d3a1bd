//! Estimates the database's clock from round trips.
//!
//! A reply was stamped after its request left and before it came back, which bounds the offset
//! between the clocks on both sides. The estimate is the middle of what all recent replies allow,
//! so it combines the quickest trip out with the quickest trip back, even from different calls.

use crate::time::{DeviceTime, Millis, ServerTime};

/// About 90 s of heartbeats, in which a poor crystal drifts 5 ms.
const SAMPLES_KEPT: usize = 32;
/// Both clocks are read in whole milliseconds.
const ROUNDING: Millis = 1;
/// A smaller correction pauses the clock; a larger one would freeze the game, so it is taken at once.
const MAX_PAUSE: Millis = 5_000;

#[derive(Clone, Copy, Debug)]
struct Offsets {
    lowest: Millis,
    highest: Millis,
}

impl Offsets {
    fn overlap(self, other: Self) -> Option<Self> {
        let lowest = self.lowest.max(other.lowest);
        let highest = self.highest.min(other.highest);
        (lowest <= highest).then_some(Self { lowest, highest })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Clock {
    newest_first: Vec<Offsets>,
    newest_sent: DeviceTime,
    possible: Option<Offsets>,
    floor: ServerTime,
}

impl Clock {
    pub fn record(&mut self, sent: DeviceTime, stamp: ServerTime, received: DeviceTime) {
        let sample = Offsets {
            lowest: (stamp + -ROUNDING).0.saturating_sub(received.0),
            highest: (stamp + ROUNDING).0.saturating_sub(sent.0),
        };
        let contradicts = self.possible.is_some_and(|known| known.overlap(sample).is_none());
        if contradicts && sent < self.newest_sent {
            // This is a late reply to a call that was sent before the device slept.
            return;
        }
        let shown = self.now(received);
        self.newest_sent = self.newest_sent.max(sent);

        // Samples that the new one rules out predate a sleep or a step of either clock.
        let mut possible = sample;
        let mut kept = 0;
        for older in self.newest_first.iter().take(SAMPLES_KEPT - 1) {
            let Some(narrower) = possible.overlap(*older) else { break };
            possible = narrower;
            kept += 1;
        }
        self.newest_first.truncate(kept);
        self.newest_first.insert(0, sample);
        self.possible = Some(possible);

        let correction = shown - (ServerTime(received.0) + self.offset());
        self.floor = if correction <= MAX_PAUSE { shown } else { stamp };
    }

    /// Short of a large correction, never less than an earlier reading, so no timer goes up and no screen goes back.
    pub fn now(&self, device: DeviceTime) -> ServerTime {
        (ServerTime(device.0) + self.offset()).max(self.floor)
    }

    pub fn on_device(&self, instant: ServerTime) -> DeviceTime {
        DeviceTime(instant.0.saturating_sub(self.offset()))
    }

    /// The quickest round trip that recent replies add up to.
    pub fn round_trip(&self) -> Millis {
        self.possible.map_or(0, |known| known.highest.saturating_sub(known.lowest))
    }

    pub fn samples(&self) -> usize {
        self.newest_first.len()
    }

    fn offset(&self) -> Millis {
        self.possible.map_or(0, |known| known.lowest.midpoint(known.highest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OFFSET: Millis = 1_800_000_000_000;

    fn trip(clock: &mut Clock, offset: Millis, sent: Millis, out: Millis, back: Millis) {
        let stamp = ServerTime(offset + sent + out);
        clock.record(DeviceTime(sent), stamp, DeviceTime(sent + out + back));
    }

    #[test]
    fn combines_the_quickest_legs_of_different_trips() {
        let mut clock = Clock::default();
        trip(&mut clock, OFFSET, 0, 10, 400);
        trip(&mut clock, OFFSET, 1_000, 400, 10);
        assert_eq!(clock.now(DeviceTime(5_000)), ServerTime(OFFSET + 5_000));
    }

    #[test]
    fn a_slow_reply_changes_nothing() {
        let mut clock = Clock::default();
        trip(&mut clock, OFFSET, 0, 20, 20);
        trip(&mut clock, OFFSET, 1_000, 20, 3_000);
        assert_eq!(clock.now(DeviceTime(5_000)), ServerTime(OFFSET + 5_000));
    }

    #[test]
    fn one_reply_catches_up_after_a_sleep_and_a_straggler_does_not_undo_it() {
        let mut clock = Clock::default();
        trip(&mut clock, OFFSET, 0, 5, 5);
        trip(&mut clock, OFFSET + 10_000, 1_000, 50, 50);
        trip(&mut clock, OFFSET, 900, 5, 300);
        assert_eq!(clock.now(DeviceTime(2_000)), ServerTime(OFFSET + 12_000));
    }

    #[test]
    fn a_correction_pauses_the_clock_instead_of_turning_it_back() {
        let mut clock = Clock::default();
        trip(&mut clock, OFFSET, 0, 900, 100);
        let before = clock.now(DeviceTime(1_020));
        trip(&mut clock, OFFSET, 1_000, 10, 10);
        assert_eq!(clock.now(DeviceTime(1_030)), before);
        assert_eq!(clock.now(DeviceTime(2_000)), ServerTime(OFFSET + 2_000));
    }

    #[test]
    fn follows_a_server_whose_clock_was_set_back() {
        let mut clock = Clock::default();
        trip(&mut clock, OFFSET, 0, 5, 5);
        trip(&mut clock, OFFSET - 60_000, 1_000, 5, 5);
        assert_eq!(clock.now(DeviceTime(2_000)), ServerTime(OFFSET - 58_000));
    }
}
