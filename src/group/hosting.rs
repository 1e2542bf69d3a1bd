//! The buttons with which a group's host starts and ends a game, and what the others read meanwhile.

use super::GroupContext;
use crate::browser::dom;
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_rules::group::Role;

/// The host's button, or what the others read while they wait for it.
pub fn start_button(label: &str, is_host: bool, is_busy: bool, on_start: impl Fn() + 'static) -> Element {
    rsx! {
        if is_host {
            button { class: "primary", aria_busy: if is_busy { "true" }, onclick: move |_| if !is_busy { on_start() }, "{label}" }
        } else {
            p { class: "waiting", "Waiting for the host to start…" }
        }
    }
}

/// It asks first, since it sits among the game's own controls. `warning` says what it does to the
/// others, and `decline` labels the button that cancels.
pub fn end_button(label: &str, warning: &str, decline: &str, on_end: impl Fn() + 'static) -> Element {
    let question = Question { id: "ending", title: "End it for everyone?", warning, decline, accept: "End now" };
    rsx! {
        button { onclick: |_| dom::show_dialog("ending"), "{label}" }
        {ui::confirm(question, on_end)}
    }
}

/// Why someone only watches this game. `late` is for a latecomer, and a big screen needs no reason.
pub fn watching(late: &str) -> Element {
    match consume_context::<GroupContext>().view.read().as_ref().map(|view| view.my_role()) {
        Some(Role::Screen) => VNode::empty(),
        Some(Role::SitsOut) => rsx! { p { class: "waiting", "You're sitting this one out." } },
        _ => rsx! { p { class: "waiting", "{late}" } },
    }
}
