//! The foot of a group's lobby.

use dioxus::prelude::*;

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
