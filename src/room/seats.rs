//! The stored seats of `duelz_client::seats`, on this browser's storage.

use crate::browser::storage::Store;
use crate::browser::{date_now, random_bytes, window};
use duelz_client::room::seat;
use duelz_client::seats::tabs::{Claim, PageState};
use duelz_client::seats::{Seats, tab_seat_key};
use gloo_events::EventListener;

pub fn seats() -> Seats<Store> {
    Seats { browser: Store::Browser, tab: Store::Tab, minute: (date_now() / 60_000) as u32 }
}

/// See `Seats::token_for`.
pub fn token_for(game: &str, purpose: &str) -> String {
    seats().token_for(game, purpose, random_bytes())
}

/// Whether another page in this tab would find its seat.
pub fn seat_outlives_page(game: &str) -> bool {
    Store::Tab.is_saved(&tab_seat_key(game))
}

/// Holds this page's claim to a seat, and answers the other tabs, until it is dropped.
pub struct HeldSeat {
    claim: Claim<Store>,
    _listeners: [EventListener; 3],
}

impl HeldSeat {
    /// `on_taken` runs when another tab claims the seat.
    pub fn new(token: &str, on_taken: impl Fn() + Copy + 'static) -> Self {
        let claim = Claim::make(Store::Browser, token, seat::token(random_bytes()));
        let listen = |event: &'static str, respond: fn(&Claim<Store>)| {
            let claim = claim.clone();
            EventListener::new(&window(), event, move |_| if claim.is_taken() { on_taken() } else { respond(&claim) })
        };
        let _listeners = [
            listen("storage", Claim::answer_if_asked),
            listen("pageshow", |claim| claim.set_state(PageState::Open)),
            listen("pagehide", |claim| claim.set_state(PageState::Closed)),
        ];
        Self { claim, _listeners }
    }

    /// A frozen page may miss the event, so check this before saving anything.
    pub fn is_taken(&self) -> bool {
        self.claim.is_taken()
    }
}

impl Drop for HeldSeat {
    fn drop(&mut self) {
        self.claim.set_state(PageState::Closed);
    }
}
