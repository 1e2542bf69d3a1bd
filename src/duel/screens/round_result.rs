//! One round's outcome, side by side.

use super::players::{ShownPlayer, shown_players};
use super::round;
use super::totals::totals;
use crate::duel::{DuelContext, Intent, puzzles};
use crate::ui::{self, CountUp};
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::snapshot::RoundResult;
use duelz_rules::time::exact_seconds;

pub fn round_result(view: &View, context: DuelContext, notice: Option<Element>) -> Element {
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
            for player in shown_players(view) {
                {card(result, player, view.has_opponent())}
            }
        }
        if let Some(error) = &view.refusal {
            {ui::error(error)}
        }
        p { class: "solution",
            span { class: "eyebrow", "Right answer" }
            b { "data-testid": "solution", {puzzles::spell(&result.kind, &result.solution)} }
        }
        {totals(view)}
        {notice}
        div { class: "onward",
            if view.duel.round.is_some() {
                p { class: "hint", span { role: "status", "{readiness} " } NextRoundIn {} }
                button {
                    class: "primary",
                    "data-start": true,
                    disabled: view.moving_on,
                    onclick: move |_| drop(context.send(Intent::MoveOn)),
                    "Next round"
                }
            }
        }
    }
}

/// A mark as well as a colour tells right from wrong.
pub fn answer(result: &RoundResult, player: &ShownPlayer) -> Element {
    let Some(attempt) = result.attempt(player.side) else {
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

fn card(result: &RoundResult, player: ShownPlayer, has_opponent: bool) -> Element {
    let score = result.score(player.side);
    rsx! {
        div { class: "card {player.whose}", "data-testid": "{player.whose}-round",
            h2 { bdi { "{player.name}" } }
            p { class: "score", CountUp { value: score, gain: score } }
            {answer(result, &player)}
            if has_opponent && result.won_by(player.side) {
                p { class: "won", "ROUND WON" }
            }
        }
    }
}

#[component]
fn NextRoundIn() -> Element {
    match use_context::<DuelContext>().clock().seconds_to_start() {
        0 => rsx! { "Starting…" },
        seconds => rsx! { "Starts in {seconds} s" },
    }
}
