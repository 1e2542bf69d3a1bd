//! The board of any puzzle whose answer is a number. It has a keypad, for phones whose keyboard did not open.

use super::Turn;
use super::answer_field::use_answer_field;
use crate::ui::{Key, use_press};
use dioxus::prelude::*;

const KEYS: [char; 10] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

/// It uses hooks. `question` has an element with the id `prompt`, which screen readers read with the field.
pub fn board(turn: &Turn, question: Element) -> Element {
    let field = use_answer_field(turn);
    let press = use_press(move |key| field.append(KEYS[key]));
    let keypad = rsx! {
        div { class: "keypad", role: "group", aria_label: t!(boards.keypad),
            for (index, digit) in KEYS.into_iter().enumerate() {
                {press.key(index, Key { text: digit.into(), is_disabled: !turn.is_open, ..Key::default() })}
            }
        }
    };
    rsx! {
        div { class: "puzzle", {question} }
        {field.form(turn, "numeric", keypad)}
    }
}
