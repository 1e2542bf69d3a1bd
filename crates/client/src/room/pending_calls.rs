//! Calls that have no reply yet, and whether they show that we are offline.
//!
//! A call that may be lost is not waited for: another is sent beside it, and the first reply counts.
//! That would feed an overload, so calls are spaced out while replies are slow.

use crate::error::ClientError;
use duelz_rules::time::{DeviceTime, Millis};

/// Heartbeats have this limit, and so do all other calls. Together they fit a browser's six connections to a host.
const MAX_UNDER_WAY: usize = 3;
/// The oldest call is not cancelled for this long, so that even a very slow link gets one through.
const MIN_WAIT_FOR_OLDEST: Millis = 10_000;
/// A reply that is later than the link's best by up to this is taken for ordinary jitter.
const MAX_JITTER: Millis = 200;
/// A link whose best is worse than this was already waiting for a busy server.
const MAX_ROUND_TRIP: Millis = 1_000;
/// With this added to a heartbeat's gap, an opponent still hears from us well within 18 s.
const MAX_BACK_OFF: Millis = 6_000;
const MAX_BACK_OFF_WHILE_OFFLINE: Millis = 3_000;
const OFFLINE_AFTER: Millis = 2_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Heartbeat,
    /// `actions` is how many the call carries. Every attempt at one step has the same number.
    Step {
        number: u32,
        actions: usize,
    },
}

/// Identifies a call. The shell hands it back with the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallId {
    number: u32,
    pub(super) purpose: Purpose,
    pub(super) sent: DeviceTime,
}

#[derive(Debug, Default)]
pub(super) struct PendingCalls {
    calls_sent: u32,
    /// Differs between seats, so that a room's calls don't back off in step.
    seed: u32,
    /// How long the quickest reply and the latest took.
    reply_times: Option<(Millis, Millis)>,
    under_way: Vec<CallId>,
    unanswered_since: Option<DeviceTime>,
    silence_at_last_send: Millis,
    last_failure: Option<ClientError>,
    /// The start of the present run of replies.
    pub online_since: DeviceTime,
}

impl PendingCalls {
    pub fn new(token: &str) -> Self {
        Self { seed: token.bytes().map(u32::from).sum(), ..Self::default() }
    }

    /// What to add to the gap before the next call. It is zero while replies are prompt.
    pub fn back_off(&self) -> Millis {
        let queueing = self.reply_times.map_or(0, |(best, latest)| latest - best.min(MAX_ROUND_TRIP) - MAX_JITTER);
        let offline = ((self.silence_at_last_send - OFFLINE_AFTER) / 8).min(MAX_BACK_OFF_WHILE_OFFLINE);
        let percent = 50 + Millis::from(self.seed.wrapping_add(self.calls_sent).wrapping_mul(2_654_435_761) >> 16) % 51;
        queueing.saturating_mul(4).max(offline).clamp(0, MAX_BACK_OFF) * percent / 100
    }

    /// Also returns an earlier call to give up, if there are too many.
    pub fn send(&mut self, purpose: Purpose, now: DeviceTime) -> (CallId, Option<CallId>) {
        let is_alike = |call_id: &&CallId| (call_id.purpose == Purpose::Heartbeat) == (purpose == Purpose::Heartbeat);
        let alike: Vec<&CallId> = self.under_way.iter().filter(is_alike).collect();
        let abandoned =
            (alike.len() >= MAX_UNDER_WAY).then(|| *alike[usize::from(now - alike[0].sent < MIN_WAIT_FOR_OLDEST)]);
        self.under_way.retain(|&call_id| Some(call_id) != abandoned);

        self.calls_sent += 1;
        let call_id = CallId { number: self.calls_sent, purpose, sent: now };
        self.under_way.push(call_id);
        self.unanswered_since.get_or_insert(now);
        self.silence_at_last_send = self.silence(now);
        (call_id, abandoned)
    }

    pub fn finish(&mut self, call_id: CallId, failure: Option<ClientError>, now: DeviceTime) {
        self.under_way.retain(|&other| other != call_id);
        if failure.is_none() {
            if self.connection_error(now).is_some() {
                self.online_since = now;
            }
            let took = now - call_id.sent;
            self.reply_times = Some((self.reply_times.map_or(took, |(best, _)| best.min(took)), took));
            (self.unanswered_since, self.silence_at_last_send) = (None, 0);
        }
        self.last_failure = failure;
    }

    /// Silence while the page was frozen says nothing about the connection.
    pub fn wake(&mut self, now: DeviceTime) {
        if self.last_failure.is_none() {
            self.unanswered_since = None;
        }
        self.online_since = now;
    }

    pub fn silence(&self, now: DeviceTime) -> Millis {
        self.unanswered_since.map_or(0, |since| now - since)
    }

    pub fn connection_error(&self, now: DeviceTime) -> Option<ClientError> {
        let is_offline = self.silence(now) >= OFFLINE_AFTER;
        is_offline.then(|| self.last_failure.clone().unwrap_or(ClientError::Unreachable))
    }

    /// When we would count as offline if no reply came.
    pub fn connection_error_at(&self) -> Option<DeviceTime> {
        self.unanswered_since.map(|since| since + OFFLINE_AFTER)
    }
}
