//! A round in play, and its result.

use super::context::RoomContext;
use super::standings;
use crate::group::{SeatRequest, hosting};
use crate::puzzles;
use crate::round::{self, NextRoundIn, Timer};
use crate::ui::CountUp;
use dioxus::prelude::*;
use duelz_client::party::{self, View};
use duelz_rules::party::Party;
use duelz_rules::party::settings::{Pace, Scoring};
use duelz_rules::round::{Phase, Stage};
use duelz_rules::time::exact_seconds;

/// What a latecomer reads.
pub const LATE: &str = "You'll play from the next round.";

pub fn answered(party: &Party) -> String {
    let verb = if party.answered == 1 { "has" } else { "have" };
    format!("{} of {} {verb} answered", party.answered, party.players.len())
}

pub fn round(view: &View, context: RoomContext, notice: Option<Element>) -> Element {
    let party = &view.room.game;
    let Some(round) = &view.round else { return VNode::empty() };
    let count = answered(party);
    let status = match (&view.answer, view.phase) {
        (Some(answer), Phase::Round { stage: Stage::TimeUp, .. }) if answer.has_arrived => {
            rsx! { p { "Collecting answers…" } }
        }
        (Some(answer), _) => {
            let headline = if answer.has_arrived { &count } else { "Waiting for the others…" };
            round::sent(headline, answer, context.room.connection_error.read().is_some())
        }
        (None, Phase::Round { stage: Stage::TimeUp, .. }) => rsx! { p { "Time's up" } small { "Collecting answers…" } },
        (None, _) if !view.is_playing() => rsx! { p { "{count}" } },
        (None, _) if view.has_extra_time => rsx! { small { "You have extra time." } },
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
    let mine = view.last_attempt();
    rsx! {
        {round::heading(result.number.into(), party.rounds.into(), &result.kind)}
        {notice}
        div { class: "outcomes",
            {round::question(&result.kind, &result.prompt, &result.solution, mine.as_ref())}
            {quickest(view)}
            if let Some(me) = party.player(view.me) {
                div { class: "card my", "data-testid": "my-round",
                    p { class: "score", CountUp { value: me.last_score.into(), gain: me.last_score.into() } }
                    {round::attempt(&result.kind, mine.as_ref(), view.my_time_ms())}
                }
            }
        }
        {standings::leaders(view)}
        SeatRequest {}
        {onward(view)}
    }
}

/// Where speed scores nothing, nobody is named for it.
pub fn quickest(view: &View) -> Element {
    let party = &view.room.game;
    rsx! {
        p { class: "hint quickest", "data-testid": "quickest",
            match party.quickest() {
                Some(_) if party.scoring == Scoring::Right => VNode::empty(),
                Some((name, time)) => rsx! { bdi { "{name}" } span { " was quickest: {exact_seconds(time)}" } },
                None => rsx! { "Nobody got it right." },
            }
        }
    }
}

/// The next kind, when it starts, and the host's "Hold" or "Next round".
pub fn onward(view: &View) -> Option<Element> {
    let party = &view.room.game;
    let (next, is_waiting) = (party.round.as_ref()?, party.is_waiting_for_host());
    Some(rsx! {
        {puzzles::next_kind(&next.kind)}
        div { class: "onward pace",
            p { class: "hint",
                match (is_waiting, view.is_host()) {
                    (true, true) => rsx! { "Waiting for you" },
                    (true, false) => rsx! { "Waiting for the host…" },
                    (false, true) if party.is_held => rsx! { "The next result will be held." },
                    (false, _) => rsx! { NextRoundIn {} },
                }
            }
            if view.is_host() && is_waiting {
                {hosting::request_button("Next round", true, party::hold(party, false))}
            } else if view.is_host() && !party.is_held && party.pace == Pace::Auto {
                {hosting::request_button("Hold", true, party::hold(party, true))}
            }
        }
    })
}
