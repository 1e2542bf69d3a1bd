//! Leet 99's page: the entry screens, a room's lobby and match, and the solo warm-up.

mod action_bar;
mod context;
mod editor;
mod entry_screens;
mod explanation;
mod glance;
mod how_to_play;
mod javascript;
mod lobby;
mod match_screen;
mod panes;
mod problem_cache;
mod problem_list;
mod review;
mod room_controls;
mod seated;
mod shortcuts;
mod table;
mod terms;
mod verdict;
mod warm_up;
mod wins;
mod workstation;

pub use entry_screens::first_screens;

use crate::group::use_group;
use crate::room::entry::Entry;
use crate::room::{Route, Status, use_pages};
use crate::ui::set_if_changed;
use context::RoomContext;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_client::leet99::{self, Leet99, View};
use duelz_rules::leet99::setup::{BotLevel, MAX_PLAYERS};
use problem_cache::ProblemCache;
use std::rc::Rc;
use workstation::WorkstationHandle;

pub fn launch() {
    crate::launch(VirtualDom::new(App));
}

#[component]
fn App() -> Element {
    let (view, mut is_quick_start) = (use_signal(|| None::<View>), use_signal(|| false));
    let room = use_group::<Leet99>(move |room, now| {
        set_if_changed(view, room.view(now));
        room.next_redraw(now)
    });
    let navigation = use_pages(room, move |_| {
        set_if_changed(view, None);
        set_if_changed(is_quick_start, false);
    });
    let mut bot_level = use_hook(|| CopyValue::new(BotLevel::default()));
    let group = use_context();
    use_context_provider(|| RoomContext { room, view, is_quick_start, bot_level, group, leave: navigation.go_home });
    use_context_provider(WorkstationHandle::open);
    use_context_provider(ProblemCache::new);
    use_context_provider(lobby::LinkedSet::from_address);
    use_hook(|| Rc::new(shortcuts::listen()));

    let enter = use_callback(move |Entry { name, code }| {
        is_quick_start.set(false);
        match code {
            Some(code) => room.join(code.as_str(), group::join::<Leet99>(&name, &code)),
            None => room.create("", leet99::create(&name, 0)),
        }
    });
    let play_bots = use_callback(move |entry: Entry| {
        is_quick_start.set(true);
        bot_level.set(entry_screens::chosen_level());
        room.create("bots", leet99::create(&entry.name, MAX_PLAYERS as u8 - 1));
    });

    if let Some(screen) = navigation.returning(room) {
        return screen;
    }
    match (room.status.cloned(), (navigation.current)()) {
        (Status::Seated, _) => rsx! { seated::Seated {} },
        (_, Route::Practice) => rsx! { warm_up::WarmUp { on_leave: navigation.go_home } },
        (_, Route::Join) => entry_screens::join(room.status, enter, navigation.go_home),
        _ => entry_screens::home(room.status, [play_bots, enter], navigation.go, navigation.way_back()),
    }
}
