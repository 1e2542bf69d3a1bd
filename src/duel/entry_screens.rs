//! The screens before a duel. The build also renders them into the HTML, so they read nothing from
//! the browser. `data-goto` tells src/page/first-screen.ts where a button leads.

use crate::language::terms;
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
            h1 { class: "wordmark", "data-start": true, tabindex: "-1", dir: "ltr", "Duel" span { "z" } }
            div { class: "actions", translate: "yes",
                button { class: "primary big", "data-goto": Route::Create.query(), onclick: move |_| go(Route::Create), {t!(duel.create_duel)} }
                button { "data-goto": Route::Join.query(), onclick: move |_| go(Route::Join), {t!(duel.join_duel)} }
                p { class: "tagline", {t!(duel.tagline)} }
            }
            nav { aria_label: t!(duel.more_to_play),
                p { class: "alone",
                    a { href: "practice/", {t!(duel.practice)} }
                    a { href: "practice/?bot", {t!(duel.play_a_bot)} }
                    a { href: Route::Join.query(), {t!(duel.enter_a_code)} }
                }
                for (id, game) in GROUP_GAMES.iter().map(|game| (game.id, terms::game(game))) {
                    p { class: "group-game",
                        a { href: "{id}/", "{game.title}" }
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
    let (title, action) = if asks_code {
        (t!(duel.challenge_accepted), t!(duel.join_duel))
    } else {
        (t!(duel.whos_playing), t!(duel.create_duel))
    };
    rsx! {
        section { class: "screen",
            {ui::back_button(on_back)}
            {ui::language_switch()}
            h1 { class: "title", "{title}" }
            EntryForm { action, asks_code, is_duels: true, status, on_enter }
            if !asks_code {
                details { class: "more",
                    summary { {t!(duel.options)} }
                    {super::options::radios(options)}
                    p { class: "hint", {t!(duel.about_mix)} }
                }
            }
            if matches!(&*status.read(), Status::Failed(error) if error.is(Refusal::RoomFull)) {
                p { class: "hint", {markup!(duel.when_full, party = rsx! { a { href: "party/", {t!(party.title)} } })} }
            }
        }
    }
}

pub fn first_screens() -> Vec<FirstScreen> {
    fn idle_form(route: Route) -> Element {
        form(route, Signal::new(Status::Outside), Signal::new(super::options::usual()), no_op(), no_op())
    }
    vec![
        FirstScreen::of(Route::Home, || home(no_op(), VNode::empty())),
        FirstScreen::of(Route::Join, || idle_form(Route::Join)),
        FirstScreen::of(Route::Create, || idle_form(Route::Create)),
        FirstScreen::seated(),
    ]
}
