//! One sum.

use super::{Guide, Turn, number};
use dioxus::prelude::*;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.arithmetic),
    task: || t!(kinds.arithmetic_task),
    needs_sight: false,
    picture: |solved| solved.line(&format!("{} = ", solved.prompt), solved.answer),
};

pub fn board(turn: &Turn) -> Element {
    number::board(turn, rsx! { p { id: "prompt", class: "equation", "data-testid": "equation", "{turn.prompt}" } })
}
