//! Five terms, and a gap for the sixth.

use super::{Guide, Turn, number};
use dioxus::prelude::*;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.series),
    task: || t!(kinds.series_task),
    needs_sight: false,
    picture: |solved| solved.line(&format!("{}, ", solved.prompt.replace(' ', ", ")), solved.answer),
};

pub fn board(turn: &Turn) -> Element {
    let question = rsx! {
        p { id: "prompt", class: "terms",
            for term in turn.prompt.split(' ') {
                span { "{term} " }
            }
            b { "?" }
        }
        p { class: "hint", {(GUIDE.task)()} }
    };
    number::board(turn, question)
}
