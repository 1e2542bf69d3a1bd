//! The event log: what I did, what was done to me, what people did to others, and every knockout.

use dioxus::prelude::*;
use duelz_client::leet99::Scene;
use duelz_rules::leet99::battle::{Event, Happening};
use duelz_rules::time::minutes_and_seconds;

const LINES: usize = 30;
/// With more left than this, the bots' blows at each other would drown out the rest.
const SMALL_FIELD: usize = 12;

pub fn sentence(event: &Event, scene: &Scene) -> Element {
    let name = |player, me: &str| {
        rsx! { bdi { if Some(player) == scene.me { "{me}" } else { {scene.settled.setup.name_of(player)} } } }
    };
    let actor = name(event.player, "You");
    match event.what {
        Happening::Solved(difficulty) => rsx! { {actor} " solved {difficulty.name()}, +{difficulty.points()}" },
        Happening::Failed => rsx! { {actor} " failed a submit" },
        Happening::Attacked { attack, target, has_landed: true } => {
            rsx! { {actor} " hit " {name(target, "you")} " with {attack.name()}" }
        }
        Happening::Attacked { attack, target, .. } => {
            rsx! { {actor} " bounced {attack.name()} off " {name(target, "you")} " (immune)" }
        }
        Happening::Bought(item) => rsx! { {actor} " bought {item.label().name}" },
        Happening::Overflowed(Some(attacker)) => {
            rsx! { {name(attacker, "You")} " knocked out " {name(event.player, "you")} }
        }
        Happening::Overflowed(None) => rsx! { {actor} " overflowed" },
        Happening::Forfeited => rsx! { {actor} " gave up" },
    }
}

/// The line's class, or None if it is not worth one.
fn weight(event: &Event, scene: &Scene, is_small_field: bool) -> Option<&'static str> {
    match event.what {
        Happening::Attacked { target, .. } if Some(target) == scene.me => Some("suffered"),
        Happening::Overflowed(_) | Happening::Forfeited => Some("knockout"),
        _ if Some(event.player) == scene.me => Some("dealt"),
        Happening::Attacked { .. } if is_small_field || event.player < scene.settled.setup.people.len() => {
            Some("other")
        }
        _ => None,
    }
}

pub fn feed(scene: &Scene) -> Element {
    let is_small_field = scene.settled.alive() <= SMALL_FIELD;
    let lines = scene.events().filter_map(|event| Some((event, weight(event, scene, is_small_field)?))).take(LINES);
    let lines: Vec<_> = lines.collect();
    rsx! {
        section { class: "pane feed", aria_label: "Event log", tabindex: "0",
            h3 { "Event log" }
            for (event, class) in lines {
                p { class, "data-at": "{event.at}", time { {minutes_and_seconds(event.at)} } span { {sentence(event, scene)} } }
            }
        }
    }
}
