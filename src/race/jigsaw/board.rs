//! The board's slots, in a frame that zooms.

use super::{JigsawState, Zoom, is_from_keyboard, move_focus};
use crate::browser::dom;
use crate::race::shapes;
use dioxus::prelude::*;
use duelz_rules::race::board::{Piece, Slot};

/// `picture` shows faintly under the pieces, or over them once they are all in.
pub fn use_board(jigsaw: JigsawState, zoom: Zoom, last_snap: Option<Slot>, picture: Option<&str>) -> Element {
    let JigsawState { cut, board, mut selected, put, drag } = jigsaw;
    let mut last_cursor = use_signal(|| Slot(0));
    // The piece that was just placed took the keyboard's focus out of the tray with it.
    let mut refocus = use_signal(|| false);
    use_effect(move || {
        if refocus() {
            dom::focus(".tray > button");
            refocus.set(false);
        }
    });

    let (side, held) = (cut.size.side(), drag.held.cloned());
    let slot_button = |slot: Slot, occupant: Option<Piece>| {
        let is_locked = board.is_locked(slot);
        let loose = occupant.filter(|_| !is_locked);
        let (row, column) = (slot.index() / side + 1, slot.index() % side + 1);
        let label = if is_locked {
            t!(race.slot_done, row, column)
        } else if loose.is_some() {
            t!(race.slot_wrong, row, column)
        } else {
            t!(race.slot_empty, row, column)
        };
        let on_click = move |event: MouseEvent| match (selected(), loose) {
            _ if is_locked || drag.has_just_ended() || zoom.has_moved() && !is_from_keyboard(&event) => {}
            (Some(piece), _) => {
                put((piece, Some(slot)));
                refocus.set(is_from_keyboard(&event));
            }
            (None, loose) => selected.set(loose),
        };
        rsx! {
            button {
                key: "{slot.0}",
                class: if last_snap == Some(slot) { "snapped" } else if is_locked { "locked" } else if loose.is_some() { "loose" },
                "data-testid": "slot",
                "data-held": if loose.is_some() && loose == held { "true" },
                aria_label: label,
                aria_pressed: if loose.is_some() { "{loose == selected()}" },
                tabindex: if last_cursor() == slot { "0" } else { "-1" },
                onfocus: move |_| last_cursor.set(slot),
                onpointerdown: move |event| if let Some(piece) = loose { drag.begin(&event, piece) },
                onkeydown: move |event| move_focus(&event, "board", slot.index(), (1, side)),
                onclick: on_click,
                {occupant.map(|piece| shapes::piece(cut, piece))}
            }
        }
    };
    rsx! {
        div { class: "board-area", style: "--columns: {side}",
            div { class: "frame", onpointerdown: move |event| zoom.begin(&event, drag),
                div { class: "board", role: "group", aria_label: t!(race.board),
                    if let Some(picture) = picture {
                        img { class: if board.is_finished() { "seamless" } else { "guide" }, src: picture, alt: "" }
                    }
                    {shapes::board(cut, VNode::empty())}
                    for (slot, occupant) in board.slots() {
                        {slot_button(slot, occupant)}
                    }
                    i { id: "aim", hidden: held.is_none() }
                }
            }
        }
    }
}
