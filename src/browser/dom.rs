//! Elements that the app drives by hand.
//!
//! Text fields hold their own value and are read on submit. Writing it back on each render would
//! move the caret and break a keyboard's composition.

use super::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement};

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
        if let Some(field) = self.element() {
            field.set_value(text);
        }
    }

    pub fn focus(self) {
        if let Some(field) = self.element() {
            let _ = field.focus();
        }
    }

    pub fn select(self) {
        if let Some(field) = self.element() {
            field.select();
        }
    }
}

/// Moves focus to where the new screen wants it, unless a dialog has it.
pub fn focus_screen() {
    if !has_open_dialog() {
        focus("[data-start]");
    }
}

pub fn has_open_dialog() -> bool {
    find("dialog[open]").is_some()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
    }
}

pub fn show_dialog(id: &str) {
    if let Some(dialog) = find(&format!("#{id}")) {
        let _ = dialog.unchecked_ref::<HtmlDialogElement>().show_modal();
    }
}

pub fn close_dialog() {
    while let Some(dialog) = find("dialog[open]") {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
}

pub fn prefers_reduced_motion() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}
