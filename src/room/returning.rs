//! The screens between a link and the seat that it leads back to.

use crate::ui;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::seats::StoredSeat;
use duelz_client::seats::way_back::{Choice, Reason};

fn home_button(on_home: Callback) -> Element {
    rsx! { button { class: "quiet", "data-goto": "", onclick: move |_| on_home(()), "Home" } }
}

pub fn finding(error: Option<ClientError>, on_home: Callback) -> Element {
    rsx! {
        section { class: "screen centred", "data-reloadable": if error == Some(ClientError::Outdated) { "true" },
            div { class: "skeleton" }
            h1 { class: "waiting", "Finding your seat…" }
            {error.as_ref().map(ui::error)}
            {home_button(on_home)}
        }
    }
}

pub fn seat_button(stored: StoredSeat, on_take: Callback<StoredSeat>) -> Element {
    let name = stored.seat.name.clone();
    rsx! {
        button { class: "offer", onclick: move |_| on_take(stored.clone()), "Continue as " bdi { "{name}" } }
    }
}

pub fn choose(choice: Choice, on_take: Callback<StoredSeat>, on_join: Callback<String>, on_home: Callback) -> Element {
    let Choice { code, seats, reason } = choice;
    let (title, join) = match reason {
        Reason::InAnotherTab => ("You're in this room in another tab", "Join as another player"),
        Reason::TakenOver => ("Your game continues in another tab", "Join as another player"),
        Reason::SeveralSeats => ("Which seat is yours?", "Join as another player"),
        Reason::CodeReused => ("This code now belongs to a new room", "Join the new room"),
    };
    let only_seat = seats.first().filter(|_| seats.len() == 1 && reason != Reason::CodeReused).cloned();
    rsx! {
        section { class: "screen centred choosing",
            h1 { role: "status", "{title}" }
            if let Some(stored) = only_seat {
                button { class: "primary", onclick: move |_| on_take(stored.clone()), "Continue here" }
            } else {
                {seats.into_iter().map(|stored| seat_button(stored, on_take))}
            }
            button { onclick: move |_| on_join(code.clone()), "{join}" }
            {home_button(on_home)}
        }
    }
}
