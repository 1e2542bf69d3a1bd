//! "Next game", which takes the whole room to another game's lobby.

use super::GroupContext;
use crate::browser::{self, address, dom, window};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::catalog::GROUP_GAMES;
use duelz_client::group;

const DIALOG: &str = "next-game";

/// Put it in a lobby and on results, for everyone: only the host gets the button, but every page fetches the
/// other games ahead. It also shows any request for a seat, and why a request was refused.
/// `ending` gives the request that ends a game
/// which the referee still counts as under way.
#[component]
pub fn NextGame(ending: Option<Callback<(), Call>>) -> Element {
    let context: GroupContext = use_context();
    let has_company = use_memo(move || context.view.read().as_ref().is_some_and(|view| view.seats.len() > 1));
    use_effect(move || {
        if has_company() {
            fetch_ahead();
        }
    });
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let choose = move |choice: Call| {
        dom::close_dialog();
        if let Some(ending) = ending {
            context.request(ending(()));
        }
        context.request(choice);
    };
    rsx! {
        super::SeatRequest {}
        {view.refusal.as_ref().map(ui::error)}
        if view.is_host() {
            button { class: "next-game", onclick: |_| dom::show_dialog(DIALOG), "Next game" }
            if view.me == view.real_host && view.seats.iter().any(|seat| seat.wins > 0) {
                button { class: "finish", onclick: move |_| choose(group::finish_evening(true)), "Finish" }
            }
            dialog { id: DIALOG, class: "choices", aria_label: "Choose a game",
                h2 { "Choose a game" }
                for game in GROUP_GAMES.iter().filter(|game| game.id != address::game()) {
                    div { class: "game",
                        button { aria_describedby: "about-{game.id}", onclick: move |_| choose(group::choose_game(game)), "{game.title}" }
                        small { id: "about-{game.id}",
                            "{game.players}"
                            if let Some(note) = game.note { " · {note}" }
                        }
                    }
                }
                button { class: "quiet", onclick: |_| dom::close_dialog(), "Cancel" }
            }
        }
    }
}

/// See src/page/fetch-ahead.ts.
fn fetch_ahead() {
    for game in GROUP_GAMES.iter().filter(|game| game.id != address::game()) {
        browser::call_if_present(&window(), "duelzFetchAhead", &game.id.into());
    }
}
