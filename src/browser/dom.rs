//! Elements that the app drives by hand.
//!
//! Text fields hold their own value and are read on submit. Writing it back on each render would
//! move the caret and break a keyboard's composition.

use super::{document, window};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, KeyboardEvent};

/// Looks in the app alone: the prerendered screen has the same ids until it is removed.
pub fn find(selector: &str) -> Option<Element> {
    document().get_element_by_id("main")?.query_selector(selector).ok()?
}

#[derive(Clone, Copy, PartialEq)]
pub struct Field(pub &'static str);

impl Field {
    fn element(self) -> Option<HtmlInputElement> {
        find(&format!("#{}", self.0)).map(JsCast::unchecked_into)
    }

    pub fn text(self) -> String {
        self.element().map(|field| field.value()).unwrap_or_default()
    }

    pub fn set_text(self, text: &str) {
        self.element().inspect(|field| field.set_value(text));
    }

    pub fn focus(self) {
        self.element().map(|field| field.focus());
    }

    pub fn select(self) {
        self.element().inspect(|field| field.select());
    }
}

/// Moves focus to where the new screen wants it, unless a dialog has it.
pub fn focus_screen() {
    if find("dialog[open]").is_none() {
        focus("[data-start]");
    }
}

pub fn focus(selector: &str) {
    find(selector).map(|element| element.unchecked_into::<HtmlElement>().focus());
}

pub fn click(selector: &str) {
    find(selector).inspect(|element| element.unchecked_ref::<HtmlElement>().click());
}

pub fn show_dialog(id: &str) {
    find(&format!("#{id}")).map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().show_modal());
}

pub fn close_dialog() {
    find("dialog[open]").inspect(|dialog| dialog.unchecked_ref::<HtmlDialogElement>().close());
}

/// Anywhere in the page. Dioxus's `onkeydown` would bring its table of every key into the bundle.
pub fn on_key_down(mut handle: impl FnMut(&KeyboardEvent) + 'static) -> EventListener {
    // Autofill sends a `keydown` that is no `KeyboardEvent`.
    EventListener::new(&document(), "keydown", move |event| event.dyn_ref().into_iter().for_each(&mut handle))
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}
