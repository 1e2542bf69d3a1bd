//! Puzzle Race's page.

mod context;
mod entry_screens;
mod jigsaw;
mod leaders;
mod lobby;
mod picture;
mod play;
mod racing;
mod results;
mod rivals;
mod shapes;
mod stopwatch;
mod terms;
mod winner;

pub use entry_screens::first_screens;

use crate::group::use_group;
use crate::room::entry::{Entry, keep_typed_name};
use crate::room::seats::{seats, token_for};
use crate::room::{Route, Status, use_pages};
use crate::ui::set_if_changed;
use context::RoomContext;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_client::race::{self, Race};
use duelz_client::room::Game;
use duelz_rules::name::Name;
use picture::Choice;

pub fn launch() {
    crate::launch(VirtualDom::new(App));
}

#[component]
fn App() -> Element {
    let (view, elapsed) = (use_signal(|| None), use_signal(|| 0));
    let room = use_group::<Race>(move |room, now| {
        set_if_changed(view, room.view(now));
        let (since_start, next_tick) = room.stopwatch(now)?;
        set_if_changed(elapsed, since_start.max(0) / 1000 * 1000);
        Some(next_tick)
    });
    let navigation = use_pages(room, move |_| set_if_changed(view, None));
    use_context_provider(|| RoomContext { room, view, elapsed, leave: navigation.go_home });

    let choice = use_hook(Choice::new);
    let mut status = room.status;
    let enter = use_callback(move |Entry { name, code }| match code {
        Some(code) => room.join(code.as_str(), group::join::<Race>(&name, &code)),
        None => {
            // An earlier attempt must not report its failure again during the upload.
            room.leave();
            status.set(Status::Entering);
            spawn(async move {
                let is_wanted = move || *status.peek() == Status::Entering;
                match choice.store(&token_for(Race::ID, ""), is_wanted).await {
                    Some(picture) => {
                        // The name, too, may have changed during the upload.
                        keep_typed_name();
                        let name = Name::parse(&seats().last_name()).unwrap_or(name);
                        room.create("", race::create(&name, choice.size(), &picture));
                    }
                    None if is_wanted() => status.set(Status::Outside),
                    None => {}
                }
            });
        }
    });

    if let Some(screen) = navigation.returning(room) {
        return screen;
    }
    match (status(), (navigation.current)()) {
        (Status::Seated, _) => rsx! { play::Play {} },
        (_, Route::Join) => entry_screens::join(status, enter, navigation.go_home),
        _ => entry_screens::create(choice, status, enter, navigation.go, navigation.way_back()),
    }
}
