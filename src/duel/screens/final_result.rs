//! The verdict, and how each round went.

use super::rounds::Rounds;
use super::series::series;
use super::totals::totals;
use crate::duel::DuelContext;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::scoring::{Outcome, margin, total_time, verdict};
use duelz_rules::time::exact_seconds;

pub fn final_result(view: &View, context: DuelContext, notice: Option<Element>) -> Element {
    let results = &view.duel.results;
    let verdict = verdict(results, view.me);
    let [mine, theirs] = [view.me, view.me.other()].map(|side| exact_seconds(total_time(results, side)));
    let (outcome, tie_break) = match verdict.outcome {
        _ if !view.has_opponent() => ("DONE", None),
        _ if view.is_onlooker => ("RESULT", None),
        Outcome::Win => ("WIN", Some(format!("Equal scores. You were faster: {mine} against {theirs}."))),
        Outcome::Loss => ("LOSS", Some(format!("Equal scores. They were faster: {theirs} against {mine}."))),
        Outcome::Draw => ("DRAW", Some(format!("Equal scores, and equal times: {mine}."))),
    };
    let whose =
        if verdict.on_time && verdict.outcome == Outcome::Loss && !view.is_onlooker { "They were " } else { "" };
    rsx! {
        h1 { class: "outcome {outcome}", "data-testid": "outcome", "data-start": true, tabindex: "-1", "{outcome}" }
        div { class: "margin",
            if view.is_onlooker && verdict.outcome != Outcome::Draw {
                p { bdi { {view.duel.name(if verdict.outcome == Outcome::Win { view.me } else { view.me.other() })} } " wins" }
            }
            p { "data-testid": "margin", {margin(results).filter(|_| view.has_opponent()).map(|margin| format!("{whose}{margin}"))} }
            {series(view)}
        }
        if let Some(tie_break) = tie_break.filter(|_| verdict.on_time) {
            p { class: "hint", "{tie_break}" }
        }
        {totals(view)}
        Rounds {}
        div { class: "onward",
            {notice}
            if let Some(error) = &view.refusal {
                {ui::error(error)}
            }
            button {
                class: "primary",
                disabled: view.opponent_gone,
                aria_busy: if view.moving_on { "true" },
                onclick: move |_| context.move_on(),
                "Play again"
            }
            {(context.extras)(view)}
        }
    }
}
