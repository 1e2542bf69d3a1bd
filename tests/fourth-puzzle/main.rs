//! The duel with a fourth kind of puzzle, made by the steps in docs/extending.md. Only tests play it.

mod generator;

use dioxus::prelude::*;
use duelz::duel::puzzles::answer_field::use_answer_field;
use duelz::duel::puzzles::{PUZZLES, Puzzle, Turn};

fn board(turn: &Turn) -> Element {
    let field = use_answer_field(turn);
    rsx! {
        div { class: "puzzle",
            p { id: "prompt", class: "equation", "data-testid": "digits", "{turn.prompt}" }
            p { class: "hint", "Type it backwards." }
        }
        {field.form(turn, "numeric", VNode::empty())}
    }
}

fn main() {
    duelz::duel::launch([PUZZLES, &[Puzzle { kind: &generator::KIND, board }]].concat());
}
