//! Dragging a piece. The piece in hand is moved by its style alone, so nothing is redrawn on the way.

use crate::browser::{self, dom, window};
use dioxus::prelude::*;
use duelz_rules::race::board::Piece;
use duelz_rules::time::{DeviceTime, Millis};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// A pointer that travels less than this many pixels made a tap.
const MAX_TAP_TRAVEL: i32 = 8;
/// A click this soon after a drop belongs to the drag.
const CLICK_AFTER_DROP: Millis = 20;

/// `x` and `y` run from 0 to 1 across the board.
pub struct Dropped {
    pub piece: Piece,
    pub x: f64,
    pub y: f64,
}

struct Gesture {
    pointer: i32,
    piece: Piece,
    origin: (i32, i32),
    /// Where the tray stood, once a sideways swipe has begun to scroll it.
    scrolled_from: Option<i32>,
    _listeners: [EventListener; 3],
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub held: Signal<Option<Piece>>,
    gesture: CopyValue<Option<Gesture>>,
    ended_at: CopyValue<Option<DeviceTime>>,
    on_drop: Callback<Dropped>,
}

pub fn use_drag(on_drop: impl FnMut(Dropped) + 'static) -> Drag {
    let on_drop = use_callback(on_drop);
    use_hook(|| Drag {
        held: Signal::new(None),
        gesture: CopyValue::new(None),
        ended_at: CopyValue::new(None),
        on_drop,
    })
}

impl Drag {
    pub fn has_just_dropped(self) -> bool {
        self.ended_at.peek().is_some_and(|ended_at| browser::now() - ended_at < CLICK_AFTER_DROP)
    }

    /// A second finger changes nothing. A new first one replaces a gesture whose end was never reported.
    pub fn begin(mut self, event: &PointerEvent, piece: Piece) {
        let Some(event) =
            event.data.downcast::<web_sys::PointerEvent>().filter(|event| event.is_primary() && event.button() == 0)
        else {
            return;
        };
        // On the window, so the pointer may leave the piece, the board or the page.
        let _listeners = ["pointermove", "pointerup", "pointercancel"].map(|name| {
            EventListener::new(&window(), name, move |event| {
                let event: &web_sys::PointerEvent = event.unchecked_ref();
                if self.gesture.peek().as_ref().is_some_and(|gesture| gesture.pointer == event.pointer_id()) {
                    let at = (event.client_x(), event.client_y());
                    if name == "pointermove" {
                        self.follow(at)
                    } else {
                        self.end((name == "pointerup").then_some(at))
                    };
                }
            })
        });
        let origin = (event.client_x(), event.client_y());
        self.held.set(None);
        self.gesture.set(Some(Gesture { pointer: event.pointer_id(), piece, origin, scrolled_from: None, _listeners }));
    }

    fn follow(mut self, (x, y): (i32, i32)) -> Option<()> {
        let hand: HtmlElement = dom::find("#hand")?.unchecked_into();
        if self.held.peek().is_none() {
            let piece = self.piece_to_lift((x, y))?;
            let slot = dom::find(".board > button")?.client_width();
            hand.style().set_property("width", &format!("{slot}px")).ok()?;
            self.held.set(Some(piece));
        }
        hand.style().set_property("transform", &format!("translate({x}px, {y}px)")).ok()
    }

    /// A sideways swipe scrolls the tray for as long as it stays inside. The browser's own panning
    /// would cancel any drag that sets off at a shallow angle.
    fn piece_to_lift(mut self, (x, y): (i32, i32)) -> Option<Piece> {
        let tray = dom::find(".tray")?;
        let mut gesture = self.gesture.write();
        let gesture = gesture.as_mut()?;
        let (across, down) = (x - gesture.origin.0, y - gesture.origin.1);
        if across.abs().max(down.abs()) < MAX_TAP_TRAVEL && gesture.scrolled_from.is_none() {
            return None;
        }
        let area = tray.get_bounding_client_rect();
        let is_inside = |(x, y): (i32, i32)| f64::from(y) > area.top() && f64::from(x) > area.left();
        let is_swipe = gesture.scrolled_from.is_some() || across.abs() > 2 * down.abs();
        if is_swipe && is_inside(gesture.origin) && is_inside((x, y)) && tray.scroll_width() > tray.client_width() {
            tray.set_scroll_left(*gesture.scrolled_from.get_or_insert(tray.scroll_left()) - across);
            return None;
        }
        Some(gesture.piece)
    }

    /// With no place, the gesture was cancelled and the piece stays where it was.
    fn end(mut self, at: Option<(i32, i32)>) -> Option<()> {
        let has_scrolled = self.gesture.take()?.scrolled_from.is_some();
        let held = self.held.take();
        self.ended_at.set((has_scrolled || held.is_some()).then(browser::now));
        let ((x, y), board) = (at?, dom::find(".board")?.get_bounding_client_rect());
        let (x, y) = ((f64::from(x) - board.left()) / board.width(), (f64::from(y) - board.top()) / board.height());
        self.on_drop.call(Dropped { piece: held?, x, y });
        Some(())
    }
}
