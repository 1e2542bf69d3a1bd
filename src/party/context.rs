//! What every screen of a party's room is given.

use crate::room::RoomHandle;
use dioxus::prelude::*;
use duelz_client::party::{Party, View};

#[derive(Clone, Copy)]
pub struct RoomContext {
    pub room: RoomHandle<Party>,
    pub view: Signal<Option<View>>,
    pub leave: Callback,
}
