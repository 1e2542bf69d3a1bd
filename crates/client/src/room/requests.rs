//! Requests: calls for the room's controls, such as locking it.
//!
//! Like an action, a request is sent until the referee answers. Unlike one it is not stored, since nobody
//! expects a tap on a setting to take effect after they have closed the page.

use super::{Game, Room};
use crate::call::Call;
use crate::error::ClientError;

impl<G: Game> Room<G> {
    /// The engine adds the room, the token and `since`.
    pub fn request(&mut self, call: Call) {
        self.request_refusal = None;
        self.requests.push(call);
    }

    /// Those that the referee has not answered, oldest first.
    pub fn requests(&self) -> &[Call] {
        &self.requests
    }

    pub fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    /// Why the last request was refused, until the room next changes.
    pub fn request_refusal(&self) -> Option<&ClientError> {
        self.request_refusal.as_ref()
    }

    pub(super) fn finish_request(&mut self, refusal: Option<ClientError>) {
        self.requests.drain(..self.requests.len().min(1));
        self.request_refusal = refusal;
    }
}
