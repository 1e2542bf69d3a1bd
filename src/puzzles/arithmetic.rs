//! One sum, with a keypad for phones whose keyboard did not open.

use super::Turn;
use super::answer_field::use_answer_field;
use crate::ui::{Key, use_press};
use dioxus::prelude::*;

const KEYS: [char; 10] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

pub fn board(turn: &Turn) -> Element {
    let field = use_answer_field(turn);
    let press = use_press(move |key| field.append(KEYS[key]));
    let keypad = rsx! {
        div { class: "keypad", role: "group", aria_label: "Keypad",
            for (index, digit) in KEYS.into_iter().enumerate() {
                {press.key(index, Key { text: digit.into(), is_disabled: !turn.is_open, ..Key::default() })}
            }
        }
    };
    rsx! {
        div { class: "puzzle",
            p { id: "prompt", class: "equation", "data-testid": "equation", "{turn.prompt}" }
        }
        {field.form(turn, "numeric", keypad)}
    }
}
