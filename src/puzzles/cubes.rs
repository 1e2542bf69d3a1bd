//! A pile of cubes, seen from above one corner.

use super::{Guide, Turn, number};
use dioxus::prelude::*;

pub const GUIDE: Guide = Guide {
    title: || t!(kinds.cubes),
    task: || t!(kinds.cubes_task),
    needs_sight: true,
    picture: |solved| rsx! { div { class: "beside", {pile(solved.prompt)} {solved.line("= ", solved.answer)} } },
};

/// A cube's top, left and right faces, from the back corner of its top.
const FACES: [&str; 3] = ["l10 5-10 5-10-5z", "m-10 5 10 5v12l-10-5z", "m10 5-10 5v12l10-5z"];

pub fn board(turn: &Turn) -> Element {
    number::board(turn, rsx! { {pile(&turn.prompt)} p { id: "prompt", class: "hint", {(GUIDE.task)()} } })
}

/// Cubes are drawn from the back and from the floor, so that nearer ones cover them.
fn pile(prompt: &str) -> Element {
    let mut corners: Vec<(i32, i32)> = Vec::new();
    for (row, heights) in (0..).zip(prompt.split(' ')) {
        for (column, height) in (0..).zip(heights.bytes()) {
            corners.extend(
                (0..i32::from(height - b'0')).map(|floor| (10 * (column - row), 5 * (column + row) - 12 * floor)),
            );
        }
    }
    let span =
        |values: Vec<i32>| values.iter().fold((0, 0), |(least, most), &value| (value.min(least), value.max(most)));
    let (xs, ys) = corners.iter().copied().unzip();
    let ((left, right), (top, bottom)) = (span(xs), span(ys));
    rsx! {
        svg { class: "pile", role: "img", "aria-label": t!(boards.a_pile_of_cubes), view_box: "{left - 11} {top - 1} {right - left + 22} {bottom - top + 24}",
            for (x, y) in corners {
                for face in FACES {
                    path { d: "M{x} {y}{face}" }
                }
            }
        }
    }
}
