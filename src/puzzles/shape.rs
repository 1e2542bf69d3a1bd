//! A shape made of squares, over candidates that are turned, mirrored or changed.

use super::cells::{self, Cell, Layout};
use super::{Guide, Turn};
use dioxus::prelude::*;
use std::fmt::Write;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.shape),
    task: || t!(kinds.shape_task),
    needs_sight: true,
    picture: |solved| cells::picture(solved, layout(solved.prompt)),
};

pub fn board(turn: &Turn) -> Element {
    cells::board(turn, (GUIDE.task)(), layout(&turn.prompt))
}

fn layout(prompt: &str) -> Layout {
    let (model, candidates) = prompt.split_once(' ').unwrap_or_default();
    let above =
        Some(rsx! { div { class: "model", role: "img", aria_label: t!(boards.the_shape_to_find), {draw(model)} } });
    let cell = |(index, shape): (usize, &str)| Cell::drawn(draw(shape), t!(boards.shape, number = index + 1));
    Layout {
        above,
        columns: 4,
        cells: candidates.split(' ').enumerate().map(cell).collect(),
        taps: 2,
        is_ordered: false,
    }
}

/// Centred, and with squares of one size whatever the shape.
fn draw(hex: &str) -> Element {
    let bits = u16::from_str_radix(hex, 16).unwrap_or_default();
    let (mut squares, mut right, mut bottom) = (String::new(), 0, 0);
    for (x, y) in (0..16).filter(|square| bits & (0x8000 >> square) != 0).map(|square| (square % 4, square / 4)) {
        let _ = write!(squares, "M{} {}h2v2h-2z", 2 * x, 2 * y);
        (right, bottom) = (right.max(x), bottom.max(y));
    }
    rsx! { svg { class: "shape", view_box: "{right - 3} {bottom - 3} 8 8", path { d: squares } } }
}
