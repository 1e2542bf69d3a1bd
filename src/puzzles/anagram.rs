//! Letter tiles. Tapping one types it.

use super::answer_field::use_answer_field;
use super::{Guide, Turn};
use crate::ui::{Key, use_press};
use dioxus::prelude::*;
use duelz_rules::puzzles::anagram::used_tiles;

pub const GUIDE: Guide = Guide {
    task: "Make a word from all the letters.",
    needs_sight: false,
    picture: |solved| solved.line(&format!("{} → ", solved.prompt), solved.answer),
};

pub fn board(turn: &Turn) -> Element {
    let field = use_answer_field(turn);
    let mut tapped = use_hook(|| CopyValue::new(Vec::new()));
    let prompt = turn.prompt.clone();
    let press = use_press(move |tile| {
        let used = used_tiles(&prompt, &field.typed.peek(), &tapped.peek());
        if !used[tile] {
            tapped.write().retain(|&earlier| used[earlier]);
            tapped.write().push(tile);
            field.append(prompt.as_bytes()[tile].into());
        }
    });
    let used = used_tiles(&turn.prompt, &field.typed.read(), &tapped.peek());
    let tiles = turn.prompt.chars().zip(used).enumerate().map(|(tile, (letter, is_used))| {
        press.key(tile, Key { text: letter.into(), is_used, is_disabled: !turn.is_open, ..Key::default() })
    });
    let count = match turn.prompt.len() {
        4 => "four",
        6 => "six",
        _ => "seven",
    };
    rsx! {
        div { class: "puzzle",
            div { id: "prompt", class: "letters {count}", "data-testid": "anagram", {tiles} }
            p { class: "hint", "Make a word from all {count} letters." }
        }
        {field.form(turn, "text", VNode::empty())}
    }
}
