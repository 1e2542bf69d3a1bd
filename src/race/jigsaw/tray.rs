//! The tray, and the picture pinned beside it.

use super::{Aids, JigsawState, is_from_keyboard, move_focus};
use crate::browser::dom;
use crate::race::{picture, shapes};
use dioxus::prelude::*;
use duelz_rules::race::board::Piece;

/// No tray is wider than this many pieces.
const MAX_COLUMNS: usize = 16;

/// A CSS length: the largest square at which so many pieces all fit the tray, whatever its shape.
fn fitting_size(pieces: usize) -> String {
    let fit = |columns: usize| format!("min(99cqw/{columns},99cqh/{})", pieces.div_ceil(columns));
    format!("max({})", (1..=MAX_COLUMNS).map(fit).collect::<Vec<_>>().join(","))
}

pub fn tray(jigsaw: JigsawState, aids: Aids, picture: Option<&str>) -> Element {
    let JigsawState { cut, board, mut selected, drag, .. } = jigsaw;
    let button = |index: usize, piece: Piece| {
        let on_click = move |event: MouseEvent| {
            if !drag.has_just_ended() {
                selected.set((selected() != Some(piece)).then_some(piece));
                if is_from_keyboard(&event) {
                    dom::focus(".board > [tabindex='0']");
                }
            }
        };
        rsx! {
            button {
                key: "{piece.0}",
                "data-testid": "tray-piece",
                "data-piece": "{piece.0}",
                "data-held": if drag.held.cloned() == Some(piece) { "true" },
                "data-start": if index == 0 { "true" },
                aria_label: t!(race.piece, number = index + 1),
                aria_pressed: "{selected() == Some(piece)}",
                tabindex: if index == 0 { "0" } else { "-1" },
                onpointerdown: move |event| drag.begin(&event, piece),
                onkeydown: move |event| move_focus(&event, "tray", index, (1, 1)),
                onclick: on_click,
                {shapes::piece(cut, piece)}
            }
        }
    };
    let is_listed = |&&piece: &&Piece| !aids.shows_only_edges || piece.is_edge(cut.size) || selected() == Some(piece);
    let listed = cut.tray_order.iter().filter(is_listed);
    let mut buttons = 0;
    // A piece that has gone leaves a gap, so that the others stay where they were seen.
    let place = |&piece: &Piece| match board.slot_of(piece) {
        Some(_) => rsx! { i { key: "{piece.0}" } },
        None => {
            buttons += 1;
            button(buttons - 1, piece)
        }
    };
    let places: Vec<Element> = listed.map(place).collect();
    let fit = fitting_size(places.len());
    rsx! {
        div { class: "tray-area",
            if aids.is_pinned {
                button { class: "pinned", aria_label: t!(race.enlarge_picture), onclick: |_| dom::show_dialog("whole"), {picture::shown(picture, None)} }
            }
            div { class: "tray-box", style: "--columns: {cut.size.side()}; --fit: {fit}",
                div { class: "tray", role: "group", aria_label: t!(race.tray), {places.into_iter()} }
            }
        }
    }
}
