//! Thin wrappers around the browser. A feature that is missing or blocked does nothing.

pub mod address;
pub mod dom;
pub mod share;
pub mod sound;
pub mod storage;
pub mod task;
pub mod viewport;
pub mod wake_lock;

use duelz_rules::time::DeviceTime;
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::js_sys::{Array, Function, Intl, Object, Promise, Reflect};

pub fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

pub fn now() -> DeviceTime {
    DeviceTime(window().performance().unwrap_throw().now() as i64)
}

/// Milliseconds since 1970 by the device's date, which may be wrong.
pub fn date_now() -> i64 {
    web_sys::js_sys::Date::now() as i64
}

pub fn is_visible() -> bool {
    !document().hidden()
}

/// Dropping the result cancels it.
pub fn wake_at(instant: DeviceTime, callback: impl FnOnce() + 'static) -> Timeout {
    Timeout::new((instant - now()).clamp(0, 60_000) as u32, callback)
}

pub fn random_bytes() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok().unwrap_throw();
    bytes
}

/// The byte at which each grapheme starts. Firefox before 125 can't tell, so there each character is one.
pub fn grapheme_starts(text: &str) -> Vec<usize> {
    let has_segmenter = optional(&window(), "Intl").and_then(|intl| optional(&intl, "Segmenter")).is_some();
    let segments = has_segmenter.then(|| Intl::Segmenter::new(&Array::new(), &Object::new()).segment(text));
    let (mut starts, mut utf16_index) = (Vec::new(), 0);
    for (start, character) in text.char_indices() {
        let segment = segments.as_ref().and_then(|segments| segments.containing(utf16_index));
        if segment.is_none_or(|segment| segment.index() == utf16_index) {
            starts.push(start);
        }
        utf16_index += character.len_utf16() as u32;
    }
    starts
}

/// For what only some browsers have, or only secure pages.
pub fn optional(owner: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(owner, &name.into()).ok().filter(|value| !value.is_undefined())
}

pub fn call_if_present(owner: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    optional(owner, method)?.unchecked_into::<Function>().call1(owner, argument).ok()
}

pub async fn await_promise(promise: JsValue) -> Option<JsValue> {
    wasm_bindgen_futures::JsFuture::from(promise.unchecked_into::<Promise>()).await.ok()
}
