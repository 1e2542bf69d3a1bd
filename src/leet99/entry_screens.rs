//! The screens before a room. The build also renders them into the HTML.

use super::glance::glance;
use super::how_to_play::how_to_play;
use super::{panes, terms, warm_up};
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
        div { class: "levels", role: "radiogroup", aria_label: t!(leet99.bots),
            span { "aria-hidden": "true", {t!(leet99.bots)} }
            for level in BotLevel::ALL.into_iter().rev() {
                label { input { id: "bots-{level as u8}", r#type: "radio", name: "level", checked: level == USUAL_LEVEL } {terms::bot_level(level)} }
            }
        }
    }
}

pub fn chosen_level() -> BotLevel {
    let is_chosen = |level: &BotLevel| dom::find(&format!("#bots-{}:checked", *level as u8)).is_some();
    BotLevel::ALL.into_iter().find(is_chosen).unwrap_or(USUAL_LEVEL)
}

fn with_how_to_play(form: Element) -> Element {
    rsx! {
        div { class: "front",
            header { {panes::wordmark()} a { href: "../", "Duelz" } }
            section { class: "pane", {form} }
            section { class: "pane", aria_label: t!(leet99.how_to_play), {how_to_play()} }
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
        p { class: "pitch", {t!(leet99.tagline)} br {} b { {t!(leet99.dont_overflow)} } }
        {glance()}
        {extra}
        EntryForm { action: t!(leet99.play_against_bots), asks_code: false, status, on_enter: play_bots, other: (t!(leet99.create_room), create), on_host: create, {bot_levels()} }
        div { class: "row",
            button { "data-goto": Route::Join.query(), onclick: move |_| go(Route::Join), {t!(leet99.join_room)} }
            button { "data-goto": Route::Practice.query(), onclick: move |_| go(Route::Practice), {t!(leet99.warm_up)} }
        }
        {ui::footer("../")}
    })
}

pub fn join(status: Signal<Status>, on_enter: Callback<Entry>, on_back: Callback) -> Element {
    with_how_to_play(rsx! {
        p { class: "pitch", {t!(leet99.a_seat_is_waiting)} }
        {glance()}
        EntryForm { action: t!(leet99.join_room), asks_code: true, offers_screen: true, status, on_enter }
        div { class: "row",
            button { "data-goto": "", onclick: move |_| on_back(()), {t!(common.back)} }
        }
        footer { {ui::language_switch()} }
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
