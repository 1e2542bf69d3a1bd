//! The board and the tray. A piece moves by dragging, by two taps, or by keyboard.

use super::context::RoomContext;
use super::drag::{Dropped, use_drag};
use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::ui;
use dioxus::prelude::*;
use duelz_rules::race::Size;
use duelz_rules::race::board::{Board, Piece, Slot, drop_target};
use duelz_rules::race::cut::{CELL, Cut, TAB_REACH};
use std::rc::Rc;

fn shape(cut: &Cut, piece: Piece) -> Element {
    let ((left, top), side) = (cut.corner(piece), CELL + 2 * TAB_REACH);
    rsx! {
        svg { class: "piece", "aria-hidden": "true", view_box: "{left - TAB_REACH} {top - TAB_REACH} {side} {side}",
            path { d: cut.outlines[usize::from(piece.0)].clone() }
        }
    }
}

/// Arrow keys walk a group of buttons. `steps` is how many buttons lie between neighbours across and down.
fn move_focus(event: &KeyboardEvent, group: &str, index: usize, (across, down): (usize, usize)) {
    let next = match event.data.downcast::<web_sys::KeyboardEvent>().map(|event| event.key()).as_deref() {
        Some("ArrowLeft") => index.checked_sub(across),
        Some("ArrowRight") => Some(index + across),
        Some("ArrowUp") => index.checked_sub(down),
        Some("ArrowDown") => Some(index + down),
        _ => return,
    };
    event.prevent_default();
    next.inspect(|next| dom::focus(&format!(".{group} > button:nth-of-type({})", next + 1)));
}

fn is_from_keyboard(event: &MouseEvent) -> bool {
    event.data.downcast::<web_sys::MouseEvent>().is_some_and(|event| event.detail() == 0)
}

#[component]
pub fn Jigsaw(size: Size, seed: u32, board: Board, picture: String) -> Element {
    let context: RoomContext = use_context();
    let cut = use_memo(use_reactive!(|size, seed| Rc::new(Cut::new(size, seed))))();
    let mut selected = use_signal(|| None);
    let mut last_snap = use_signal(|| None);
    let mut last_cursor = use_signal(|| Slot(0));
    let mut put = move |piece: Piece, to: Option<Slot>| {
        selected.set(None);
        let Some(board) = context.room.update(|room, now| room.move_piece(piece, to, now)).flatten() else { return };
        let snapped = to.filter(|&slot| slot == piece.own_slot());
        last_snap.set(snapped);
        if snapped.is_some() {
            play_snap_sound(&board);
        }
    };
    let drag = use_drag(move |Dropped { piece, x, y }| put(piece, drop_target(size, piece, x, y)));
    // The piece that was just placed took the keyboard's focus out of the tray with it.
    let mut refocus = use_signal(|| false);
    use_effect(move || {
        if refocus() {
            dom::focus(".tray > button");
            refocus.set(false);
        }
    });

    let (side, held) = (size.side(), drag.held.cloned());
    let whole = CELL * side as i32;
    let slot_button = |slot: Slot, occupant: Option<Piece>| {
        let is_locked = board.is_locked(slot);
        let loose = occupant.filter(|_| !is_locked);
        let state = if is_locked {
            "done"
        } else if loose.is_some() {
            "wrong piece"
        } else {
            "empty"
        };
        let on_click = move |event: MouseEvent| match (selected(), loose) {
            _ if is_locked || drag.has_just_dropped() => {}
            (Some(piece), _) => {
                put(piece, Some(slot));
                refocus.set(is_from_keyboard(&event));
            }
            (None, loose) => selected.set(loose),
        };
        rsx! {
            button {
                key: "{slot.0}",
                class: if last_snap() == Some(slot) { "snapped" } else if is_locked { "locked" } else if loose.is_some() { "loose" },
                "data-testid": "slot",
                "data-held": if loose.is_some() && loose == held { "true" },
                aria_label: "Row {slot.index() / side + 1}, column {slot.index() % side + 1}, {state}",
                aria_pressed: if loose.is_some() { "{loose == selected()}" },
                tabindex: if last_cursor() == slot { "0" } else { "-1" },
                onfocus: move |_| last_cursor.set(slot),
                onpointerdown: move |event| loose.into_iter().for_each(|piece| drag.begin(&event, piece)),
                onkeydown: move |event| move_focus(&event, "board", slot.index(), (1, side)),
                onclick: on_click,
                {occupant.map(|piece| shape(&cut, piece))}
            }
        }
    };
    let tray_button = |index: usize, piece: Piece| {
        let on_click = move |event: MouseEvent| {
            if !drag.has_just_dropped() {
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
                "data-held": if held == Some(piece) { "true" },
                "data-start": if index == 0 { "true" },
                aria_label: "Piece {index + 1}",
                aria_pressed: "{selected() == Some(piece)}",
                tabindex: if index == 0 { "0" } else { "-1" },
                onpointerdown: move |event| drag.begin(&event, piece),
                onkeydown: move |event| move_focus(&event, "tray", index, (1, 1)),
                onclick: on_click,
                {shape(&cut, piece)}
            }
        }
    };
    let in_tray = cut.tray_order.iter().copied().filter(|&piece| board.slot_of(piece).is_none());
    let selected_on_board = selected().filter(|&piece| board.slot_of(piece).is_some());
    rsx! {
        div { class: "board", role: "group", aria_label: "Board", style: "--columns: {side}",
            svg { class: "cut", "aria-hidden": "true", view_box: "0 0 {whole} {whole}",
                pattern { id: "jigsaw", "patternUnits": "userSpaceOnUse", width: "{whole}", height: "{whole}",
                    image { "href": picture, width: "{whole}", height: "{whole}" }
                }
                path { d: cut.outlines.concat() }
            }
            for (slot, occupant) in board.slots() {
                {slot_button(slot, occupant)}
            }
        }
        div { class: "shelf", style: "--columns: {side}",
            div { class: "tray", role: "group", aria_label: "Tray",
                for (index, piece) in in_tray.enumerate() {
                    {tray_button(index, piece)}
                }
            }
            if let Some(piece) = selected_on_board {
                button { class: "put-back", onclick: move |_| put(piece, None), "Back to the tray" }
            }
        }
        div { id: "hand", {held.map(|piece| shape(&cut, piece))} }
        {ui::announcer(format!("{} of {} pieces placed", board.placed(), size.pieces()))}
    }
}

/// Each piece that locks sounds a step higher than the last.
fn play_snap_sound(board: &Board) {
    if board.is_finished() { Sound::WIN } else { Sound::step(board.placed()).with_buzz() }.play();
}
