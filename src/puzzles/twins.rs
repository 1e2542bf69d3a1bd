//! A square of figures, two of them the same.

use super::cells::{self, Cell, Layout};
use super::figures::Figure;
use super::{Guide, Turn};
use dioxus::prelude::*;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.twins),
    task: || t!(kinds.twins_task),
    needs_sight: true,
    picture: |solved| cells::picture(solved, layout(solved.prompt)),
};

pub fn board(turn: &Turn) -> Element {
    cells::board(turn, (GUIDE.task)(), layout(&turn.prompt))
}

fn layout(prompt: &str) -> Layout {
    let cell = |digits: &[u8]| {
        let [outline, mark, fill] = [0, 1, 2].map(|place| usize::from(digits[place] - b'0'));
        let figure = Figure { outline, mark, is_solid: fill == 1 };
        Cell::drawn(figure.draw(), figure.name())
    };
    let cells: Vec<_> = prompt.as_bytes().chunks_exact(3).map(cell).collect();
    Layout { above: None, columns: cells.len().isqrt(), cells, taps: 2, is_ordered: false }
}
