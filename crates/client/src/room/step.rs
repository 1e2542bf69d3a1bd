//! The one thing that the engine is sending until the referee answers: the entrance, or else the oldest
//! request or actions.

use super::{Ending, Entrance, Game, Room};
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
    pub(super) fn step_call(&mut self) -> Option<(Call, usize)> {
        if let Some(entrance) = &self.entrance {
            let call = match entrance {
                Entrance::New(call) => call.clone(),
                Entrance::Return { room } => G::return_call().with("room", room),
            };
            return Some((call.with("token", &self.token), 0));
        }
        let (call, actions) = match G::call(self.actions_due(), self.state.as_ref()?.since) {
            Some(carrying_actions) => carrying_actions,
            None => (self.request_call()?, 0),
        };
        Some((self.in_room(call)?, actions))
    }

    pub(super) fn next_step(&mut self) {
        self.step = Step { number: self.step.number + 1, ..Step::default() };
    }

    pub(super) fn finish_step(&mut self, actions: usize, refusal: Option<ClientError>) {
        self.next_step();
        if self.entrance.take().is_some() {
            if let Some(error) = refusal {
                self.ended = Some(Ending::Failed(error));
            }
        } else if actions == 0 {
            self.finish_request(refusal);
        } else {
            self.note_actions_delivered(actions);
            let last = self.outbox.drain(..actions).next_back();
            if let (Some(action), Some(error)) = (last, refusal) {
                self.refusal = Some((action, error));
            }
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
