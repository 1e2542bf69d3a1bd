//! The event log: what I did, what was done to me, what people did to others, and every knockout.

use crate::leet99::terms;
use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_client::leet99::news::milestone;
use duelz_rules::leet99::match_state::{Event, EventKind};
use duelz_rules::time::minutes_and_seconds;

const MAX_LINES: usize = 30;
/// With more players alive, bots' attacks on each other are left out, or they would fill the log.
const MAX_ALIVE_FOR_ALL_ATTACKS: usize = 12;

/// Solves, failures and purchases are told only to the player who made them.
pub fn sentence(event: &Event, match_view: &MatchView) -> Element {
    let state = &match_view.settled;
    // None stands for the reader.
    let name_of = |player| (Some(player) != match_view.me).then(|| state.setup.name_of(player));
    match (event.kind, name_of(event.player)) {
        (EventKind::Solved(difficulty), _) => {
            markup!(events.you_solved, difficulty = terms::difficulty(difficulty), points = difficulty.points())
        }
        (EventKind::Failed, _) => rsx! { {t!(events.you_failed)} },
        (EventKind::Bought(item), _) => markup!(events.you_bought, item = terms::item(item).name),
        (EventKind::Attacked { attack, target, has_landed }, name) => {
            attack_sentence(terms::attack(attack).name, name, name_of(target), has_landed)
        }
        (EventKind::Overflowed(_), name) => match (state.players[event.player].knocked_out_by.map(name_of), name) {
            (Some(Some(name)), Some(target)) => markup!(events.knocked_out, name, target),
            (Some(Some(name)), None) => markup!(events.knocked_you_out, name),
            (Some(None), Some(target)) => markup!(events.you_knocked_out, target),
            (None, Some(name)) => markup!(events.overflowed, name),
            (_, None) => rsx! { {t!(events.you_overflowed)} },
        },
        (EventKind::Forfeited, Some(name)) => markup!(events.gave_up, name),
        (EventKind::Forfeited, None) => rsx! { {t!(events.you_gave_up)} },
    }
}

fn attack_sentence(attack: &str, name: Option<String>, target: Option<String>, has_landed: bool) -> Element {
    match (name, target, has_landed) {
        (Some(name), Some(target), true) => markup!(events.hit, name, target, attack),
        (Some(name), Some(target), false) => markup!(events.bounced, name, target, attack),
        (Some(name), None, true) => markup!(events.hit_you, name, attack),
        (Some(name), None, false) => markup!(events.bounced_off_you, name, attack),
        (None, Some(target), true) => markup!(events.you_hit, target, attack),
        (None, Some(target), false) => markup!(events.you_bounced, target, attack),
        (None, None, _) => VNode::empty(),
    }
}

pub fn players_left(count: usize) -> String {
    if count == 2 { t!(events.final_pair).into() } else { t!(events.players_left, count) }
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
        section { class: "pane feed", aria_label: t!(battle.event_log), tabindex: "0",
            h3 { {t!(battle.event_log)} }
            for (event, class) in lines {
                if let Some(left) = milestone(event, &match_view.settled) {
                    p { class: "announced", time { {minutes_and_seconds(event.at)} } span { {players_left(left)} } }
                }
                p { class, "data-at": "{event.at}", time { {minutes_and_seconds(event.at)} } span { {sentence(event, match_view)} } }
            }
        }
    }
}
