//! The screens between a link and the seat that it leads back to.

use crate::language::terms;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::error::ClientError;
use duelz_client::seats::StoredSeat;
use duelz_client::seats::way_back::{Choice, Reason};

fn home_button(on_home: Callback) -> Element {
    rsx! { button { class: "quiet", "data-goto": "", onclick: move |_| on_home(()), {t!(common.home)} } }
}

pub fn finding(error: Option<ClientError>, on_home: Callback) -> Element {
    rsx! {
        section { class: "screen centred", "data-reloadable": if error == Some(ClientError::Outdated) { "true" },
            div { class: "skeleton" }
            h1 { class: "waiting", {t!(entry.finding_your_seat)} }
            {error.as_ref().map(ui::error)}
            {home_button(on_home)}
        }
    }
}

pub fn seat_button(stored: StoredSeat, on_take: Callback<StoredSeat>) -> Element {
    let name = terms::name_of_screen(&stored.seat.name);
    rsx! {
        button { class: "offer", onclick: move |_| on_take(stored.clone()), {markup!(entry.continue_as, name)} }
    }
}

pub fn choose(choice: Choice, on_take: Callback<StoredSeat>, on_join: Callback<String>, on_home: Callback) -> Element {
    let Choice { code, seats, reason } = choice;
    let (title, join) = match reason {
        Reason::InAnotherTab => (t!(entry.in_another_tab), t!(entry.join_as_another_player)),
        Reason::TakenOver => (t!(entry.taken_over), t!(entry.join_as_another_player)),
        Reason::SeveralSeats => (t!(entry.which_seat_is_yours), t!(entry.join_as_another_player)),
        Reason::CodeReused => (t!(entry.code_reused), t!(entry.join_the_new_room)),
    };
    let only_seat = seats.first().filter(|_| seats.len() == 1 && reason != Reason::CodeReused).cloned();
    rsx! {
        section { class: "screen centred choosing",
            h1 { role: "status", "{title}" }
            if let Some(stored) = only_seat {
                button { class: "primary", onclick: move |_| on_take(stored.clone()), {t!(entry.continue_here)} }
            } else {
                {seats.into_iter().map(|stored| seat_button(stored, on_take))}
            }
            button { onclick: move |_| on_join(code.clone()), "{join}" }
            {home_button(on_home)}
        }
    }
}
