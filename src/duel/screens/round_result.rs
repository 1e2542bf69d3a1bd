//! One round's outcome, side by side.

use super::players::{ShownPlayer, shown_players};
use super::totals::totals;
use crate::duel::DuelContext;
use crate::puzzles;
use crate::round::{self, NextRoundIn};
use crate::ui::{self, CountUp};
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::ROUNDS;
use duelz_rules::duel::snapshot::RoundResult;
use duelz_rules::round::ROUND_TIME;

pub fn round_result(view: &View, context: DuelContext, notice: Option<Element>) -> Element {
    let Some(result) = view.duel.results.last() else { return VNode::empty() };
    let they_are_ready = view.duel.player(view.me.other()).is_some_and(|opponent| opponent.ready);
    let readiness = match (view.moving_on, they_are_ready) {
        (true, true) => t!(duel.youre_both_ready),
        (true, false) => t!(duel.youre_ready),
        (false, true) => t!(duel.opponent_ready),
        (false, false) => "",
    };
    rsx! {
        {round::heading(view.duel.results.len(), ROUNDS, &result.kind)}
        div { class: "cards",
            for player in shown_players(view) {
                {card(result, player, view.has_opponent())}
            }
        }
        if let Some(error) = &view.refusal {
            {ui::error(error)}
        }
        {round::question(&result.kind, &result.prompt, &result.solution, result.attempt(view.me))}
        {totals(view)}
        {notice}
        div { class: "onward",
            if let Some(next) = &view.duel.round {
                {puzzles::next_kind(&next.kind)}
                p { class: "hint", span { role: "status", "{readiness} " } NextRoundIn {} }
                button {
                    class: "primary",
                    "data-start": true,
                    disabled: view.moving_on,
                    onclick: move |_| context.move_on(),
                    {t!(common.next_round)}
                }
            }
        }
    }
}

fn card(result: &RoundResult, player: ShownPlayer, has_opponent: bool) -> Element {
    let score = result.score(player.side);
    rsx! {
        div { class: "card {player.whose}", "data-testid": "{player.whose}-round",
            h2 { bdi { "{player.name}" } }
            p { class: "score", CountUp { value: score, gain: score } }
            {round::attempt(&result.kind, result.attempt(player.side), ROUND_TIME)}
            if has_opponent && result.won_by(player.side) {
                p { class: "won", {t!(duel.round_won)} }
            }
        }
    }
}
