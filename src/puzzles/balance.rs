//! Scales that compare figures, over the figures to put in order.

use super::cells::{self, Cell, Layout};
use super::figures::{Figure, OUTLINES, outline_name};
use super::{Guide, Turn};
use dioxus::prelude::*;
use duelz_rules::puzzles::{cell_letter, cell_named};

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.balance),
    task: || t!(kinds.balance_task),
    needs_sight: false,
    picture: |solved| cells::picture(solved, layout(solved.prompt)),
};

pub fn board(turn: &Turn) -> Element {
    cells::board(turn, (GUIDE.task)(), layout(&turn.prompt))
}

fn figure(index: usize) -> Figure {
    Figure { outline: index, mark: 0, is_solid: index.is_multiple_of(2) }
}

fn layout(prompt: &str) -> Layout {
    let count = (0..OUTLINES.len()).filter(|&index| prompt.contains(cell_letter(index))).count();
    let cells = (0..count).map(|index| Cell::drawn(figure(index).draw(), outline_name(index).to_owned())).collect();
    let above = Some(rsx! { div { class: "scales", {prompt.split(' ').filter_map(scale)} } });
    Layout { above, columns: count, cells, taps: count, is_ordered: true }
}

fn scale(text: &str) -> Option<Element> {
    let (left, right) = text.split_once(['<', '~', '>'])?;
    let names = |pan: &str| pan.chars().filter_map(cell_named).map(outline_name).collect::<Vec<_>>().join(" + ");
    let (one, other) = (names(left), names(right));
    let (left_drop, label) = match text.as_bytes()[left.len()] {
        b'<' => (-13, t!(figures.lighter, one, other)),
        b'>' => (13, t!(figures.heavier, one, other)),
        _ => (0, t!(figures.same_weight, one, other)),
    };
    let [left_y, right_y] = [44 + left_drop, 44 - left_drop];
    Some(rsx! {
        svg { view_box: "0 0 170 80", role: "img", "aria-label": label,
            path { class: "beam", d: "M3 {left_y}h74m-37 0v7L130 {right_y + 7}v-7m-37 0h74M85 51l-11 26h22z" }
            {pan(left, 40, left_y)}
            {pan(right, 130, right_y)}
        }
    })
}

/// The figures stand in a row around `x`, on a pan at `y`.
fn pan(letters: &str, x: i32, y: i32) -> Element {
    let left = x - 13 * letters.len() as i32;
    rsx! {
        for (place, index) in (0..).zip(letters.chars().filter_map(cell_named)) {
            svg { x: "{left + 26 * place + 1}", y: "{y - 26}", width: "24", height: "24", {figure(index).draw()} }
        }
    }
}
