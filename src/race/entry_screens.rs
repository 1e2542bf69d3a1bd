//! The screens before a room. The build also renders them into the HTML.

use super::picture::{Choice, Picker};
use crate::room::entry::{Entry, EntryForm};
use crate::room::{FirstScreen, Route, Status};
use crate::ui::{self, no_op};
use dioxus::prelude::*;

pub fn create(
    choice: Choice,
    status: Signal<Status>,
    on_enter: Callback<Entry>,
    go: Callback<Route>,
    extra: Element,
) -> Element {
    rsx! {
        section { class: "screen create",
            header {
                {ui::wordmark(t!(race.title))}
                a { href: "../", "Duelz" }
            }
            {extra}
            EntryForm { action: t!(race.create_race), asks_code: false, status, on_enter, on_host: on_enter, Picker { choice } }
            button { "data-goto": Route::Join.query(), onclick: move |_| go(Route::Join), {t!(race.join_race)} }
            {ui::footer("../")}
        }
    }
}

pub fn join(status: Signal<Status>, on_enter: Callback<Entry>, on_back: Callback) -> Element {
    rsx! {
        section { class: "screen joining",
            {ui::back_button(on_back)}
            {ui::language_switch()}
            h1 { class: "title", {t!(race.title)} }
            EntryForm { action: t!(race.join_race), asks_code: true, offers_screen: true, status, on_enter }
        }
    }
}

pub fn first_screens() -> Vec<FirstScreen> {
    vec![
        FirstScreen::of(Route::Home, || {
            create(Choice::new(), Signal::new(Status::Outside), no_op(), no_op(), VNode::empty())
        }),
        FirstScreen::of(Route::Join, || join(Signal::new(Status::Outside), no_op(), no_op())),
        FirstScreen::seated(),
    ]
}
