//! Drawing pieces. Each is an outline, filled from one pattern that holds the whole picture.

use dioxus::prelude::*;
use duelz_rules::race::Size;
use duelz_rules::race::board::Piece;
use duelz_rules::race::cut::{CELL, Cut, TAB_REACH};
use std::rc::Rc;

/// The component must be keyed by the race, since a sleeping phone may go from one race straight to the next.
pub fn use_cut(size: Size, seed: u32) -> Rc<Cut> {
    use_hook(|| Rc::new(Cut::new(size, seed)))
}

/// A screen that draws pieces needs this once.
pub fn pattern(size: Size, picture: Option<&str>) -> Element {
    let whole = CELL * size.side() as i32;
    rsx! {
        svg { class: "unseen", "aria-hidden": "true",
            pattern { id: "jigsaw", "patternUnits": "userSpaceOnUse", width: "{whole}", height: "{whole}",
                if let Some(picture) = picture {
                    image { "href": picture, width: "{whole}", height: "{whole}" }
                }
            }
        }
    }
}

pub fn outline(cut: &Cut, piece: Piece) -> Element {
    rsx! { path { key: "{piece.0}", d: cut.outlines[usize::from(piece.0)].clone() } }
}

pub fn piece(cut: &Cut, piece: Piece) -> Element {
    let ((left, top), side) = (cut.corner(piece), CELL + 2 * TAB_REACH);
    rsx! {
        svg { class: "piece", "aria-hidden": "true", view_box: "{left - TAB_REACH} {top - TAB_REACH} {side} {side}",
            {outline(cut, piece)}
        }
    }
}

/// A board's lines, under the outlines of any `pieces` in their own slots.
pub fn board(cut: &Cut, pieces: Element) -> Element {
    let whole = CELL * cut.size.side() as i32;
    rsx! {
        svg { class: "cut", "aria-hidden": "true", view_box: "0 0 {whole} {whole}",
            path { d: cut.outlines.concat() }
            {pieces}
        }
    }
}
