//! Letter tiles. Tapping one types it.

use super::answer_field::use_answer_field;
use super::{Guide, RoundContext, Turn};
use crate::language::terms;
use crate::ui::{Key, use_press};
use dioxus::prelude::*;
use duelz_rules::puzzles::anagram::used_tiles;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.anagram),
    task: || t!(kinds.anagram_task),
    needs_sight: false,
    picture: |solved| solved.line(&format!("{} → ", solved.prompt), solved.answer),
};

pub fn board(turn: &Turn) -> Element {
    let field = use_answer_field(turn);
    let mut tapped = use_hook(|| CopyValue::new(Vec::new()));
    let (prompt, words) = (turn.prompt.clone(), use_context::<RoundContext>().words.call(()));
    let press = use_press(move |tile| {
        let used = used_tiles(&prompt, &words.without_accents(&field.typed.peek()), &tapped.peek());
        if !used[tile] {
            tapped.write().retain(|&earlier| used[earlier]);
            tapped.write().push(tile);
            field.append(prompt.as_bytes()[tile].into());
        }
    });
    let used = used_tiles(&turn.prompt, &words.without_accents(&field.typed.read()), &tapped.peek());
    let tiles = turn.prompt.chars().zip(used).enumerate().map(|(tile, (letter, is_used))| {
        press.key(tile, Key { text: letter.into(), is_used, is_disabled: !turn.is_open, ..Key::default() })
    });
    let (count, hint) = match turn.prompt.len() {
        4 => ("four", t!(boards.four_letters)),
        6 => ("six", t!(boards.six_letters)),
        _ => ("seven", t!(boards.seven_letters)),
    };
    rsx! {
        div { class: "puzzle",
            div { id: "prompt", class: "letters {count}", "data-testid": "anagram", {tiles} }
            p { class: "hint", {hint} {terms::foreign_words(words).map(|words| rsx! { " " b { "{words}" } })} }
        }
        {field.form(turn, "text", VNode::empty())}
    }
}
