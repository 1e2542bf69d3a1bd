//! A target, and numbers of which three make it.

use super::cells::{self, Cell, Layout};
use super::{Guide, Turn};
use dioxus::prelude::*;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.total),
    task: || t!(kinds.total_task),
    needs_sight: false,
    picture: |solved| cells::picture(solved, layout(solved.prompt)),
};

pub fn board(turn: &Turn) -> Element {
    cells::board(turn, (GUIDE.task)(), layout(&turn.prompt))
}

fn layout(prompt: &str) -> Layout {
    let (target, numbers) = prompt.split_once(' ').unwrap_or_default();
    let above = Some(rsx! { p { class: "target", "= {target}" } });
    Layout { above, columns: 3, cells: numbers.split(' ').map(Cell::number).collect(), taps: 3, is_ordered: false }
}
