//! A round in play, and its result.

use super::context::RoomContext;
use super::standings;
use crate::group::{SeatRequest, hosting};
use crate::language::terms::exact_seconds;
use crate::puzzles;
use crate::round::{self, NextRoundIn, Timer};
use crate::ui::CountUp;
use dioxus::prelude::*;
use duelz_client::party::{self, View};
use duelz_rules::party::Party;
use duelz_rules::party::settings::{Pace, Scoring};
use duelz_rules::round::{Phase, Stage};

pub fn answered(party: &Party) -> String {
    t!(party.answered, count = party.answered, players = party.players.len())
}

pub fn round(view: &View, context: RoomContext, notice: Option<Element>) -> Element {
    let party = &view.room.game;
    let Some(round) = &view.round else { return VNode::empty() };
    let count = answered(party);
    let status = match (&view.answer, view.phase) {
        (Some(answer), Phase::Round { stage: Stage::TimeUp, .. }) if answer.has_arrived => {
            rsx! { p { {t!(party.collecting_answers)} } }
        }
        (Some(answer), _) => {
            let headline = if answer.has_arrived { &count } else { t!(party.waiting_for_the_others) };
            round::sent(headline, answer, context.room.connection_error.read().is_some())
        }
        (None, Phase::Round { stage: Stage::TimeUp, .. }) => {
            rsx! { p { {t!(common.times_up)} } small { {t!(party.collecting_answers)} } }
        }
        (None, _) if !view.is_playing() => rsx! { p { "{count}" } },
        (None, _) if view.has_extra_time => rsx! { small { {t!(party.you_have_extra_time)} } },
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
            {hosting::watching(t!(party.from_next_round))}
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
                Some((name, time)) => markup!(party.quickest, name, time = rsx! { {exact_seconds(time)} }),
                None => rsx! { {t!(party.nobody_got_it_right)} },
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
                    (true, true) => rsx! { {t!(party.waiting_for_you)} },
                    (true, false) => rsx! { {t!(party.waiting_for_the_host)} },
                    (false, true) if party.is_held => rsx! { {t!(party.will_be_held)} },
                    (false, _) => rsx! { NextRoundIn {} },
                }
            }
            if view.is_host() && is_waiting {
                {hosting::request_button(t!(common.next_round), true, party::hold(party, false))}
            } else if view.is_host() && !party.is_held && party.pace == Pace::Auto {
                {hosting::request_button(t!(party.hold), true, party::hold(party, true))}
            }
        }
    })
}
