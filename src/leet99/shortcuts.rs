//! A shortcut presses the button that announces it.

use crate::browser::{dom, window};
use duelz_client::leet99::shortcut::{KeyPress, Keyboard, Shortcut};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

thread_local! {
    static KEYBOARD: Keyboard = {
        let navigator = window().navigator();
        // An iPad's and an iPhone's also say "Mac", and their keyboards have Option too.
        let says_mac = [navigator.platform(), navigator.user_agent()].iter().flatten().any(|name| name.contains("Mac"));
        if says_mac { Keyboard::Mac } else { Keyboard::Other }
    };
}

pub fn keyboard() -> Keyboard {
    KEYBOARD.with(|keyboard| *keyboard)
}

fn button_for(event: &KeyboardEvent) -> Option<HtmlElement> {
    let press = KeyPress {
        key: &event.key(),
        code: &event.code(),
        alt: event.alt_key(),
        control: event.ctrl_key(),
        shift: event.shift_key(),
        meta: event.meta_key(),
    };
    let selector = match keyboard().shortcut(press)? {
        Shortcut::Letter(letter) => format!("[aria-keyshortcuts='{}']", keyboard().name_of(letter)),
        Shortcut::Digit(digit) => format!("dialog[open] [aria-keyshortcuts='{digit}']"),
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
