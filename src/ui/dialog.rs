//! A dialog whose contents are in the page only once it is opened, so that a search of the page finds each thing once.

use crate::browser::dom;
use dioxus::prelude::*;

/// Set `is_open` to show it.
#[component]
pub fn Dialog(id: &'static str, title: String, is_open: Signal<bool>, children: Element) -> Element {
    use_effect(move || {
        if is_open() {
            dom::show_dialog(id);
        }
    });
    let close = move |_| {
        dom::close_dialog();
        is_open.set(false);
    };
    rsx! {
        if is_open() {
            dialog { id, class: "long {id}", aria_label: "{title}", oncancel: move |_| is_open.set(false),
                header {
                    h2 { "{title}" }
                    button { class: "quiet", onclick: close, {t!(common.close)} }
                }
                {children}
            }
        }
    }
}
