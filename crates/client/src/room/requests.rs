//! Requests: a host's controls and any other choice for the room, such as a setting.
//!
//! Like an action, a request is sent until the referee answers, and the two keep their order. Unlike one it is not
//! stored, since nobody expects a tap on a setting to take effect after they have closed the page.

use super::{Game, Room};
use crate::call::Call;
use crate::error::ClientError;
use duelz_rules::version::Version;

pub(super) struct Request {
    call: Call,
    /// How many of the outbox's actions came before it.
    actions_ahead: usize,
    /// The newest version held when it was first sent. The referee takes a choice that is older than the last one
    /// of its kind for a late retry. So this must cover our own earlier choices, and must not move on a retry.
    since: Option<Version>,
}

impl<G: Game> Room<G> {
    /// The engine adds the room, the token and `since`.
    pub fn request(&mut self, call: Call) {
        self.request_refusal = None;
        self.requests.push_back(Request { call, actions_ahead: self.outbox.len(), since: None });
    }

    /// Those that the referee has not answered, oldest first.
    pub fn requests(&self) -> impl ExactSizeIterator<Item = &Call> {
        self.requests.iter().map(|request| &request.call)
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    /// Why the last request was refused, until the room next changes.
    pub fn request_refusal(&self) -> Option<&ClientError> {
        self.request_refusal.as_ref()
    }

    /// The actions that go before the next request.
    pub(super) fn actions_due(&self) -> &[G::Action] {
        match self.requests.front() {
            Some(request) => &self.outbox[..request.actions_ahead],
            None => &self.outbox,
        }
    }

    pub(super) fn request_call(&mut self) -> Option<Call> {
        let held = self.state.as_ref()?.version();
        let request = self.requests.front_mut()?;
        let since = *request.since.get_or_insert(held);
        let call = request.call.clone();
        Some(if call.takes_since { call.with("since", since) } else { call })
    }

    pub(super) fn note_actions_delivered(&mut self, count: usize) {
        for request in &mut self.requests {
            request.actions_ahead -= count;
        }
    }

    pub(super) fn finish_request(&mut self, refusal: Option<ClientError>) {
        self.requests.pop_front();
        self.request_refusal = refusal;
    }
}
