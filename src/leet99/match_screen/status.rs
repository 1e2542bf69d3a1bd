//! What is always in sight: the clock, my rank, the stack's height, my debuff, my target and the latest news.

use super::{event_log, stack};
use crate::group::hosting;
use crate::leet99::context::RoomContext;
use crate::leet99::{room_controls, terms};
use dioxus::prelude::*;
use duelz_client::leet99::news::{News, last_free_places};
use duelz_client::leet99::{MatchView, View};
use duelz_rules::leet99::match_state::{Event, EventKind};
use duelz_rules::leet99::standings::place_of;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::minutes_and_seconds;

pub fn clock(match_view: &MatchView) -> Element {
    let left = match_view.settled.setup.settings.length() - match_view.elapsed;
    rsx! { p { class: "gauge", small { {t!(gauges.time)} } b { role: "timer", {minutes_and_seconds(left + 999)} } } }
}

pub fn clock_and_alive(match_view: &MatchView) -> Element {
    let setup = &match_view.settled.setup;
    rsx! {
        {clock(match_view)}
        p { class: "gauge", small { {t!(gauges.alive)} } b { "{match_view.settled.alive()}" span { class: "total", "/{setup.player_count()}" } } }
    }
}

pub fn gauges(match_view: &MatchView, shown: PlayerIndex) -> Element {
    let (setup, player) = (&match_view.settled.setup, &match_view.predicted.players[shown]);
    rsx! {
        {clock_and_alive(match_view)}
        if let Some(me) = match_view.me {
            p { class: "gauge", small { {t!(gauges.rank)} } b { "data-testid": "my-rank", "{place_of(&match_view.settled, me)}" } }
            p { class: "gauge", small { title: t!(gauges.knockouts_in_full), {t!(gauges.knockouts)} } b { "data-testid": "my-knockouts", "{match_view.settled.players[me].knockouts}" } }
        }
        p { class: "gauge {stack::fullness_class(&match_view.predicted, shown)}", small { {t!(gauges.stack)} } b { "{player.stack.len()}/{setup.settings.stack_limit}" } }
        div { class: "debuff", "data-testid": "debuff",
            if match_view.living_player().is_some() {
                if let Some(debuff) = player.debuff {
                    p { class: "suffered",
                        b { {t!(battle.debuff, attack = terms::attack(debuff.attack).name, seconds = match_view.seconds_until(debuff.until))} }
                        bdi { {t!(battle.debuff_by, name = setup.name_of(debuff.from))} }
                    }
                } else if player.immune_until > match_view.elapsed {
                    p { class: "shielded", b { {t!(battle.immune, seconds = match_view.seconds_until(player.immune_until))} } }
                }
            }
        }
    }
}

fn news_line(event: &Event, news: News, match_view: &MatchView) -> Element {
    let (class, text) = match news {
        News::Suffered => ("suffered", event_log::sentence(event, match_view)),
        News::Dealt | News::Knockout => ("dealt", event_log::sentence(event, match_view)),
        News::PlayersLeft(left) => ("announced", rsx! { {event_log::players_left(left)} }),
    };
    // The key makes each line a new element, which restarts its animation.
    rsx! {
        p { key: "{event.at} {event.player.0}", class,
            {text}
            if let (EventKind::Attacked { attack, has_landed: true, .. }, News::Suffered) = (event.kind, news) {
                span { class: "effect", " · {terms::attack(attack).effect}" }
            }
        }
    }
}

pub fn status_line(match_view: &MatchView, view: &View, shown: PlayerIndex, context: RoomContext) -> Element {
    let state = &match_view.predicted;
    let free_places = match_view.living_player().and_then(|me| last_free_places(state, me));
    rsx! {
        div { class: "strip",
            div { role: "status", "data-testid": "stack-warning",
                match free_places {
                    Some(0) => rsx! { p { class: "alarm", {t!(battle.stack_full)} } },
                    Some(free) => rsx! { p { class: "alarm", {t!(battle.stack_nearly_full, free)} } },
                    None => VNode::empty(),
                }
            }
            p { class: "aim", "data-testid": "aim",
                match (match_view.living_player(), match_view.me) {
                    (Some(me), _) => rsx! {
                        small { {t!(gauges.target)} }
                        bdi { {state.target_of(me).map(|target| state.setup.name_of(target))} }
                        small { {terms::targeting(state.players[me].targeting).name} }
                    },
                    (_, Some(me)) => rsx! { b { class: "wrong", {t!(battle.you_are_out, place = place_of(&match_view.settled, me))} } },
                    _ => rsx! { {hosting::reason_for_watching(t!(battle.next_match))} },
                }
                if match_view.living_player().is_none() {
                    small { {t!(gauges.watching)} }
                    bdi { {state.setup.name_of(shown)} }
                }
                if view.is_watched || state.setup.settings.shows_code && match_view.me.is_some() {
                    small { {t!(battle.code_on_show)} }
                }
            }
            div { class: "news", role: "status",
                {match_view.news().into_iter().map(|(event, news)| news_line(event, news, match_view))}
                room_controls::Refusal {}
                {room_controls::connection_notice(context)}
            }
        }
    }
}
