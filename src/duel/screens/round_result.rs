//! One round's outcome, side by side.

use super::totals::totals;
use super::{Contender, contenders, round};
use crate::duel::{Intent, Table, puzzles};
use crate::ui::{self, CountUp};
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::snapshot::RoundResult;
use duelz_rules::time::exact_seconds;

pub fn round_result(view: &View, table: Table) -> Element {
    let Some(result) = view.duel.results.last() else { return VNode::empty() };
    let they_are_ready = view.duel.player(view.me.other()).is_some_and(|opponent| opponent.ready);
    let readiness = match (view.moving_on, they_are_ready) {
        (true, true) => "You're both ready.",
        (true, false) => "You're ready.",
        (false, true) => "Your opponent is ready.",
        (false, false) => "",
    };
    rsx! {
        {round::heading(view.duel.results.len(), &result.kind)}
        div { class: "cards",
            for contender in contenders(view) {
                {card(result, contender, view.has_opponent())}
            }
        }
        if let Some(problem) = &view.refusal {
            {ui::error(problem)}
        }
        p { class: "solution",
            span { class: "eyebrow", "Right answer" }
            b { "data-testid": "solution", {puzzles::spell(&result.kind, &result.solution)} }
        }
        {totals(view)}
        div { class: "onward",
            if view.duel.round.is_some() {
                p { class: "hint", span { role: "status", "{readiness} " } NextRoundIn {} }
                button {
                    class: "primary",
                    "data-start": true,
                    disabled: view.moving_on,
                    onclick: move |_| drop(table.send(Intent::MoveOn)),
                    "Next round"
                }
            }
        }
    }
}

/// A mark as well as a colour tells right from wrong.
pub fn answer(result: &RoundResult, contender: &Contender) -> Element {
    let Some(attempt) = result.attempt(contender.side) else {
        return rsx! { p { class: "answer none", "No answer" } };
    };
    let verdict = if attempt.correct { "right" } else { "wrong" };
    rsx! {
        p { class: "answer {verdict}",
            span { class: "mark", role: "img", aria_label: verdict }
            bdi { {puzzles::spell(&result.kind, &attempt.answer)} }
        }
        p { class: "time", {exact_seconds(attempt.time_taken())} }
    }
}

fn card(result: &RoundResult, contender: Contender, has_opponent: bool) -> Element {
    let score = result.score(contender.side);
    rsx! {
        div { class: "card {contender.whose}", "data-testid": "{contender.whose}-round",
            h2 { bdi { "{contender.name}" } }
            p { class: "score", CountUp { value: score, gain: score } }
            {answer(result, &contender)}
            if has_opponent && result.won_by(contender.side) {
                p { class: "won", "ROUND WON" }
            }
        }
    }
}

#[component]
fn NextRoundIn() -> Element {
    match use_context::<Table>().clock().seconds_to_start() {
        0 => rsx! { "Starting…" },
        seconds => rsx! { "Starts in {seconds} s" },
    }
}
