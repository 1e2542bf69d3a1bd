//! Cells that light together, and are then tapped from memory.

use super::cells::{self, Cell, Layout};
use super::{Guide, RoundContext, Turn};
use dioxus::prelude::*;
use duelz_rules::puzzles::cell_letter;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.pattern),
    task: || t!(kinds.pattern_task),
    needs_sight: true,
    picture: |solved| cells::picture(solved, layout(solved.prompt, true)),
};

pub fn board(turn: &Turn) -> Element {
    let context: RoundContext = use_context();
    let is_lit = use_memo(move || context.clock().is_playback)();
    let hint = if is_lit { t!(boards.remember_these) } else { t!(boards.tap_lit_cells) };
    cells::board(turn, hint, layout(&turn.prompt, is_lit))
}

fn layout(prompt: &str, is_lit: bool) -> Layout {
    let (side, lit) = prompt.split_at(1);
    let side: usize = side.parse().unwrap_or(1);
    let cell = |cell: usize| Cell {
        face: VNode::empty(),
        label: t!(boards.cell, row = cell / side + 1, column = cell % side + 1),
        is_lit: is_lit && lit.contains(cell_letter(cell)),
    };
    let cells = (0..side * side).map(cell).map(Some).collect();
    Layout { above: None, columns: side, cells, taps: lit.len(), is_ordered: false }
}
