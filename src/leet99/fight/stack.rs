//! A player's stack, under its overflow line.

use super::status::seconds_until;
use dioxus::prelude::*;
use duelz_client::leet99::Scene;
use duelz_rules::leet99::player::Player;
use duelz_rules::leet99::setup::Setup;

/// A class for how close the stack is to overflowing.
pub fn pressure(player: &Player, setup: &Setup) -> &'static str {
    match usize::from(setup.settings.stack_limit).saturating_sub(player.stack.len()) {
        0..=1 => "critical",
        _ if player.stack.len() * 10 >= usize::from(setup.settings.stack_limit) * 6 => "strained",
        _ => "calm",
    }
}

pub fn stack(scene: &Scene, shown: usize) -> Element {
    let (setup, player) = (&scene.settled.setup, &scene.predicted.players[shown]);
    let limit = usize::from(setup.settings.stack_limit);
    let warning = match limit.checked_sub(player.stack.len()) {
        None => "overflowing".to_owned(),
        Some(0) => "one more overflows".to_owned(),
        Some(free) => format!("overflow: {free} free"),
    };
    rsx! {
        section { class: "pane stack {pressure(player, setup)}", aria_label: "Stack", tabindex: "0",
            h3 {
                "Stack"
                span {
                    if player.limited_until.is_some() { "limited, " }
                    "next in {seconds_until(player.next_arrival, scene)}s"
                }
            }
            p { class: "overflow-line", "{warning}" }
            ol { style: "--limit: {limit}",
                for (height, card) in player.stack.iter().take(limit).enumerate() {
                    li { key: "{height} {card.problem}", class: card.difficulty.name(),
                        span { {setup.problems[usize::from(card.problem)].1.as_str()} }
                        small { {card.difficulty.name()} }
                    }
                }
            }
        }
    }
}
