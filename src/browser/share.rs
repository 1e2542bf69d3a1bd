//! Getting a link to a friend.

use super::dom::Field;
use super::{await_promise, call_if_present, document, optional, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Object, Promise, Reflect};

pub fn can_share() -> bool {
    optional(&window().navigator(), "share").is_some()
}

/// False if the browser has no share sheet or refuses to open it, as some in-app browsers do. A cancel counts as done.
pub async fn share(text: &str, url: &str) -> bool {
    let data = Object::new();
    for (key, value) in [("text", text), ("url", url)] {
        let _ = Reflect::set(&data, &key.into(), &value.into());
    }
    let Some(sheet) = call_if_present(&window().navigator(), "share", &data) else { return false };
    match JsFuture::from(sheet.unchecked_into::<Promise>()).await {
        Ok(_) => true,
        Err(error) => optional(&error, "name").is_some_and(|name| name == "AbortError"),
    }
}

/// A plain HTTP page has no clipboard, but may still copy what is selected.
pub async fn copy(field: Field) -> bool {
    let clipboard = optional(&window().navigator(), "clipboard");
    if let Some(writing) =
        clipboard.and_then(|clipboard| call_if_present(&clipboard, "writeText", &field.text().into()))
        && await_promise(writing).await.is_some()
    {
        return true;
    }
    field.select();
    document().unchecked_into::<web_sys::HtmlDocument>().exec_command("copy").unwrap_or(false)
}
