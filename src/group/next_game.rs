//! "Next game", which takes the whole room to another game's lobby.

use super::GroupContext;
use crate::browser::{self, address, dom, window};
use crate::language::terms;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::call::Call;
use duelz_client::catalog::{GROUP_GAMES, Listing};
use duelz_client::group;

const DIALOG: &str = "next-game";

/// Put it in a lobby and on results, for everyone: only the host gets the button, but every page fetches the
/// other games ahead. It also shows any request for a seat, and why a request was refused.
/// `ending` gives the request that ends a game which the referee still counts as under way.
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
            button { class: "next-game", onclick: |_| dom::show_dialog(DIALOG), {t!(group.next_game)} }
            if view.me == view.real_host && view.seats.iter().any(|seat| seat.wins > 0) {
                button { class: "finish", onclick: move |_| choose(group::finish_evening(true)), {t!(group.finish)} }
            }
            dialog { id: DIALOG, class: "choices", aria_label: t!(group.choose_a_game),
                h2 { {t!(group.choose_a_game)} }
                for (game, words) in other_games().map(|game| (game, terms::game(game))) {
                    div { class: "game",
                        button { aria_describedby: "about-{game.id}", onclick: move |_| choose(group::choose_game(game)), "{words.title}" }
                        small { id: "about-{game.id}",
                            "{words.players}"
                            if let Some(note) = words.note { " · {note}" }
                        }
                    }
                }
                button { class: "quiet", onclick: |_| dom::close_dialog(), {t!(common.cancel)} }
            }
        }
    }
}

fn other_games() -> impl Iterator<Item = &'static Listing> {
    GROUP_GAMES.iter().filter(|game| game.id != address::game())
}

/// See src/page/fetch-ahead.ts.
fn fetch_ahead() {
    for game in other_games() {
        browser::call_if_present(&window(), "duelzFetchAhead", &game.id.into());
    }
}
