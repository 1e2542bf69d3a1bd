//! The verdict, and how each round went.

use super::players;
use super::rounds::Rounds;
use super::series::series;
use super::totals::totals;
use crate::duel::DuelContext;
use crate::language::terms::{self, exact_seconds};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::scoring::{Margin, Outcome, margin, total_time, verdict};

fn how_close(margin: Margin, has_lost: bool) -> String {
    let time = match margin {
        Margin::Points(count) => return t!(duel.by_points, count),
        Margin::Time(gap @ ..100) => exact_seconds(gap),
        Margin::Time(gap) => t!(common.seconds, seconds = terms::tenths(gap)),
    };
    if has_lost { t!(duel.they_were_quicker, time) } else { t!(duel.quicker, time) }
}

pub fn final_result(view: &View, context: DuelContext, notice: Option<Element>) -> Element {
    let results = &view.duel.results;
    let verdict = verdict(results, view.me);
    let [mine, theirs] = [view.me, view.me.other()].map(|side| exact_seconds(total_time(results, side)));
    let (class, outcome, tie_break) = match verdict.outcome {
        _ if !view.has_opponent() => ("DONE", t!(duel.done), None),
        _ if view.is_onlooker() => ("RESULT", t!(duel.result), None),
        Outcome::Win => ("WIN", t!(duel.win), Some(t!(duel.you_were_faster, mine, theirs))),
        Outcome::Loss => ("LOSS", t!(duel.loss), Some(t!(duel.they_were_faster, mine, theirs))),
        Outcome::Draw => ("DRAW", t!(duel.draw), Some(t!(duel.equal_times, time = mine))),
    };
    let winner = if verdict.outcome == Outcome::Win { view.me } else { view.me.other() };
    let has_lost = verdict.outcome == Outcome::Loss && !view.is_onlooker();
    rsx! {
        h1 { class: "outcome {class}", "data-testid": "outcome", "data-start": true, tabindex: "-1", style: "--letters: {outcome.chars().count()}", "{outcome}" }
        div { class: "margin",
            if view.is_onlooker() && verdict.outcome != Outcome::Draw {
                p { {markup!(common.name_wins, name = players::name(view, winner).unwrap_or_default())} }
            }
            p { "data-testid": "margin", {margin(results).filter(|_| view.has_opponent()).map(|margin| how_close(margin, has_lost))} }
            {series(view)}
        }
        if let Some(tie_break) = tie_break.filter(|_| verdict.on_time) {
            p { class: "hint", "{tie_break}" }
        }
        {totals(view)}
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
                {t!(common.play_again)}
            }
            {(context.extras)(view)}
        }
        Rounds {}
    }
}
