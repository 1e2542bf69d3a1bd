//! Dragging a piece.

use super::swipe::{Gliding, Swipe};
use super::{MAX_TAP_TRAVEL, Pixel, distance, pixel_of, set_style};
use crate::browser::{self, dom, window};
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_rules::race::Size;
use duelz_rules::race::board::{Piece, Point, Slot, drop_target, slot_at};
use duelz_rules::time::{DeviceTime, Millis};
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use wasm_bindgen::JsCast;

/// A click this soon after a drop belongs to the drag.
const CLICK_AFTER_DROP: Millis = 20;
/// How far above a finger the centre of a small piece is carried, in pixels.
const LIFT: f64 = 56.0;
/// A piece this wide shows well enough when it is held by its lower edge.
const LARGE_PIECE: f64 = 80.0;
/// A drop this many pixels outside the frame may still snap.
const FRAME_MARGIN: f64 = 8.0;

struct Gesture {
    pointer: i32,
    piece: Piece,
    origin: Pixel,
    began_at: f64,
    is_finger: bool,
    /// The furthest that it has been from its origin.
    travel: f64,
    has_stopped_tray: bool,
    /// Until then it may still turn out to be a swipe.
    has_left_tray: bool,
    swipe: Option<Swipe>,
    _listeners: [EventListener; 3],
}

impl Gesture {
    /// The piece rises only as far as the finger has gone, so a clumsy tap can't put it on the board. It sinks again
    /// towards the tray, so that it is never over the board while the finger is in the tray.
    fn piece_centre(&self, (x, y): Pixel, layout: &Layout, size: Size) -> Pixel {
        let slot_width = layout.slot_width(size);
        let lift = if slot_width < LARGE_PIECE { LIFT } else { 0.45 * slot_width };
        let above_tray = if x < layout.tray.left() { lift } else { (layout.tray.top() - y).max(0.0) };
        (x, if self.is_finger { y - lift.min(self.travel).min(above_tray) } else { y })
    }
}

/// Where the board is on the screen. When it is zoomed, its frame shows only a part.
struct Layout {
    board: web_sys::DomRect,
    frame: web_sys::DomRect,
    tray: web_sys::DomRect,
}

impl Layout {
    fn read() -> Option<Self> {
        let area = |selector| dom::find(selector).map(|element| element.get_bounding_client_rect());
        Some(Self { board: area(".board")?, frame: area(".frame")?, tray: area(".tray")? })
    }

    fn slot_width(&self, size: Size) -> f64 {
        self.board.width() / size.side() as f64
    }

    fn is_in_tray(&self, (x, y): Pixel) -> bool {
        x >= self.tray.left() && y >= self.tray.top()
    }

    fn point(&self, (x, y): Pixel) -> Point {
        let Self { board, frame, .. } = self;
        let outside = (frame.left() - x).max(x - frame.right()).max(frame.top() - y).max(y - frame.bottom());
        if outside > FRAME_MARGIN || self.is_in_tray((x, y)) {
            (-1.0, -1.0)
        } else {
            ((x - board.left()) / board.width(), (y - board.top()) / board.height())
        }
    }
}

#[derive(Clone, Copy)]
pub struct Drag {
    pub held: Signal<Option<Piece>>,
    size: Size,
    gesture: CopyValue<Option<Gesture>>,
    gliding: CopyValue<Option<Gliding>>,
    ended_at: CopyValue<Option<DeviceTime>>,
    put: Callback<(Piece, Option<Slot>)>,
}

pub fn use_drag(size: Size, put: Callback<(Piece, Option<Slot>)>) -> Drag {
    let drag = use_hook(|| Drag {
        held: Signal::new(None),
        size,
        gesture: CopyValue::new(None),
        gliding: CopyValue::new(None),
        ended_at: CopyValue::new(None),
        put,
    });
    // Otherwise the browser takes a fast drag for a fling, and spends the next tap on stopping it.
    use_hook(|| {
        let options = EventListenerOptions::enable_prevent_default();
        Rc::new(EventListener::new_with_options(&window(), "touchmove", options, move |event| {
            if drag.gesture.peek().as_ref().is_some_and(|gesture| gesture.travel >= MAX_TAP_TRAVEL) {
                event.prevent_default();
            }
        }))
    });
    drag
}

impl Drag {
    pub fn has_just_ended(self) -> bool {
        self.ended_at.peek().is_some_and(|ended_at| browser::now() - ended_at < CLICK_AFTER_DROP)
    }

    pub fn follows(self, pointer: i32) -> bool {
        self.gesture.peek().as_ref().is_some_and(|gesture| gesture.pointer == pointer)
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
                match name {
                    _ if !self.follows(event.pointer_id()) => {}
                    "pointermove" => self.follow(pixel_of(event), event.time_stamp()).unwrap_or_default(),
                    "pointerup" => self.end(pixel_of(event), event.time_stamp()).unwrap_or_default(),
                    _ => self.cancel(),
                }
            })
        });
        self.held.set(None);
        self.gesture.set(Some(Gesture {
            pointer: event.pointer_id(),
            piece,
            origin: pixel_of(event),
            began_at: event.time_stamp(),
            is_finger: event.pointer_type() == "touch",
            travel: 0.0,
            has_stopped_tray: self.gliding.take().is_some_and(|gliding| gliding.is_fast()),
            has_left_tray: false,
            swipe: None,
            _listeners,
        }));
    }

    /// The piece stays where it was.
    pub fn cancel(mut self) {
        self.gesture.set(None);
        self.held.set(None);
    }

    fn follow(mut self, at: Pixel, time: f64) -> Option<()> {
        let mut gesture = self.gesture.write();
        let gesture = gesture.as_mut()?;
        gesture.travel = gesture.travel.max(distance(gesture.origin, at));
        if gesture.travel < MAX_TAP_TRAVEL {
            return None;
        }
        let (layout, side) = (Layout::read()?, self.size.side());
        gesture.has_left_tray |= !layout.is_in_tray(at);
        if gesture.swipe.is_none() && !gesture.has_left_tray {
            gesture.swipe = Swipe::begin(gesture.origin, at, gesture.began_at);
        }
        gesture.swipe.take_if(|swipe| !swipe.holds(at));
        if let Some(swipe) = &mut gesture.swipe {
            swipe.follow(at, time);
            set_if_changed(self.held, None);
            return None;
        }
        if self.held.peek().is_none() {
            self.held.set(Some(gesture.piece));
        }

        let width = layout.slot_width(self.size);
        let centre = gesture.piece_centre(at, &layout, self.size);
        set_style("#hand", "width", &format!("{}px", width as i32));
        set_style("#hand", "transform", &format!("translate({}px,{}px)", centre.0 as i32, centre.1 as i32));
        // This ignores the snap, which would give the right slot away.
        let aim = slot_at(self.size, layout.point(centre)).or(slot_at(self.size, layout.point(at))).map(Slot::index);
        let shift = aim.map(|slot| format!("translate({}00%,{}00%)", slot % side, slot / side));
        set_style("#aim", "transform", shift.as_deref().unwrap_or("scale(0)"));
        Some(())
    }

    fn end(mut self, at: Pixel, time: f64) -> Option<()> {
        let mut gesture = self.gesture.take()?;
        self.ended_at.set((gesture.travel >= MAX_TAP_TRAVEL || gesture.has_stopped_tray).then(browser::now));
        self.gliding.set(gesture.swipe.take().map(|swipe| swipe.release(time)));
        let (piece, layout) = (self.held.take()?, Layout::read()?);
        let centre = gesture.piece_centre(at, &layout, self.size);
        self.put.call((piece, drop_target(self.size, piece, layout.point(centre), layout.point(at))));
        Some(())
    }
}
