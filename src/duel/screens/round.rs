//! A round in play: heading, timer, totals, and the puzzle's own component.

use super::totals::totals;
use crate::duel::DuelContext;
use crate::round::{self, Timer};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::ROUNDS;
use duelz_rules::round::{Phase, Stage};

pub fn round(view: &View, context: DuelContext, notice: Option<Element>) -> Element {
    let Some(round) = &view.duel.round else { return VNode::empty() };
    rsx! {
        {round::heading(round.number.into(), ROUNDS, &round.kind)}
        Timer {}
        {notice.unwrap_or_else(|| totals(view))}
        {round::board(round, view.takes_answer(), view.answer.as_ref())}
        div { class: "status", role: "status", {status(view, context)} }
    }
}

fn status(view: &View, context: DuelContext) -> Element {
    match (&view.answer, view.phase, &view.refusal) {
        (None, _, Some(error)) => ui::error(error),
        (Some(answer), ..) => {
            let headline =
                if view.opponent_gone { t!(duel.opponent_may_return) } else { t!(duel.waiting_for_opponent) };
            round::sent(headline, answer, context.connection_error.read().is_some())
        }
        (None, Phase::Round { stage: Stage::TimeUp, .. }, _) => rsx! { p { {t!(common.times_up)} } },
        (None, ..) => VNode::empty(),
    }
}
