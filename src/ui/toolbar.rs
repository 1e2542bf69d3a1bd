//! The icon buttons in a screen's corners.

use crate::browser::sound::{self, Sound};
use dioxus::prelude::*;

const SPEAKER: &str = "M4 9.5h3.5L12 6v12l-4.5-3.5H4z";

fn icon(outline: &str) -> Element {
    rsx! {
        svg { class: "icon", view_box: "0 0 24 24", "aria-hidden": "true",
            path { d: outline }
        }
    }
}

pub fn back_button(on_back: Callback) -> Element {
    rsx! {
        button { class: "corner back", aria_label: t!(common.back), "data-goto": "", onclick: move |_| on_back(()), {icon("M14 6l-6 6 6 6")} }
    }
}

/// What the browser's Back does on a screen that is inside another. See src/page/back.ts.
pub fn on_back(on_back: Callback) -> Element {
    rsx! { i { "data-back": "screen", hidden: true, onclick: move |_| on_back(()) } }
}

pub fn leave_button(on_leave: impl Fn() + 'static) -> Element {
    rsx! {
        button { class: "corner", aria_label: t!(common.leave), "data-back": "room", onclick: move |_| on_leave(), {icon("M6 6l12 12M18 6L6 18")} }
    }
}

#[component]
pub fn MuteButton() -> Element {
    let mut is_muted = use_signal(sound::is_muted);
    let toggle = move |_| {
        is_muted.toggle();
        sound::set_muted(is_muted());
        Sound::TICK.play();
    };
    let waves = if is_muted() { "M16 9.5l5 5m0-5l-5 5" } else { "M15.5 9.5a4 4 0 010 5M18 7a7.5 7.5 0 010 10" };
    rsx! {
        button { class: "corner end", aria_label: t!(common.mute), aria_pressed: "{is_muted}", onclick: toggle, {icon(&format!("{SPEAKER}{waves}"))} }
    }
}
