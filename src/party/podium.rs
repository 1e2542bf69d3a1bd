//! The end of a party: the podium, then everyone's totals.

use super::standings;
use crate::group::hosting::request_button;
use crate::group::next_game::NextGame;
use dioxus::prelude::*;
use duelz_client::party::{self, View};

const PODIUM_PLACES: usize = 3;

pub fn final_result(view: &View) -> Element {
    let rows = view.room.game.standings();
    let title = match rows.as_slice() {
        [_, second, ..] if second.place == 1 => rsx! { "A tie for first" },
        [first, ..] if first.player.seat == view.me => rsx! { "You won!" },
        [first, ..] => rsx! { bdi { "{first.name}" } span { " wins" } },
        [] => VNode::empty(),
    };
    rsx! {
        h1 { "data-start": true, tabindex: "-1", {title} }
        // The list below says the same.
        div { class: "podium", "data-testid": "podium", "aria-hidden": "true",
            for row in rows.iter().take(PODIUM_PLACES) {
                p { class: "place-{row.place}", bdi { "{row.name}" } b { "{row.place}" } }
            }
        }
        {standings::everyone(view)}
        div { class: "onward",
            NextGame {}
            if view.is_host() {
                {request_button("Play again", true, party::play_again(&view.room.game))}
            } else {
                p { class: "waiting", "The host chooses what's next." }
            }
        }
    }
}
