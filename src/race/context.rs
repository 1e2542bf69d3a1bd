//! What every screen of a race's room is given.

use crate::room::RoomHandle;
use dioxus::prelude::*;
use duelz_client::race::{Race, View};
use duelz_rules::time::Millis;

#[derive(Clone, Copy)]
pub struct RoomContext {
    pub room: RoomHandle<Race>,
    pub view: Signal<Option<View>>,
    /// Since the start. It is a signal of its own, so that a tick redraws only the stopwatch.
    pub elapsed: Signal<Millis>,
    pub leave: Callback,
}
