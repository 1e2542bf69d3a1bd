//! The board and the tray. A piece moves by dragging, by two taps, or by keyboard.

mod board;
mod drag;
mod swipe;
mod tray;
mod zoom;

use super::context::RoomContext;
use super::shapes;
use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::ui;
use dioxus::prelude::*;
use drag::{Drag, use_drag};
use duelz_rules::race::Size;
use duelz_rules::race::board::{Board, Piece, Slot};
use duelz_rules::race::cut::Cut;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use zoom::{Zoom, use_zoom};

/// A pointer that travels less than this many pixels made a tap.
const MAX_TAP_TRAVEL: f64 = 8.0;

/// In pixels from the window's top left.
type Pixel = (f64, f64);

/// What the board and the tray share.
#[derive(Clone, Copy)]
struct JigsawState<'a> {
    cut: &'a Cut,
    board: &'a Board,
    selected: Signal<Option<Piece>>,
    /// Moves a piece to a slot, or to the tray.
    put: Callback<(Piece, Option<Slot>)>,
    drag: Drag,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Aids {
    pub has_guide: bool,
    pub is_pinned: bool,
    pub shows_only_edges: bool,
}

#[component]
pub fn Jigsaw(
    size: Size,
    seed: u32,
    board: Board,
    picture: Option<String>,
    aids: Aids,
    on_finish: Callback,
) -> Element {
    let context: RoomContext = use_context();
    let cut = shapes::use_cut(size, seed);
    let mut selected = use_signal(|| None);
    let mut last_snap = use_signal(|| None);
    let zoom = use_zoom();
    let put = use_callback(move |(piece, to): (Piece, Option<Slot>)| {
        selected.set(None);
        let Some(board) = context.room.update(|room, now| room.move_piece(piece, to, now)).flatten() else { return };
        let snapped = to.filter(|&slot| slot == piece.own_slot());
        last_snap.set(snapped);
        if board.is_finished() {
            Sound::WIN.play();
            zoom.reset();
            on_finish(());
        } else if snapped.is_some() {
            // Each piece that locks sounds a step higher than the last.
            Sound::step(board.placed()).with_buzz().play();
        }
    });
    let jigsaw = JigsawState { cut: &cut, board: &board, selected, put, drag: use_drag(size, put) };
    let picture = picture.as_deref();
    rsx! {
        {shapes::pattern(size, picture)}
        {board::use_board(jigsaw, zoom, last_snap(), picture.filter(|_| aids.has_guide || board.is_finished()))}
        {tray::tray(jigsaw, aids, picture)}
        // These lie over the figures at the top, where they cover no slot and no piece.
        if let Some(piece) = selected().filter(|&piece| board.slot_of(piece).is_some()) {
            button { class: "put-back", onclick: move |_| put((piece, None)), {t!(race.back_to_the_tray)} }
        }
        if zoom.is_zoomed.cloned() {
            button { class: "zoom-out", onclick: move |_| zoom.reset(), {t!(race.zoom_out)} }
        }
        div { id: "hand", {jigsaw.drag.held.cloned().map(|piece| shapes::piece(&cut, piece))} }
        {ui::announcer(t!(race.placed, placed = board.placed(), pieces = size.pieces()))}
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
    if let Some(next) = next {
        dom::focus(&format!(".{group} > button:nth-of-type({})", next + 1));
    }
}

fn is_from_keyboard(event: &MouseEvent) -> bool {
    event.data.downcast::<web_sys::MouseEvent>().is_some_and(|event| event.detail() == 0)
}

fn pixel_of(event: &web_sys::MouseEvent) -> Pixel {
    (event.client_x().into(), event.client_y().into())
}

fn distance(from: Pixel, to: Pixel) -> f64 {
    ((to.0 - from.0).powi(2) + (to.1 - from.1).powi(2)).sqrt()
}

/// Whatever follows a pointer is moved by its style alone, so nothing is redrawn on the way.
fn set_style(selector: &str, property: &str, value: &str) {
    dom::find(selector).map(|element| element.unchecked_into::<HtmlElement>().style().set_property(property, value));
}
