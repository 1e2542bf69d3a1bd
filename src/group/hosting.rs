//! The buttons with which a group's host starts and ends a game, and what the others read meanwhile.

use super::GroupContext;
use crate::browser::dom;
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_rules::group::Role;

/// The host's button, or what the others read while they wait for it.
pub fn start_button(label: &str, is_host: bool, is_busy: bool, on_start: impl Fn() + 'static) -> Element {
    rsx! {
        if is_host {
            button { class: "primary", aria_busy: if is_busy { "true" }, onclick: move |_| if !is_busy { on_start() }, "{label}" }
        } else {
            p { class: "waiting", {t!(group.waiting_for_start)} }
        }
    }
}

/// A `start_button` that sends the request once, however often it is pressed.
pub fn request_button(label: &str, is_host: bool, call: Call) -> Element {
    let context: GroupContext = consume_context();
    start_button(label, is_host, context.is_sending(&call), move || context.request_once(call.clone()))
}

/// `late` is the reason that a latecomer is given. A big screen needs none.
pub fn reason_for_watching(late: &str) -> Option<&str> {
    let context: GroupContext = consume_context();
    match context.view.read().as_ref()?.my_role() {
        _ if context.is_screen() => None,
        Role::Plays => Some(late),
        Role::SitsOut => Some(t!(group.you_sit_out)),
        Role::Screen => None,
    }
}

pub fn watching(late: &str) -> Element {
    rsx! {
        super::SeatRequest {}
        {reason_for_watching(late).map(|reason| rsx! { p { class: "waiting", "{reason}" } })}
    }
}

/// It opens the question that `GroupFrame` holds.
pub fn end_button(label: &str) -> Element {
    let ask = |_| {
        dom::close_dialog();
        dom::show_dialog("end-game");
    };
    rsx! { button { onclick: ask, "{label}" } }
}
