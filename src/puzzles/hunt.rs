//! Numbers scattered on a grid.

use super::cells::{self, Cell, Layout};
use super::{Guide, Turn};
use dioxus::prelude::*;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.hunt),
    task: || t!(kinds.hunt_task),
    needs_sight: false,
    picture: |solved| cells::picture(solved, layout(solved.prompt)),
};

pub fn board(turn: &Turn) -> Element {
    cells::board(turn, (GUIDE.task)(), layout(&turn.prompt))
}

fn layout(prompt: &str) -> Layout {
    let cells: Vec<_> = prompt.split(' ').map(|text| Cell::number(text).filter(|_| text != ".")).collect();
    let (columns, taps) = (if cells.len() > 16 { 5 } else { 4 }, cells.iter().flatten().count());
    Layout { above: None, columns, cells, taps, is_ordered: true }
}
