//! The one thing that the engine is sending until the referee answers: the entrance, or else the oldest
//! request, or else the oldest actions.

use super::{Entrance, Game, Room};
use crate::call::Call;
use crate::error::ClientError;
use duelz_rules::time::DeviceTime;

/// A form gives up after this many failures.
const ENTRY_FAILURES: u8 = 3;

#[derive(Default)]
pub(super) struct Step {
    pub number: u32,
    pub attempts: u32,
    failures: u8,
    /// The project lacks the function. Heartbeats may still succeed, so they would not show it.
    pub needs_migration: bool,
    pub send_at: DeviceTime,
}

impl<G: Game> Room<G> {
    /// The call, and how many actions it carries: none for the entrance or a request.
    pub(super) fn step_call(&self) -> Option<(Call, usize)> {
        let entering = match &self.entrance {
            Some(Entrance::New(call)) => call.clone(),
            Some(Entrance::Return { room }) => G::return_call().with("room", room.as_str()),
            None => {
                let since = self.state.as_ref()?.since;
                let request = self.requests.first().map(|request| (request.clone().with("since", since), 0));
                let (call, actions) = request.or_else(|| G::call(&self.outbox, since))?;
                return Some((self.in_room(call)?, actions));
            }
        };
        Some((entering.with("token", self.token.as_str()), 0))
    }

    pub(super) fn next_step(&mut self) {
        self.step = Step { number: self.step.number + 1, ..Step::default() };
    }

    pub(super) fn finish_step(&mut self, actions: usize, refusal: Option<ClientError>) {
        self.next_step();
        if self.entrance.take().is_some() {
            self.ended = refusal.or(self.ended.take());
        } else if actions == 0 {
            self.finish_request(refusal);
        } else if let Some(action) = self.outbox.drain(..actions.min(self.outbox.len())).next_back() {
            self.refusal = refusal.map(|error| (action, error)).or(self.refusal.take());
        }
    }

    pub(super) fn fail_step(&mut self, actions: usize, error: ClientError) {
        self.step.failures = self.step.failures.saturating_add(1);
        self.step.needs_migration = error == ClientError::NotMigrated;
        let gives_up = match self.entrance {
            Some(Entrance::New(_)) => !error.is_temporary() || self.step.failures >= ENTRY_FAILURES,
            Some(Entrance::Return { .. }) => false,
            // Only a call that the server finds malformed would block the outbox for good.
            None => error == ClientError::ServerError(400),
        };
        if gives_up {
            self.finish_step(actions.min(1), Some(error));
        }
    }
}
