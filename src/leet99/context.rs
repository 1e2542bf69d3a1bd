//! What every screen of a Leet 99 room is given.

use crate::browser::random_bytes;
use crate::group::GroupContext;
use crate::room::RoomHandle;
use dioxus::prelude::*;
use duelz_client::leet99::{self, Action, Leet99, View};
use duelz_rules::leet99::setup::BotLevel;

#[derive(Clone, Copy)]
pub struct RoomContext {
    pub room: RoomHandle<Leet99>,
    pub view: Signal<Option<View>>,
    /// The match starts by itself once Python is ready.
    pub is_quick_start: Signal<bool>,
    /// The bots of a match that starts by itself.
    pub bot_level: CopyValue<BotLevel>,
    pub group: GroupContext,
    pub leave: Callback,
}

impl RoomContext {
    pub fn start_match(self) {
        self.group.request(leet99::start_match(self.match_number()));
    }

    pub fn back_to_lobby(self) {
        self.group.request(leet99::end_match(self.match_number()));
    }

    fn match_number(self) -> u32 {
        self.view.peek().as_ref().map_or(0, |view| view.room.game.number)
    }

    pub fn send_action(self, action: Action) {
        let [a, b, c, d, ..] = random_bytes();
        self.room.update(|room, _| room.send_action(action, i32::from_le_bytes([a, b, c, d])));
    }
}
