//! Scrolling the tray by a swipe that starts on a piece.
//!
//! The browser's own panning would cancel any drag that sets off at a shallow angle.

use super::Pixel;
use crate::browser::task::Task;
use crate::browser::{self, await_promise, dom, window};
use duelz_rules::race::glide::Glide;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::Element;
use web_sys::js_sys::Promise;

pub struct Swipe {
    tray: Element,
    /// Beside the board the tray scrolls up and down, and under it sideways.
    is_upright: bool,
    /// Where the finger was along the tray, and when.
    last: (f64, f64),
    scrolled: f64,
    glide: Glide,
}

/// A tray that is still moving after a swipe. Dropping this stops it.
pub struct Gliding {
    glide: Rc<Cell<Glide>>,
    _task: Task,
}

impl Gliding {
    pub fn is_fast(&self) -> bool {
        self.glide.get().is_fast()
    }
}

impl Swipe {
    /// None unless the pointer set off in the tray, along the way that it scrolls.
    pub fn begin(from: Pixel, to: Pixel, began_at: f64) -> Option<Self> {
        let tray = dom::find(".tray")?;
        let is_upright = tray.scroll_height() > tray.client_height() && tray.scroll_width() <= tray.client_width();
        let scrolls = is_upright || tray.scroll_width() > tray.client_width();
        let turn = |(x, y): Pixel| if is_upright { (y, x) } else { (x, y) };
        let (start, end, scrolled) =
            (turn(from), turn(to), turn((tray.scroll_left().into(), tray.scroll_top().into())).0);
        let swipe = Self { tray, is_upright, last: (start.0, began_at), scrolled, glide: Glide::default() };
        let is_along = (end.0 - start.0).abs() > 2.0 * (end.1 - start.1).abs();
        (scrolls && is_along && swipe.holds(from)).then_some(swipe)
    }

    /// False once the pointer has left the tray for the board.
    pub fn holds(&self, (x, y): Pixel) -> bool {
        let area = self.tray.get_bounding_client_rect();
        if self.is_upright { x > area.left() } else { y > area.top() }
    }

    pub fn follow(&mut self, (x, y): Pixel, time: f64) {
        let along = if self.is_upright { y } else { x };
        let (was, then) = std::mem::replace(&mut self.last, (along, time));
        self.glide.follow(was - along, time - then);
        self.scroll_by(was - along);
    }

    pub fn release(mut self, time: f64) -> Gliding {
        self.glide.release(time - self.last.1);
        let glide = Rc::new(Cell::new(self.glide));
        let shared = glide.clone();
        let _task = Task::spawn(async move {
            let mut then = browser::now();
            loop {
                await_promise(Promise::new(&mut |resolve, _| drop(window().request_animation_frame(&resolve))).into())
                    .await;
                let now = browser::now();
                let step = self.glide.advance((now - std::mem::replace(&mut then, now)) as f64);
                if !step.is_some_and(|step| self.scroll_by(step)) {
                    return shared.set(Glide::default());
                }
                shared.set(self.glide);
            }
        });
        Gliding { glide, _task }
    }

    /// False at either end.
    fn scroll_by(&mut self, distance: f64) -> bool {
        let (tray, wanted) = (&self.tray, self.scrolled + distance);
        let end = if self.is_upright {
            tray.scroll_height() - tray.client_height()
        } else {
            tray.scroll_width() - tray.client_width()
        };
        self.scrolled = wanted.min(end.into()).max(0.0);
        if self.is_upright {
            tray.set_scroll_top(self.scrolled as i32)
        } else {
            tray.set_scroll_left(self.scrolled as i32)
        }
        self.scrolled == wanted
    }
}
