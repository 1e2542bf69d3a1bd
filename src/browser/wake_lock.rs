//! Keeps the screen on.

use super::{await_promise, call_if_present, document, is_visible, optional, window};
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// The screen stays on for as long as this lives.
pub struct WakeLock {
    _held: Rc<RefCell<Option<Sentinel>>>,
    _listeners: [EventListener; 3],
}

struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        call_if_present(&self.0, "release", &JsValue::UNDEFINED);
    }
}

impl WakeLock {
    pub fn request() -> Self {
        let held: Rc<RefCell<Option<Sentinel>>> = Rc::default();
        acquire(&held);
        // The browser takes the lock away whenever the page is hidden, and WebKit grants it only just after a gesture.
        let _listeners = ["visibilitychange", "click", "keyup"].map(|event| {
            let held = held.clone();
            EventListener::new(&document(), event, move |_| acquire(&held))
        });
        Self { _held: held, _listeners }
    }
}

fn acquire(held: &Rc<RefCell<Option<Sentinel>>>) {
    let is_held = held.borrow().as_ref().is_some_and(|held| optional(&held.0, "released") == Some(JsValue::FALSE));
    let locks = optional(&window().navigator(), "wakeLock").filter(|_| is_visible() && !is_held);
    if let Some(request) = locks.and_then(|locks| call_if_present(&locks, "request", &"screen".into())) {
        let held = held.clone();
        wasm_bindgen_futures::spawn_local(async move {
            held.replace(await_promise(request).await.map(Sentinel));
        });
    }
}
