//! Running totals, with a thin bar that splits gold and teal between them.

use super::contenders;
use crate::ui::CountUp;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::phase::{Phase, Stage};
use duelz_rules::duel::scoring::total;

pub fn totals(view: &View) -> Element {
    let results = &view.duel.results;
    let is_result = matches!(view.phase, Phase::Round { stage: Stage::Result, .. });
    let newest = results.last().filter(|_| is_result);
    let is_in_play = matches!(view.phase, Phase::Round { .. }) && !is_result;
    let has_answered = |side| is_in_play && view.duel.player(side).is_some_and(|player| player.answered);
    rsx! {
        div { class: "totals",
            for contender in contenders(view) {
                p { class: contender.whose,
                    b { "data-testid": "{contender.whose}-total",
                        CountUp { value: total(results, contender.side), gain: newest.map_or(0, |round| round.score(contender.side)) }
                    }
                    bdi { {contender.name} }
                    if has_answered(contender.side) {
                        span { class: "answered", role: "img", aria_label: "has answered" }
                    }
                }
            }
            div { class: "bar",
                for contender in contenders(view) {
                    i { class: contender.whose, flex_grow: "{total(results, contender.side) + 1}" }
                }
            }
        }
    }
}
