//! Puzzle Party's page.

mod big_screen;
mod context;
mod entry_screens;
mod lobby;
mod play;
mod podium;
mod round;
mod settings;
mod standings;

pub use entry_screens::first_screens;

use crate::group::use_group;
use crate::puzzles::{Intent, Puzzle, RoundContext};
use crate::room::entry::Entry;
use crate::room::{Route, Status, use_pages};
use crate::ui::set_if_changed;
use context::RoomContext;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_client::party::{self, Party, View};
use duelz_rules::round::RoundClock;

pub fn launch(puzzles: Vec<Puzzle>) {
    crate::launch(VirtualDom::new(App).with_root_context::<&'static [Puzzle]>(puzzles.leak()));
}

fn round_id(view: &View) -> Option<String> {
    Some(format!("{} {} {}", view.room.id, view.me.0, view.room.game.round.as_ref()?.starts_at.0))
}

#[component]
fn App() -> Element {
    let (view, clock) = (use_signal(|| None::<View>), use_signal(RoundClock::default));
    let room = use_group::<Party>(move |room, now| {
        let shown = room.view(now)?;
        set_if_changed(clock, RoundClock::at(shown.round.as_ref(), room.clock().now(now)));
        set_if_changed(view, Some(shown));
        room.next_redraw(now)
    });
    let navigation = use_pages(room, move |_| set_if_changed(view, None));
    use_context_provider(|| RoomContext { room, view, leave: navigation.go_home });

    let intents = use_callback(move |intent| match intent {
        Intent::Submit(typed) => room.update(|room, now| room.submit(&typed, now)).unwrap_or(Ok(())),
        Intent::MoveOn | Intent::ChangeMix => Ok(()),
    });
    let round_id = use_callback(move |()| view.peek().as_ref().and_then(round_id).unwrap_or_default());
    let words = use_callback(move |()| view.peek().as_ref().map(|view| view.room.game.words).unwrap_or_default());
    use_context_provider(|| RoundContext { clock, intents, round_id, words });
    let enter = use_callback(move |Entry { name, code }| match code {
        Some(code) => room.join(code.as_str(), group::join::<Party>(&name, &code)),
        None => room.create("", party::create(&name)),
    });

    if let Some(screen) = navigation.returning(room) {
        return screen;
    }
    match (room.status.cloned(), (navigation.current)()) {
        (Status::Seated, _) => rsx! { play::Play {} },
        (_, Route::Join) => entry_screens::join(room.status, enter, navigation.go_home),
        _ => entry_screens::create(room.status, enter, navigation.go, navigation.way_back()),
    }
}
