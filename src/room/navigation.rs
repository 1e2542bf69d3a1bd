//! Which page is shown, kept in step with the address bar, the Back button and the room.

use super::entry::{invited_code, keep_typed_name, seat_offer};
use super::page::Page;
use super::{RoomHandle, invite, notices, seats};
use crate::browser::{address, window};
use dioxus::prelude::*;
use duelz_client::room::{Game, Seat};
use gloo_events::EventListener;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Pages {
    pub current: Signal<Page>,
    /// Leaves the room, if there is one.
    pub go: Callback<Page>,
    pub go_home: Callback,
    take_seat: Callback<Seat>,
}

/// While `must_confirm_leaving`, Back asks before leaving. `on_arrival` runs on each page, once any room is left.
pub fn use_pages<G: Game>(
    room: RoomHandle<G>,
    must_confirm_leaving: impl Fn() -> bool + 'static,
    on_arrival: impl Fn(Page) + Copy + 'static,
) -> Pages {
    let mut current = use_signal(|| Page::Home);
    let mut follow_address = move || {
        let query = address::query();
        room.leave();
        current.set(Page::at(&query));
        on_arrival(Page::at(&query));
        if let Some(own) = seats::of_this_tab::<G>().filter(|seat| invite::query(seat.code.as_deref()) == query) {
            room.return_to(own);
        }
    };
    let on_back_button = use_callback(move |()| match seats::of_this_tab::<G>().filter(|_| must_confirm_leaving()) {
        Some(seat) => {
            address::push(&invite::query(seat.code.as_deref()));
            notices::confirm_leaving();
        }
        None => follow_address(),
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
    let (go_home, take_seat) = (use_callback(move |()| go(Page::Home)), use_callback(move |seat| room.return_to(seat)));
    Pages { current, go, go_home, take_seat }
}

impl Pages {
    /// Stored seats to offer here: on an invite link that room's, and on Home the latest.
    pub fn offers<G: Game>(self) -> Element {
        let offered = match invited_code() {
            Some(code) => seats::with_code::<G>(code.as_str()),
            None => seats::most_recent::<G>().filter(|_| *self.current.peek() == Page::Home).into_iter().collect(),
        };
        rsx! { {offered.into_iter().map(|seat| seat_offer(seat, self.take_seat))} }
    }
}
