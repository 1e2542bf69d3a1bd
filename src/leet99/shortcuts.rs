//! A shortcut presses the button that announces it: Alt and a letter, or a digit in an open menu.

use crate::browser::{dom, window};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

/// By the key's place, since Alt+letter types another character on a Mac.
fn button_for(key: &KeyboardEvent) -> Option<HtmlElement> {
    let place = key.code();
    let selector = match (key.alt_key(), key.ctrl_key() || key.meta_key()) {
        // AltGr is Ctrl+Alt on Windows, and types letters.
        (_, true) => return None,
        (true, _) => format!("[aria-keyshortcuts='Alt+{}']", place.strip_prefix("Key")?),
        _ => format!(
            "dialog[open] [aria-keyshortcuts='{}']",
            place.strip_prefix("Digit").or(place.strip_prefix("Numpad"))?
        ),
    };
    dom::find(&selector).map(JsCast::unchecked_into)
}

pub fn listen() -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, |event| {
        if let Some((button, is_held)) = event.dyn_ref().and_then(|key| Some((button_for(key)?, key.repeat()))) {
            event.prevent_default();
            event.stop_propagation();
            if !is_held {
                button.click();
            }
        }
    })
}
