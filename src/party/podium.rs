//! The end of a party: the podium, then everyone's totals.

use super::standings;
use crate::group::hosting::request_button;
use crate::group::next_game::NextGame;
use dioxus::prelude::*;
use duelz_client::party::{self, View};

const PODIUM_PLACES: usize = 3;

pub fn final_result(view: &View) -> Element {
    let rows = view.rows();
    let title = match view.room.game.winners().as_slice() {
        [_, _, ..] => rsx! { "A tie for first" },
        [first] if first.player.seat == view.me => rsx! { "You won!" },
        [first] => rsx! { bdi { "{first.name}" } span { " wins" } },
        [] => rsx! { "Nobody scored" },
    };
    rsx! {
        h1 { "data-start": true, tabindex: "-1", {title} }
        // The list below says the same.
        div { class: "podium", "data-testid": "podium", "aria-hidden": "true",
            for row in rows.iter().filter(|row| row.player.total > 0).take(PODIUM_PLACES) {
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
