//! A dialog that asks before something that can't be undone. `dom::show_dialog` opens it by its id.

use crate::browser::dom;
use dioxus::prelude::*;

pub struct Question<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub warning: &'a str,
    /// The labels of the safe choice, which has the focus, and of the other.
    pub decline: &'a str,
    pub accept: &'a str,
}

pub fn confirm(question: Question, on_accept: impl Fn() + 'static) -> Element {
    let Question { id, title, warning, decline, accept } = question;
    rsx! {
        dialog { id, aria_label: title,
            h2 { "{title}" }
            p { "{warning}" }
            button { class: "primary", onclick: |_| dom::close_dialog(), "{decline}" }
            button {
                onclick: move |_| {
                    dom::close_dialog();
                    on_accept();
                },
                "{accept}"
            }
        }
    }
}
