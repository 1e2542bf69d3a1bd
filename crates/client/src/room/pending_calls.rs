//! Calls that have no reply yet, and whether they show that we are offline.
//!
//! A slow call is never waited for: another is sent beside it, and the first reply counts.

use crate::error::ClientError;
use duelz_rules::time::{DeviceTime, Millis};

/// Of heartbeats, and of other calls. Together they fit a browser's six connections to a host.
const MAX_UNDER_WAY: usize = 3;
/// The oldest call is not cancelled for this long, so that even a very slow link gets one through.
const MIN_WAIT_FOR_OLDEST: Millis = 10_000;
const OFFLINE_AFTER: Millis = 2_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Heartbeat,
    /// Entering, or an action. Every attempt at one step has the same number.
    Step(u32),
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
    under_way: Vec<CallId>,
    unanswered_since: Option<DeviceTime>,
    last_failure: Option<ClientError>,
    /// The start of the present run of replies.
    pub online_since: DeviceTime,
}

impl PendingCalls {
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
        (call_id, abandoned)
    }

    pub fn finish(&mut self, call_id: CallId, failure: Option<ClientError>, now: DeviceTime) {
        self.under_way.retain(|&other| other != call_id);
        if failure.is_none() {
            if self.connection_error(now).is_some() {
                self.online_since = now;
            }
            self.unanswered_since = None;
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
