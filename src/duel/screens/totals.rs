//! Running totals, with a thin bar that splits gold and teal between them.

use super::players::shown_players;
use crate::ui::CountUp;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::scoring::total;
use duelz_rules::round::{Phase, Stage};

pub fn totals(view: &View) -> Element {
    let results = &view.duel.results;
    let is_result = matches!(view.phase, Phase::Round { stage: Stage::Result, .. });
    let newest = results.last().filter(|_| is_result);
    let is_in_play = matches!(view.phase, Phase::Round { .. }) && !is_result;
    let has_answered = |side| is_in_play && view.duel.player(side).is_some_and(|player| player.answered);
    rsx! {
        div { class: "totals",
            for player in shown_players(view) {
                p { class: player.whose,
                    b { "data-testid": "{player.whose}-total",
                        CountUp { value: total(results, player.side), gain: newest.map_or(0, |round| round.score(player.side)) }
                    }
                    bdi { {player.name} }
                    if has_answered(player.side) {
                        span { class: "answered", role: "img", aria_label: t!(duel.has_answered), "data-label": t!(duel.answered_tag) }
                    }
                }
            }
            div { class: "bar",
                for player in shown_players(view) {
                    i { class: player.whose, flex_grow: "{total(results, player.side) + 1}" }
                }
            }
        }
    }
}
