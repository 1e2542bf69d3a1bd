//! Which page is shown, kept in step with the address bar, the Back button and the room.

use super::entry::keep_typed_name;
use super::handle::{RoomHandle, Status};
use super::page::Page;
use super::seats::{self, StoredSeat};
use super::{invite, leaving, returning};
use crate::browser::{address, window};
use dioxus::prelude::*;
use duelz_client::room::{Game, LeaveCost};
use duelz_rules::code::code_in_link;
use gloo_events::EventListener;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Pages {
    pub current: Signal<Page>,
    /// Leaves the room, if there is one.
    pub go: Callback<Page>,
    pub go_home: Callback,
    take_seat: Callback<StoredSeat>,
    join_anew: Callback<String>,
}

/// While there is a `leave_cost`, Back asks first. `on_arrival` runs on each page, once any room is left.
pub fn use_pages<G: Game>(
    room: RoomHandle<G>,
    leave_cost: impl Fn() -> Option<LeaveCost> + 'static,
    on_arrival: impl Fn(Page) + Copy + 'static,
) -> Pages {
    let mut current = use_signal(|| Page::Home);
    let mut follow_address = move || {
        let query = address::query();
        room.leave();
        current.set(Page::at(&query));
        on_arrival(Page::at(&query));
        if let Some(code) = code_in_link(&query) {
            room.follow_link(code.to_ascii_uppercase());
        }
    };
    let on_back_button = use_callback(move |()| {
        let must_ask = *room.status.peek() == Status::Seated && leave_cost().is_some();
        match seats::of_this_tab(G::ID).filter(|_| must_ask) {
            Some(seat) => {
                address::push(&invite::query(seat.code.as_deref()));
                leaving::ask();
            }
            None => follow_address(),
        }
    });
    use_hook(|| {
        follow_address();
        Rc::new(EventListener::new(&window(), "popstate", move |_| on_back_button(())))
    });
    let go = use_callback(move |page: Page| {
        keep_typed_name();
        if page == Page::Home {
            address::replace(&page.query())
        } else {
            address::push(&page.query())
        }
        follow_address();
    });
    let join_anew = use_callback(move |code| {
        current.set(Page::Join);
        room.join_anew(code);
    });
    let (go_home, take_seat) = (use_callback(move |()| go(Page::Home)), use_callback(move |seat| room.return_to(seat)));
    Pages { current, go, go_home, take_seat, join_anew }
}

impl Pages {
    /// For a Home screen: one button back to the latest seat, in any game.
    pub fn way_back(self) -> Element {
        rsx! { {seats::most_recent().map(|stored| returning::seat_button(stored, self.take_seat))} }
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
