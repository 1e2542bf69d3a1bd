//! A round in play, and its result.

use super::context::RoomContext;
use super::standings;
use crate::group::{SeatRequest, hosting};
use crate::round::{self, NextRoundIn, Timer};
use crate::ui::CountUp;
use dioxus::prelude::*;
use duelz_client::party::View;
use duelz_rules::round::{Phase, Stage};
use duelz_rules::time::exact_seconds;

/// What a latecomer reads.
pub const LATE: &str = "You'll play in the next game.";

pub fn round(view: &View, context: RoomContext, notice: Option<Element>) -> Element {
    let party = &view.room.game;
    let Some(round) = &party.round else { return VNode::empty() };
    let verb = if party.answered == 1 { "has" } else { "have" };
    let count = format!("{} of {} {verb} answered", party.answered, party.players.len());
    let status = match (&view.answer, view.phase) {
        (Some(answer), _) => {
            let headline = if answer.has_arrived { &count } else { "Waiting for the others…" };
            round::sent(headline, answer, context.room.connection_error.read().is_some())
        }
        (None, Phase::Round { stage: Stage::TimeUp, .. }) => rsx! { p { "Time's up" } },
        (None, _) if !view.is_playing() => rsx! { p { "{count}" } },
        (None, _) => VNode::empty(),
    };
    rsx! {
        {round::heading(round.number.into(), party.rounds.into(), &round.kind)}
        Timer {}
        {notice}
        {round::board(round, view.takes_answer(), view.answer.as_ref())}
        div { class: "status", role: "status", {status} }
        if !view.is_playing() {
            {standings::leaders(view)}
            {hosting::watching(LATE)}
        }
    }
}

pub fn result(view: &View, notice: Option<Element>) -> Element {
    let party = &view.room.game;
    let Some(result) = &party.result else { return VNode::empty() };
    rsx! {
        {round::heading(result.number.into(), party.rounds.into(), &result.kind)}
        {notice}
        div { class: "outcomes",
            {round::solution(&result.kind, &result.solution)}
            p { class: "hint quickest", "data-testid": "quickest",
                match party.quickest() {
                    Some((name, time)) => rsx! { bdi { "{name}" } span { " was quickest: {exact_seconds(time)}" } },
                    None => rsx! { "Nobody got it right." },
                }
            }
            if let Some(me) = party.player(view.me) {
                div { class: "card my", "data-testid": "my-round",
                    p { class: "score", CountUp { value: me.last_score.into(), gain: me.last_score.into() } }
                    {round::attempt(&result.kind, view.last_attempt().as_ref())}
                }
            }
        }
        {standings::leaders(view)}
        SeatRequest {}
        if party.round.is_some() {
            p { class: "hint next", NextRoundIn {} }
        }
    }
}
