//! Brings the state up to date from replies and broadcasts, in whatever order they come.

use super::game::Reply;
use super::{Applied, Ending, Game, History, Room, State};
use crate::error::ClientError;
use duelz_rules::time::{DeviceTime, ServerTime};
use duelz_rules::version::Version;
use std::rc::Rc;

impl<G: Game> Room<G> {
    /// The reply to the call that takes a seat. Only it may be for another room than the one held.
    pub(super) fn take_entry_reply(&mut self, mut reply: Reply<G>, now: DeviceTime) {
        let Some(update) = reply.update.take() else { return };
        match (G::apply(None, update), reply.private.take()) {
            (Applied::Snapshot { snapshot, .. }, Some(private)) => self.enter(snapshot, private, now),
            (Applied::NextGame(game), _) => self.ended = Some(Ending::NextGame(game)),
            // A database that is still on release 1 answers with a whole snapshot in place of an update.
            _ => self.ended = Some(Ending::Failed(ClientError::NotMigrated)),
        }
        self.take_times(reply);
    }

    pub(super) fn take_reply(&mut self, mut reply: Reply<G>, now: DeviceTime) {
        let mut private_version = reply.private_version;
        if let Some(update) = reply.update.take() {
            let Some(version) = self.take_replied_update(update, now) else { return };
            private_version = Some(version);
        }
        let Some(state) = &mut self.state else { return };
        if let (Some(private), Some(version)) = (reply.private.take(), private_version)
            && version >= state.private_version
        {
            state.private = private;
            state.private_version = version;
        }
        self.take_times(reply);
    }

    pub(super) fn take_broadcast(&mut self, update: G::Update, now: DeviceTime) {
        let Some(state) = &self.state else { return };
        let was_up_to_date = state.since == state.version();
        match G::apply(Some(&state.snapshot), update) {
            Applied::Snapshot { snapshot, may_change_private } => {
                let Some(version) = self.take_snapshot(snapshot, now) else { return };
                // A broadcast has no private part, so it completes a version only if that part can't have changed.
                if was_up_to_date && !may_change_private {
                    self.advance_since(version);
                }
            }
            Applied::Gap => {
                self.note_activity(now);
                self.last_heartbeat = None;
            }
            Applied::NextGame(game) => self.ended = Some(Ending::NextGame(game)),
            Applied::Stale(_) => {}
        }
    }

    /// Returns the version that the reply is from, unless the reply is of no use.
    fn take_replied_update(&mut self, update: G::Update, now: DeviceTime) -> Option<Version> {
        let held = &self.state.as_ref()?.snapshot;
        let version = match G::apply(Some(held), update) {
            Applied::Snapshot { snapshot, .. } => self.take_snapshot(snapshot, now)?,
            // A broadcast overtook it. The snapshot held is newer, and the reply adds the private part.
            Applied::Stale(version) => version,
            Applied::Gap => return None,
            Applied::NextGame(game) => {
                self.ended = Some(Ending::NextGame(game));
                return None;
            }
        };
        self.advance_since(version);
        Some(version)
    }

    /// Returns its version, unless it is of another room, as a late reply from before a rematch is.
    fn take_snapshot(&mut self, snapshot: G::Snapshot, now: DeviceTime) -> Option<Version> {
        let state = self.state.as_mut()?;
        if G::summary(&snapshot).room != G::summary(&state.snapshot).room {
            return None;
        }
        state.history.take(&snapshot);
        let version = G::summary(&snapshot).version;
        if version > state.version() {
            self.socket.listen_to(&G::topics(&snapshot), now);
            state.snapshot = Rc::new(snapshot);
            self.request_refusal = None;
            self.note_activity(now);
        }
        Some(version)
    }

    fn advance_since(&mut self, version: Version) {
        if let Some(state) = &mut self.state {
            state.since = state.since.max(version);
        }
    }

    /// The parts of a reply that have a time and no version.
    fn take_times(&mut self, reply: Reply<G>) {
        let Some(state) = &mut self.state else { return };
        if let Some(version) = reply.unchanged {
            state.history.confirm(version, reply.now);
        }
        if reply.now >= state.presence_at {
            state.presence = reply.presence;
            state.presence_at = reply.now;
        }
        if reply.call_at.is_some() || self.call_at.is_some_and(|at| at <= reply.now) {
            self.call_at = reply.call_at;
        }
    }

    fn enter(&mut self, snapshot: G::Snapshot, private: G::Private, now: DeviceTime) {
        let version = G::summary(&snapshot).version;
        let mut history = G::History::default();
        history.take(&snapshot);
        self.socket.listen_to(&G::topics(&snapshot), now);
        self.state = Some(State {
            snapshot: Rc::new(snapshot),
            private,
            presence: None,
            history,
            private_version: version,
            since: version,
            presence_at: ServerTime::default(),
        });
        self.last_heartbeat = None;
        self.note_activity(now);
    }
}
