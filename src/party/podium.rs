//! The end of a party: the podium, then everyone's totals.

use super::standings;
use crate::group::GroupContext;
use crate::group::next_game::NextGame;
use dioxus::prelude::*;
use duelz_client::party::{self, View};

const PODIUM_PLACES: usize = 3;

pub fn final_result(view: &View) -> Element {
    let (group, room): (GroupContext, _) = (consume_context(), view.room.clone());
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
                button {
                    class: "primary",
                    aria_busy: if group.is_sending(&party::play_again(&room.game)) { "true" },
                    onclick: move |_| group.request_once(party::play_again(&room.game)),
                    "Play again"
                }
            } else {
                p { class: "waiting", "The host chooses what's next." }
            }
        }
    }
}
