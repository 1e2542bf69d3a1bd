//! How often the engine calls.

use super::{Game, Room};
use duelz_rules::time::{DeviceTime, Millis};

const HEARTBEAT_GAP: Millis = 3_000;
/// While offline, or with the socket down.
const DEGRADED_GAP: Millis = 1_000;
/// In a room that has given up its broadcasts. Many such rooms may be calling at once.
const QUIET_GAP: Millis = 1_500;
/// A start is at least 1.5 s ahead. This applies with the socket up too, because it can die without closing.
const IMMINENT_GAP: Millis = 500;
const URGENT_GAP: Millis = 250;
/// Covers the rounding of both clocks, so the call doesn't arrive just too early.
const DUE_MARGIN: Millis = 3;
/// The first retry fits well inside the referee's second of allowance.
const RETRY_GAP: Millis = 300;
const MAX_RETRY_GAP: Millis = 1_500;
/// Outside a game, a page stops calling this long after the player's last touch or the room's last change.
const IDLE_AFTER: Millis = 20 * 60_000;
/// The others' pages were idle too. A heartbeat wakes them, and a start waits this long for that.
const WAKING_TIME: Millis = 2_000;
/// A hidden page slows down after this long, to a pace at which the others still see it as present.
const HIDDEN_SLOWS_AFTER: Millis = 60_000;
const HIDDEN_GAP: Millis = 12_000;

impl<G: Game> Room<G> {
    /// Whether the engine has stopped calling. The socket stays open, and a touch or a broadcast starts it again.
    pub fn is_idle(&self, now: DeviceTime) -> bool {
        self.idle_at().is_some_and(|at| now >= at)
    }

    /// Call it when the player touches the page.
    pub fn note_activity(&mut self, now: DeviceTime) {
        if self.is_idle(now) {
            self.calls.wake(now);
            self.step.send_at = now + WAKING_TIME;
        }
        self.active_at = now;
    }

    pub(super) fn idle_at(&self) -> Option<DeviceTime> {
        let is_waiting = !G::is_under_way(self.state.as_ref()?) && self.outbox.is_empty() && !self.has_requests();
        is_waiting.then_some(self.active_at + IDLE_AFTER)
    }

    pub(super) fn heartbeat_at(&self, now: DeviceTime) -> Option<DeviceTime> {
        let state = self.state.as_ref().filter(|_| !self.is_idle(now))?;
        let Some(last) = self.last_heartbeat else { return Some(now) };
        if !self.visible && self.idle_at().is_some() && last - self.active_at >= HIDDEN_SLOWS_AFTER {
            return Some(last + HIDDEN_GAP);
        }
        let due =
            G::due_at(state).into_iter().chain(self.call_at).min().map(|due| self.clock.on_device(due) + DUE_MARGIN);
        let gap = if self.connection_error(now).is_some() {
            DEGRADED_GAP
        } else if self.calibration_heartbeats > 0 || due.is_some_and(|due| due <= last) {
            URGENT_GAP
        } else if self.visible && G::start_is_imminent(state) {
            IMMINENT_GAP
        } else if self.visible && !self.socket.is_wanted() {
            QUIET_GAP
        } else if self.visible && !self.socket.is_listening() {
            DEGRADED_GAP
        } else {
            HEARTBEAT_GAP
        };
        // On a slow link, asking faster would only cancel calls that were about to be answered.
        let regular = last + gap.max(self.clock.round_trip() / 2).min(HEARTBEAT_GAP) + self.calls.back_off();
        Some(due.filter(|&due| due > last).map_or(regular, |due| due.min(regular)))
    }

    pub(super) fn retry_gap(&self) -> Millis {
        // Before the first reply the link is unknown, and that call also opens the connection.
        let round_trip = if self.clock.samples() == 0 { DEGRADED_GAP } else { self.clock.round_trip() };
        round_trip.saturating_add(RETRY_GAP * Millis::from(self.step.attempts)).min(MAX_RETRY_GAP)
            + self.calls.back_off()
    }
}
