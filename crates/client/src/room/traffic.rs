//! Calls that are under way, and what their fate says about our connection.
//!
//! A slow call is never waited for: another is sent beside it, and the first reply counts.

use crate::problem::Problem;
use duelz_rules::time::{DeviceTime, Millis};

/// Of heartbeats, and of other calls. Together they fit a browser's six connections to a host.
const MOST_UNDER_WAY: usize = 3;
/// The oldest call is spared this long, so that even a very slow link gets one through.
const PATIENCE: Millis = 10_000;
const SILENCE_THAT_MEANS_OFFLINE: Millis = 2_500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Heartbeat,
    /// Entering, or an action. Every attempt at one step has the same number.
    Step(u32),
}

/// Identifies a call. The shell hands it back with the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    number: u32,
    pub(super) purpose: Purpose,
    pub(super) sent: DeviceTime,
}

#[derive(Debug, Default)]
pub(super) struct Traffic {
    calls_sent: u32,
    under_way: Vec<Ticket>,
    unanswered_since: Option<DeviceTime>,
    last_failure: Option<Problem>,
    /// The start of the present run of replies.
    pub online_since: DeviceTime,
}

impl Traffic {
    /// Also returns an earlier call to give up, if there are too many.
    pub fn send(&mut self, purpose: Purpose, now: DeviceTime) -> (Ticket, Option<Ticket>) {
        let is_alike = |ticket: &&Ticket| (ticket.purpose == Purpose::Heartbeat) == (purpose == Purpose::Heartbeat);
        let alike: Vec<&Ticket> = self.under_way.iter().filter(is_alike).collect();
        let abandoned = (alike.len() >= MOST_UNDER_WAY).then(|| *alike[usize::from(now - alike[0].sent < PATIENCE)]);
        self.under_way.retain(|&ticket| Some(ticket) != abandoned);

        self.calls_sent += 1;
        let ticket = Ticket { number: self.calls_sent, purpose, sent: now };
        self.under_way.push(ticket);
        self.unanswered_since.get_or_insert(now);
        (ticket, abandoned)
    }

    pub fn finish(&mut self, ticket: Ticket, failure: Option<Problem>, now: DeviceTime) {
        self.under_way.retain(|&other| other != ticket);
        if failure.is_none() {
            if self.trouble(now).is_some() {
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

    pub fn trouble(&self, now: DeviceTime) -> Option<Problem> {
        let is_offline = self.silence(now) >= SILENCE_THAT_MEANS_OFFLINE;
        is_offline.then(|| self.last_failure.clone().unwrap_or(Problem::Unreachable))
    }

    /// When silence would turn into trouble.
    pub fn trouble_at(&self) -> Option<DeviceTime> {
        self.unanswered_since.map(|since| since + SILENCE_THAT_MEANS_OFFLINE)
    }
}
