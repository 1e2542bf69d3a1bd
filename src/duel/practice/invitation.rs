//! Playing a bot while a duel's lobby waits. This page keeps the seat alive, and returns to the lobby
//! as soon as the friend has joined.

use super::FOLDER;
use crate::browser::{self, address, window};
use crate::room::invite;
use crate::room::seats::{HeldSeat, seat_outlives_page, seats};
use crate::supabase;
use dioxus::prelude::*;
use duelz_client::duel::{self, Duel};
use duelz_client::room::{Game, Seat};
use duelz_rules::time::Millis;
use gloo_events::EventListener;
use gloo_timers::future::TimeoutFuture;
use std::cell::Cell;
use std::rc::Rc;

/// In the address while there is an invitation. The seat is the one that the tab has stored.
const WAITING: &str = "waiting";
const HEARTBEAT_GAP_MS: u32 = 1_000;
const CALL_TIMEOUT_MS: u32 = 5_000;
/// A page that nobody has touched for this long returns to the lobby, which knows when to stop calling.
const IDLE_AFTER: Millis = 300_000;

/// For the lobby. With storage blocked, leaving the page would lose the seat, so nothing is offered.
pub fn offer_while_waiting() -> Element {
    if !seat_outlives_page(Duel::ID) {
        return VNode::empty();
    }
    rsx! {
        button { class: "quiet", onclick: |_| address::open(&format!("{FOLDER}?bot&{WAITING}")), {t!(practice.bot_while_you_wait)} }
    }
}

#[derive(Clone, Copy)]
pub struct Invitation(Signal<Option<Seat>>);

impl Invitation {
    /// Finds the invitation that the address speaks of, if any, and watches it for as long as the page lives.
    pub fn watch() -> Self {
        let mut waiting = Signal::new(address::parameter(WAITING).and_then(|_| seats().of_this_tab(Duel::ID)));
        if let Some(seat) = waiting.peek().clone() {
            spawn(async move {
                match wait_for_news(&seat).await {
                    true => address::open(&invite::query(seat.code.as_deref())),
                    false => waiting.set(None),
                }
            });
        }
        Self(waiting)
    }

    /// From the top of the site.
    pub fn lobby(self) -> Option<String> {
        Some(invite::query(self.0.peek().as_ref()?.code.as_deref()))
    }

    /// To add to a query string, so that a reload goes on watching.
    pub fn parameter(self) -> String {
        if self.0.peek().is_some() { format!("&{WAITING}") } else { String::new() }
    }

    pub fn note(self) -> Element {
        let Some(code) = self.0.read().as_ref().map(|seat| seat.code.clone().unwrap_or_default()) else {
            return VNode::empty();
        };
        rsx! { p { class: "hint still-open", {t!(practice.invitation_open, code)} } }
    }
}

/// False if another tab takes the seat first.
async fn wait_for_news(seat: &Seat) -> bool {
    let held = HeldSeat::new(&seat.token, || {});
    let touched_at = Rc::new(Cell::new(browser::now()));
    let _listeners = ["click", "keydown"].map(|event| {
        let touched_at = touched_at.clone();
        EventListener::new(&window(), event, move |_| touched_at.set(browser::now()))
    });
    loop {
        let outcome = supabase::send_within(CALL_TIMEOUT_MS, duel::watch_invitation(seat)).await;
        if held.is_taken() {
            return false;
        } else if duel::has_lobby_news(outcome) || browser::now() - touched_at.get() > IDLE_AFTER {
            return true;
        }
        TimeoutFuture::new(HEARTBEAT_GAP_MS).await;
    }
}
