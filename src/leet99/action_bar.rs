//! The buttons under the editor. They leave its focus, and so the phone's keyboard, alone.

use super::shortcuts::keyboard;
use crate::ui;
use dioxus::prelude::*;

#[derive(Default)]
pub struct ButtonState {
    pub is_main: bool,
    pub is_disabled: bool,
    pub is_pressed: Option<bool>,
}

/// `letter` is its shortcut.
pub fn action_button(label: &str, letter: char, look: ButtonState, mut on_press: impl FnMut() + 'static) -> Element {
    rsx! {
        button {
            class: if look.is_main { "primary" },
            disabled: look.is_disabled,
            aria_pressed: look.is_pressed.map(|is_pressed| is_pressed.to_string()),
            "aria-keyshortcuts": keyboard().name_of(letter),
            onmousedown: ui::keep_focus,
            onclick: move |_| on_press(),
            "{label}"
            kbd { "aria-hidden": "true", {keyboard().label_of(letter)} }
        }
    }
}
