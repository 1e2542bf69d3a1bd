//! The screens before a room. The build also renders them into the HTML.

use super::glance::glance;
use super::how_to_play::how_to_play;
use super::{panes, warm_up};
use crate::browser::dom;
use crate::room::entry::{Entry, EntryForm};
use crate::room::{FirstScreen, Route, Status};
use crate::ui::{self, no_op};
use dioxus::prelude::*;
use duelz_rules::leet99::setup::BotLevel;

const USUAL_LEVEL: BotLevel = BotLevel::Mixed;

/// Like a text field, the radios hold their own value.
fn bot_levels() -> Element {
    rsx! {
        div { class: "levels", role: "radiogroup", aria_label: "Bots",
            span { "aria-hidden": "true", "Bots" }
            for level in BotLevel::ALL.into_iter().rev() {
                label { input { id: level.name(), r#type: "radio", name: "level", checked: level == USUAL_LEVEL } {level.name()} }
            }
        }
    }
}

pub fn chosen_level() -> BotLevel {
    let is_chosen = |level: &BotLevel| dom::find(&format!("#{}:checked", level.name())).is_some();
    BotLevel::ALL.into_iter().find(is_chosen).unwrap_or(USUAL_LEVEL)
}

fn with_how_to_play(form: Element) -> Element {
    rsx! {
        div { class: "front",
            header { {panes::wordmark()} a { href: "../", "Duelz" } }
            section { class: "pane", {form} }
            section { class: "pane", aria_label: "How to play", {how_to_play()} }
        }
    }
}

pub fn home(
    status: Signal<Status>,
    [play_bots, create]: [Callback<Entry>; 2],
    go: Callback<Route>,
    extra: Element,
) -> Element {
    with_how_to_play(rsx! {
        p { class: "pitch", "99 coders. One stack each." br {} b { "Don't overflow." } }
        {glance()}
        {extra}
        EntryForm { action: "Play against bots", asks_code: false, status, on_enter: play_bots, other: ("Create room", create), on_host: create, {bot_levels()} }
        div { class: "row",
            button { "data-goto": Route::Join.query(), onclick: move |_| go(Route::Join), "Join room" }
            button { "data-goto": Route::Practice.query(), onclick: move |_| go(Route::Practice), "Warm up" }
        }
        {ui::footer("../")}
    })
}

pub fn join(status: Signal<Status>, on_enter: Callback<Entry>, on_back: Callback) -> Element {
    with_how_to_play(rsx! {
        p { class: "pitch", "A seat is waiting." }
        {glance()}
        EntryForm { action: "Join room", asks_code: true, offers_screen: true, status, on_enter }
        div { class: "row",
            button { "data-goto": "", onclick: move |_| on_back(()), "Back" }
        }
    })
}

pub fn first_screens() -> Vec<FirstScreen> {
    vec![
        FirstScreen::of(Route::Home, || {
            home(Signal::new(Status::Outside), [no_op(), no_op()], no_op(), VNode::empty())
        }),
        FirstScreen::of(Route::Join, || join(Signal::new(Status::Outside), no_op(), no_op())),
        FirstScreen::of(Route::Practice, || warm_up::frame(VNode::empty(), panes::dealing(), no_op())),
        FirstScreen::seated(),
    ]
}
