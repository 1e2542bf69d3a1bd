//! The event log: what I did, what was done to me, what people did to others, and every knockout.

use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_client::leet99::news::milestone;
use duelz_rules::leet99::match_state::{Event, EventKind};
use duelz_rules::time::minutes_and_seconds;

const MAX_LINES: usize = 30;
/// With more players alive, bots' attacks on each other are left out, or they would fill the log.
const MAX_ALIVE_FOR_ALL_ATTACKS: usize = 12;

pub fn sentence(event: &Event, match_view: &MatchView) -> Element {
    let name = |player, me: &str| {
        rsx! { bdi { if Some(player) == match_view.me { "{me}" } else { {match_view.settled.setup.name_of(player)} } } }
    };
    let actor = name(event.player, "You");
    match event.kind {
        EventKind::Solved(difficulty) => rsx! { {actor} " solved {difficulty.name()}, +{difficulty.points()}" },
        EventKind::Failed => rsx! { {actor} " failed a submit" },
        EventKind::Attacked { attack, target, has_landed: true } => {
            rsx! { {actor} " hit " {name(target, "you")} " with {attack.name()}" }
        }
        EventKind::Attacked { attack, target, .. } => {
            rsx! { {actor} " bounced {attack.name()} off " {name(target, "you")} " (immune)" }
        }
        EventKind::Bought(item) => rsx! { {actor} " bought {item.label().name}" },
        EventKind::Overflowed(_) => match match_view.settled.players[event.player].knocked_out_by {
            Some(attacker) if Some(event.player) == match_view.me => rsx! { {name(attacker, "")} " knocked you out" },
            Some(attacker) => rsx! { {name(attacker, "You")} " knocked out " {actor} },
            None => rsx! { {actor} " overflowed" },
        },
        EventKind::Forfeited => rsx! { {actor} " gave up" },
    }
}

pub fn players_left(left: usize) -> String {
    if left == 2 { "The last two players".into() } else { format!("{left} players left") }
}

/// The line's class, or None if it is not worth one.
fn line_class(event: &Event, match_view: &MatchView, shows_all_attacks: bool) -> Option<&'static str> {
    match event.kind {
        EventKind::Attacked { target, .. } if Some(target) == match_view.me => Some("suffered"),
        EventKind::Overflowed(_) | EventKind::Forfeited => Some("knockout"),
        _ if Some(event.player) == match_view.me => Some("dealt"),
        EventKind::Attacked { .. } if shows_all_attacks || !match_view.settled.setup.is_bot(event.player) => {
            Some("other")
        }
        _ => None,
    }
}

pub fn event_log(match_view: &MatchView) -> Element {
    let shows_all_attacks = match_view.settled.alive() <= MAX_ALIVE_FOR_ALL_ATTACKS;
    let lines = match_view
        .events()
        .filter_map(|event| Some((event, line_class(event, match_view, shows_all_attacks)?)))
        .take(MAX_LINES);
    let lines: Vec<_> = lines.collect();
    rsx! {
        section { class: "pane feed", aria_label: "Event log", tabindex: "0",
            h3 { "Event log" }
            for (event, class) in lines {
                if let Some(left) = milestone(event, &match_view.settled) {
                    p { class: "announced", time { {minutes_and_seconds(event.at)} } span { {players_left(left)} } }
                }
                p { class, "data-at": "{event.at}", time { {minutes_and_seconds(event.at)} } span { {sentence(event, match_view)} } }
            }
        }
    }
}
