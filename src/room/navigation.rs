//! Which screen is shown, kept in step with the address bar, the Back button and the room.

use super::entry::keep_typed_name;
use super::handle::{RoomHandle, Status};
use super::returning;
use super::route::Route;
use super::seats::seats;
use crate::browser::{address, window};
use dioxus::prelude::*;
use duelz_client::room::Game;
use duelz_client::seats::StoredSeat;
use duelz_rules::code::code_in_link;
use gloo_events::EventListener;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Navigation {
    pub current: Signal<Route>,
    /// Leaves the room, if there is one.
    pub go: Callback<Route>,
    pub go_home: Callback,
    take_seat: Callback<StoredSeat>,
    join_anew: Callback<String>,
}

/// `on_arrival` runs on each route, once any room is left.
pub fn use_pages<G: Game>(room: RoomHandle<G>, on_arrival: impl Fn(Route) + Copy + 'static) -> Navigation {
    let mut current = use_signal(|| Route::Home);
    let mut follow_address = move || {
        let query = address::query();
        room.leave();
        current.set(Route::at(&query));
        on_arrival(Route::at(&query));
        if let Some(code) = code_in_link(&query) {
            room.follow_link(code.to_ascii_uppercase());
        }
    };
    // In a room, src/page/back.ts takes Back before it comes here.
    let on_back_button = use_callback(move |()| follow_address());
    use_hook(|| {
        follow_address();
        Rc::new(EventListener::new(&window(), "popstate", move |_| on_back_button(())))
    });
    let go = use_callback(move |route: Route| {
        keep_typed_name();
        if route == Route::Home {
            address::replace(&route.query())
        } else {
            address::push(&route.query())
        }
        follow_address();
    });
    let join_anew = use_callback(move |code| {
        current.set(Route::Join);
        room.join_anew(code);
    });
    let (go_home, take_seat) =
        (use_callback(move |()| go(Route::Home)), use_callback(move |seat| room.return_to(seat)));
    Navigation { current, go, go_home, take_seat, join_anew }
}

impl Navigation {
    /// For a Home screen: one button back to the latest seat, in any game.
    pub fn way_back(self) -> Element {
        rsx! { {seats().most_recent().map(|stored| returning::seat_button(stored, self.take_seat))} }
    }

    /// The screen to show while a link's seat is being found or chosen.
    pub fn returning<G: Game>(self, room: RoomHandle<G>) -> Option<Element> {
        match room.status.cloned() {
            Status::Returning => Some(returning::finding(room.connection_error.cloned(), self.go_home)),
            Status::Choosing(choice) => Some(returning::choose(choice, self.take_seat, self.join_anew, self.go_home)),
            _ => None,
        }
    }
}
