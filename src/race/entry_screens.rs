//! The screens before a room. The build also renders them into the HTML.

use super::picture::{Choice, Picker};
use crate::room::entry::{Entry, EntryForm};
use crate::room::{Page, Status, notices};
use crate::ui::{self, FirstScreen, no_op};
use dioxus::prelude::*;

pub fn create(
    choice: Choice,
    status: Signal<Status>,
    on_enter: Callback<Entry>,
    go: Callback<Page>,
    extra: Element,
) -> Element {
    rsx! {
        section { class: "screen create",
            header {
                h1 { "Puzzle " span { "Race" } }
                a { href: "../", "Duelz" }
            }
            EntryForm { action: "Create race", asks_code: false, status, on_enter, Picker { choice } }
            button { "data-goto": "?join", onclick: move |_| go(Page::Join), "Join race" }
            {extra}
        }
    }
}

pub fn join(status: Signal<Status>, on_enter: Callback<Entry>, on_back: Callback, extra: Element) -> Element {
    rsx! {
        section { class: "screen",
            {ui::back_button(on_back)}
            h1 { class: "title", "Puzzle Race" }
            EntryForm { action: "Join race", asks_code: true, status, on_enter }
            {extra}
        }
    }
}

pub fn first_screens() -> Vec<FirstScreen> {
    vec![
        ("home", || create(Choice::new(), Signal::new(Status::Outside), no_op(), no_op(), VNode::empty())),
        ("room join", || join(Signal::new(Status::Outside), no_op(), no_op(), VNode::empty())),
        ("seated", || notices::returning(None, no_op())),
    ]
}
