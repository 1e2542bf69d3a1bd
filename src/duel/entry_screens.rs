//! The screens before a duel. The build also renders them into the HTML, so they read nothing from
//! the browser. `data-goto` tells src/page/first-screen.ts where a button leads.

use crate::room::entry::{Entry, EntryForm};
use crate::room::{FirstScreen, Route, Status};
use crate::ui::{self, no_op};
use dioxus::prelude::*;
use duelz_client::catalog::GROUP_GAMES;
use duelz_client::refusal::Refusal;
use duelz_rules::duel::options::Options;

/// `extra` is what only the live app knows. It goes where it moves nothing else.
pub fn home(go: Callback<Route>, extra: Element) -> Element {
    rsx! {
        section { class: "screen home", "data-reloadable": true,
            div { class: "extra", {extra} }
            h1 { class: "wordmark", "data-start": true, tabindex: "-1", "Duel" span { "z" } }
            div { class: "actions", translate: "yes",
                button { class: "primary big", "data-goto": Route::Create.query(), onclick: move |_| go(Route::Create), "Create duel" }
                button { "data-goto": Route::Join.query(), onclick: move |_| go(Route::Join), "Join duel" }
                p { class: "tagline", "Three puzzles. Thirty seconds each. Fastest brain wins." }
            }
            nav { aria_label: "More to play",
                p { class: "alone",
                    a { href: "practice/", "Practice" }
                    a { href: "practice/?bot", "Play a bot" }
                    a { href: Route::Join.query(), "Enter a code" }
                }
                for game in GROUP_GAMES {
                    p { class: "group-game",
                        a { href: "{game.id}/", "{game.title}" }
                        small { "{game.players}" }
                        span { translate: "yes", "{game.line}" }
                    }
                }
            }
            {ui::footer("./")}
        }
    }
}

pub fn form(
    route: Route,
    status: Signal<Status>,
    options: Signal<Options>,
    on_enter: Callback<Entry>,
    on_back: Callback,
) -> Element {
    let asks_code = route == Route::Join;
    let (title, action) =
        if asks_code { ("Challenge accepted", "Join duel") } else { ("Who's playing?", "Create duel") };
    rsx! {
        section { class: "screen",
            {ui::back_button(on_back)}
            h1 { class: "title", "{title}" }
            EntryForm { action, asks_code, is_duels: true, status, on_enter }
            if !asks_code {
                details { class: "more",
                    summary { "Options" }
                    {super::options::radios(options)}
                    p { class: "hint", "Mix is three other puzzles each time, with no words." }
                }
            }
            if matches!(&*status.read(), Status::Failed(error) if error.is(Refusal::RoomFull)) {
                p { class: "hint", "A duel is for two. For three or more, play " a { href: "party/", "Puzzle Party" } "." }
            }
        }
    }
}

pub fn first_screens() -> Vec<FirstScreen> {
    fn idle_form(route: Route) -> Element {
        form(route, Signal::new(Status::Outside), Signal::default(), no_op(), no_op())
    }
    vec![
        FirstScreen::of(Route::Home, || home(no_op(), VNode::empty())),
        FirstScreen::of(Route::Join, || idle_form(Route::Join)),
        FirstScreen::of(Route::Create, || idle_form(Route::Create)),
        FirstScreen::seated(),
    ]
}
