//! Zooming and panning the board. It is scaled inside its frame, and the frame is scrolled, so the browser
//! keeps it within bounds and brings a focused slot into view.

use super::drag::Drag;
use super::{MAX_TAP_TRAVEL, Pixel, distance, pixel_of, set_style};
use crate::browser::{dom, window};
use crate::ui::set_if_changed;
use dioxus::prelude::*;
use duelz_rules::race::board::Point;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::WheelEvent;

const MAX_SCALE: f64 = 3.0;
/// A wheel that turns this many pixels doubles the scale. A trackpad's pinch, which comes with Ctrl, counts more.
const WHEEL_TO_DOUBLE: f64 = 400.0;
const PINCH_TO_DOUBLE: f64 = 100.0;
const WHEEL_LINE: f64 = 32.0;
/// While it moves, the board is stretched as a bitmap. It is drawn sharp again after this long at rest.
const REST_MS: u32 = 200;

#[derive(Default)]
struct State {
    scale: f64,
    /// The pointers that went down on the board.
    pointers: Vec<(i32, Pixel)>,
    grip: Grip,
    has_moved: bool,
    _listeners: Option<[EventListener; 3]>,
    _wheel: Option<EventListener>,
    _rest: Option<Timeout>,
}

/// How the pointers held the board when the last one came or went.
#[derive(Clone, Copy, Default)]
struct Grip {
    point: Point,
    middle: Pixel,
    spread: f64,
    scale: f64,
}

#[derive(Clone, Copy)]
pub struct Zoom {
    pub is_zoomed: Signal<bool>,
    state: CopyValue<State>,
}

pub fn use_zoom() -> Zoom {
    let mut zoom = use_hook(|| Zoom {
        is_zoomed: Signal::new(false),
        state: CopyValue::new(State { scale: 1.0, ..State::default() }),
    });
    use_effect(move || {
        let options = EventListenerOptions::enable_prevent_default();
        let on_wheel = move |event: &web_sys::Event| zoom.turn_wheel(event.unchecked_ref());
        zoom.state.write()._wheel =
            dom::find(".board-area").map(|area| EventListener::new_with_options(&area, "wheel", options, on_wheel));
    });
    zoom
}

fn point_under((x, y): Pixel) -> Point {
    let area = dom::find(".board").map(|board| board.get_bounding_client_rect());
    area.map(|area| ((x - area.left()) / area.width(), (y - area.top()) / area.height())).unwrap_or_default()
}

/// Halfway between the first two pointers, and how far apart they are. One alone has a spread of 1.
fn middle_and_spread(pointers: &[(i32, Pixel)]) -> (Pixel, f64) {
    let first = pointers.first().map(|&(_, at)| at).unwrap_or_default();
    let second = pointers.get(1).map_or(first, |&(_, at)| at);
    (((first.0 + second.0) / 2.0, (first.1 + second.1) / 2.0), distance(first, second).max(1.0))
}

impl Zoom {
    /// Whether the last press on the board moved it, and so was no tap.
    pub fn has_moved(self) -> bool {
        self.state.peek().has_moved
    }

    pub fn reset(self) {
        self.show(1.0, Point::default(), Pixel::default());
    }

    /// One pointer pans, unless it has a piece. Two pinch, and a piece under the first stays in its slot.
    pub fn begin(self, event: &PointerEvent, drag: Drag) {
        let Some(event) = event.data.downcast::<web_sys::PointerEvent>().filter(|event| event.button() == 0) else {
            return;
        };
        let mut state = self.state;
        let mut state = state.write();
        if event.is_primary() {
            (state.pointers, state.has_moved) = (Vec::new(), false);
        } else if state.pointers.iter().any(|&(pointer, _)| drag.follows(pointer)) {
            drag.cancel();
        }
        state.pointers.push((event.pointer_id(), pixel_of(event)));
        state.take_grip();
        state._listeners.get_or_insert_with(|| {
            ["pointermove", "pointerup", "pointercancel"].map(|name| {
                EventListener::new(&window(), name, move |event| {
                    self.follow(event.unchecked_ref(), name == "pointermove", drag)
                })
            })
        });
    }

    fn follow(mut self, event: &web_sys::PointerEvent, is_down: bool, drag: Drag) {
        let mut state = self.state.write();
        let Some(index) = state.pointers.iter().position(|&(pointer, _)| pointer == event.pointer_id()) else { return };
        if !is_down {
            state.pointers.remove(index);
            return state.take_grip();
        }
        state.pointers[index].1 = pixel_of(event);
        let (grip, (middle, spread)) = (state.grip, middle_and_spread(&state.pointers));
        state.has_moved |=
            state.pointers.len() > 1 || grip.scale > 1.0 && distance(grip.middle, middle) >= MAX_TAP_TRAVEL;
        if state.has_moved && !drag.follows(event.pointer_id()) {
            drop(state);
            self.show(grip.scale * spread / grip.spread, grip.point, middle);
        }
    }

    fn turn_wheel(self, event: &WheelEvent) {
        event.prevent_default();
        let turned = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { WHEEL_LINE };
        let factor = 1.0 + turned.abs() / if event.ctrl_key() { PINCH_TO_DOUBLE } else { WHEEL_TO_DOUBLE };
        let (scale, at) = (self.state.peek().scale, pixel_of(event));
        self.show(if turned < 0.0 { scale * factor } else { scale / factor }, point_under(at), at);
    }

    /// Puts a point of the board under a pixel, as nearly as the frame allows.
    fn show(mut self, scale: f64, point: Point, at: Pixel) {
        let Some(frame) = dom::find(".frame") else { return };
        let (scale, area) = (scale.clamp(1.0, MAX_SCALE), frame.get_bounding_client_rect());
        set_style(".board", "will-change", "transform");
        set_style(".board", "transform", &format!("scale({scale})"));
        let side = area.width() * scale;
        frame.scroll_to_with_x_and_y(point.0 * side - (at.0 - area.left()), point.1 * side - (at.1 - area.top()));
        let mut state = self.state.write();
        state.scale = scale;
        state._rest = Some(Timeout::new(REST_MS, || set_style(".board", "will-change", "auto")));
        set_if_changed(self.is_zoomed, scale > 1.0);
    }
}

impl State {
    fn take_grip(&mut self) {
        let (middle, spread) = middle_and_spread(&self.pointers);
        self.grip = Grip { point: point_under(middle), middle, spread, scale: self.scale };
    }
}
