//! Puzzle Race's page.

mod board;
mod context;
mod drag;
mod entry_screens;
mod lobby;
mod picture;
mod play;
mod results;
mod stopwatch;

pub use entry_screens::first_screens;

use crate::room::entry::Entry;
use crate::room::{Page, Status, notices, seats, use_pages, use_room};
use crate::ui::set_if_changed;
use context::RoomContext;
use dioxus::prelude::*;
use duelz_client::group;
use duelz_client::race::{self, Race, View};
use picture::Choice;

pub fn launch() {
    crate::launch(VirtualDom::new(App));
}

#[component]
fn App() -> Element {
    let (view, elapsed) = (use_signal(|| None), use_signal(|| 0));
    let room = use_room::<Race>(move |room, now| {
        set_if_changed(view, room.view(now));
        let (since_start, next_tick) = room.stopwatch(now)?;
        set_if_changed(elapsed, since_start.max(0) / 1000 * 1000);
        Some(next_tick)
    });
    let must_confirm_leaving = move || view.peek().as_ref().is_some_and(View::must_confirm_leaving);
    let pages = use_pages(room, must_confirm_leaving, move |_| set_if_changed(view, None));
    use_context_provider(|| RoomContext { room, view, elapsed, leave: pages.go_home });

    let choice = use_hook(Choice::new);
    let mut status = room.status;
    let enter = use_callback(move |Entry { name, code }| match code {
        Some(code) => room.enter(code.as_str(), group::join::<Race>(&name, &code)),
        None => {
            // An earlier attempt must not report its failure again during the upload.
            room.leave();
            status.set(Status::Entering);
            spawn(async move {
                let stored = choice.store(&seats::token_for::<Race>("")).await;
                match stored {
                    // The player went elsewhere during the upload.
                    _ if *status.peek() != Status::Entering => {}
                    Ok(picture) => room.enter("", race::create(&name, choice.size(), &picture)),
                    Err(error) => status.set(Status::Failed(error)),
                }
            });
        }
    });

    match (status(), (pages.current)()) {
        (Status::Seated, _) => rsx! { play::Play {} },
        (Status::Returning, _) => notices::returning((room.connection_error)(), pages.go_home),
        (_, Page::Join) => entry_screens::join(status, enter, pages.go_home, pages.offers::<Race>()),
        _ => entry_screens::create(choice, status, enter, pages.go, pages.offers::<Race>()),
    }
}
