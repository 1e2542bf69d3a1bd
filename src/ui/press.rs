//! Keys and tiles that act as the finger lands. A click comes later, and not at all when two thumbs
//! overlap. Clicks still count when no pointer made them: keyboards and screen readers send those.

use dioxus::html::input_data::MouseButton;
use dioxus::prelude::*;

#[derive(Default)]
pub struct Key {
    pub text: String,
    /// Drawn after the text.
    pub picture: Option<Element>,
    /// Read out in place of the text.
    pub label: Option<String>,
    pub test_id: Option<String>,
    /// The character that it adds to an answer.
    pub character: Option<char>,
    pub is_lit: bool,
    pub is_used: bool,
    /// For a key that stays down.
    pub is_pressed: Option<bool>,
    pub is_disabled: bool,
}

/// Serves a group of keys, which it tells apart by index.
#[derive(Clone, Copy)]
pub struct Press {
    on_press: Callback<usize>,
    /// A bit for each key whose pointer has acted, and whose click is still to come.
    pending_clicks: CopyValue<u32>,
}

pub fn use_press(on_press: impl FnMut(usize) + 'static) -> Press {
    Press { on_press: use_callback(on_press), pending_clicks: use_hook(|| CopyValue::new(0)) }
}

/// Leaves focus, and so the phone's keyboard, with the text field.
pub fn keep_focus(event: MouseEvent) {
    event.prevent_default();
}

impl Press {
    pub fn key(self, index: usize, key: Key) -> Element {
        let Self { on_press, mut pending_clicks } = self;
        let bit = 1 << index;
        let on_pointer = move |event: PointerEvent| {
            if !key.is_disabled && event.trigger_button() == Some(MouseButton::Primary) {
                pending_clicks.set(pending_clicks() | bit);
                on_press(index);
            }
        };
        let on_click = move |_| {
            if pending_clicks.replace(pending_clicks() & !bit) & bit == 0 {
                on_press(index);
            }
        };
        rsx! {
            button {
                r#type: "button",
                class: "key",
                disabled: key.is_disabled,
                aria_label: key.label,
                aria_pressed: key.is_pressed.map(|is_pressed| is_pressed.to_string()),
                "data-testid": key.test_id,
                "data-key": key.character.map(String::from),
                "data-lit": if key.is_lit { "true" },
                "data-used": if key.is_used { "true" },
                onpointerdown: on_pointer,
                onmousedown: keep_focus,
                // A pointer that slid off the key left no click to come.
                onkeydown: move |_| pending_clicks.set(0),
                onclick: on_click,
                {key.text}
                {key.picture}
            }
        }
    }
}

/// The digit that was typed, or else the one printed on the key: a French keyboard has its digits on Shift.
pub fn digit_of(event: &KeyboardEvent) -> Option<char> {
    let typed = event.key().to_string().parse().ok().filter(char::is_ascii_digit);
    typed.or_else(|| event.code().to_string().strip_prefix("Digit")?.parse().ok())
}
