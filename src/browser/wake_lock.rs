//! Keeps the screen on.

use super::{await_promise, call_if_present, document, is_visible, optional, window};
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// The screen stays on for as long as this lives.
pub struct WakeLock {
    _held: Rc<RefCell<Option<Sentinel>>>,
    _on_return: EventListener,
}

struct Sentinel(JsValue);

impl Drop for Sentinel {
    fn drop(&mut self) {
        call_if_present(&self.0, "release", &JsValue::UNDEFINED);
    }
}

impl WakeLock {
    pub fn request() -> Self {
        let held = Rc::default();
        acquire(&held);
        // The browser takes the lock away whenever the page is hidden.
        let renewed = held.clone();
        Self {
            _held: held,
            _on_return: EventListener::new(&document(), "visibilitychange", move |_| acquire(&renewed)),
        }
    }
}

fn acquire(held: &Rc<RefCell<Option<Sentinel>>>) {
    let locks = optional(&window().navigator(), "wakeLock").filter(|_| is_visible());
    if let Some(request) = locks.and_then(|locks| call_if_present(&locks, "request", &"screen".into())) {
        let held = held.clone();
        wasm_bindgen_futures::spawn_local(async move {
            held.replace(await_promise(request).await.map(Sentinel));
        });
    }
}
