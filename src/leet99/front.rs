//! The screens before a room. The build also renders them into the HTML.

use super::briefing::briefing;
use super::{panes, warm_up};
use crate::room::entry::{Entry, EntryForm};
use crate::room::{Page, Status, notices};
use crate::ui::{FirstScreen, idle};
use dioxus::prelude::*;

fn beside_the_rules(form: Element) -> Element {
    rsx! {
        div { class: "front",
            header { {panes::wordmark()} a { href: "../", "Duelz" } }
            section { class: "pane", {form} }
            section { class: "pane", aria_label: "How to play", {briefing()} }
        }
    }
}

pub fn home(
    status: Signal<Status>,
    [play_bots, create]: [Callback<Entry>; 2],
    go: Callback<Page>,
    extra: Element,
) -> Element {
    beside_the_rules(rsx! {
        p { class: "pitch", "99 coders. One stack each." br {} b { "Don't overflow." } }
        EntryForm { action: "Play against bots", asks_code: false, status, on_enter: play_bots, other: ("Create room", create) }
        div { class: "row",
            button { "data-goto": "?join", onclick: move |_| go(Page::Join), "Join room" }
            button { "data-goto": "?practice", onclick: move |_| go(Page::Practice), "Warm up" }
        }
        {extra}
    })
}

pub fn join(status: Signal<Status>, on_enter: Callback<Entry>, on_back: Callback, extra: Element) -> Element {
    beside_the_rules(rsx! {
        p { class: "pitch", "A seat is waiting." }
        EntryForm { action: "Join room", asks_code: true, status, on_enter }
        div { class: "row",
            button { "data-goto": "", onclick: move |_| on_back(()), "Back" }
        }
        {extra}
    })
}

pub fn first_screens() -> Vec<FirstScreen> {
    vec![
        ("home", || home(Signal::new(Status::Outside), [idle(), idle()], idle(), VNode::empty())),
        ("room join", || join(Signal::new(Status::Outside), idle(), idle(), VNode::empty())),
        ("practice", || warm_up::frame(VNode::empty(), panes::dealing(), idle())),
        ("seated", || notices::returning(None, idle())),
    ]
}
