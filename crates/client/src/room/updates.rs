//! Brings the state up to date from replies and broadcasts, in whatever order they come.

use super::game::Reply;
use super::{Applied, Game, Header, History, Room, State};
use crate::error::ClientError;
use duelz_rules::time::{DeviceTime, ServerTime};
use duelz_rules::version::Version;
use std::rc::Rc;

impl<G: Game> Room<G> {
    /// `is_entering` is whether it answers the call that takes a seat. Only that reply may be for another room.
    pub(super) fn take_reply(&mut self, reply: Reply<G>, is_entering: bool, now: DeviceTime) {
        let (mut private, mut private_version) = (reply.private, reply.private_version);
        let held = self.state.as_ref().map(|state| &*state.snapshot).filter(|_| !is_entering);
        match reply.update.map(|update| G::apply(held, update)) {
            Some(Applied::Snapshot { snapshot, .. }) if is_entering => {
                if let Some(private) = private.take() {
                    self.enter(snapshot, private, now);
                }
            }
            Some(Applied::Snapshot { snapshot, .. }) => {
                let version = G::header(&snapshot).version;
                // It is for another room if it is a late reply from before a rematch.
                let Some(state) = self.take_snapshot(snapshot, now) else { return };
                (state.since, private_version) = (state.since.max(version), Some(version));
            }
            Some(Applied::Stale(version)) => private_version = Some(version),
            // Only release 1's referee answers a new seat with something that can't be applied.
            Some(Applied::Gap) if is_entering => self.ended = Some(ClientError::NotMigrated),
            Some(Applied::NextGame(game)) => self.ended = Some(ClientError::for_game(&game)),
            Some(Applied::Gap) | None => {}
        }
        let Some(state) = &mut self.state else { return };
        if let Some((private, version)) =
            private.zip(private_version).filter(|(_, version)| *version >= state.private_version)
        {
            (state.private, state.private_version) = (private, version);
        }
        if let Some(version) = reply.unchanged {
            state.history.confirm(version, reply.now);
        }
        if reply.now >= state.presence_at {
            (state.presence, state.presence_at) = (reply.presence, reply.now);
        }
        self.call_at = reply.call_at.or(self.call_at.filter(|&at| at > reply.now));
    }

    pub(super) fn take_broadcast(&mut self, update: G::Update, now: DeviceTime) {
        let Some(held) = self.state.as_ref().map(|state| state.snapshot.clone()) else { return };
        match G::apply(Some(&held), update) {
            Applied::Snapshot { snapshot, may_change_private } => {
                let version = G::header(&snapshot).version;
                let is_complete =
                    |state: &&mut State<G>| !may_change_private && state.since == G::header(&held).version;
                if let Some(state) = self.take_snapshot(snapshot, now).filter(is_complete) {
                    state.since = state.since.max(version);
                }
            }
            Applied::Gap => {
                self.note_activity(now);
                self.last_heartbeat = None;
            }
            Applied::NextGame(game) => self.ended = Some(ClientError::for_game(&game)),
            Applied::Stale(_) => {}
        }
    }

    fn enter(&mut self, snapshot: G::Snapshot, private: G::Private, now: DeviceTime) {
        let (version, mut history): (Version, _) = (G::header(&snapshot).version, G::History::default());
        history.take(&snapshot);
        self.socket.listen_to(&G::topics(&snapshot), now);
        let (snapshot, presence_at) = (Rc::new(snapshot), ServerTime::default());
        self.state = Some(State {
            snapshot,
            private,
            presence: None,
            history,
            private_version: version,
            since: version,
            presence_at,
        });
        self.last_heartbeat = None;
        self.note_activity(now);
    }

    /// Returns the state, unless the snapshot is of another room.
    fn take_snapshot(&mut self, snapshot: G::Snapshot, now: DeviceTime) -> Option<&mut State<G>> {
        let Header { room, version, .. } = G::header(&snapshot);
        let state = self.state.as_mut().filter(|state| G::header(&state.snapshot).room == room)?;
        state.history.take(&snapshot);
        if version > G::header(&state.snapshot).version {
            self.socket.listen_to(&G::topics(&snapshot), now);
            state.snapshot = Rc::new(snapshot);
            self.request_refusal = None;
            self.note_activity(now);
        }
        self.state.as_mut()
    }
}
