//! Every player as a tile that fills with their stack.

use super::stack;
use dioxus::prelude::*;
use duelz_client::leet99::Scene;
use duelz_rules::time::Millis;

/// How long a hit that leaves no debuff still shows.
const HIT_TIME: Millis = 3_000;
/// With more players than this, a tile has no room for a name.
const MOST_NAMED: usize = 24;

/// A tile's sign, its class, and its meaning.
type Role = (&'static str, &'static str, &'static str);

const ME: Role = ("@", "me", "you");
const TARGET: Role = ("+", "target", "your target");
const ATTACKER: Role = ("!", "attacker", "hit you");
const NEMESIS: Role = ("+!", "target attacker", "your target, hit you");
const OUT: Role = ("×", "out", "out");
const WATCHED: Role = ("@", "me", "watched");

pub fn minimap(scene: &Scene, shown: usize, on_watch: Callback<usize>) -> Element {
    let (battle, fighter) = (&scene.predicted, scene.fighter());
    let target = fighter.and_then(|me| battle.target_of(me));
    let role = |index| match (
        Some(index) == target,
        fighter.is_some_and(|me| battle.players[me].was_hit_by(index, scene.elapsed)),
    ) {
        _ if !scene.settled.players[index].is_alive() => Some(OUT),
        _ if index == shown => Some(if fighter.is_some() { ME } else { WATCHED }),
        (true, true) => Some(NEMESIS),
        (true, false) => Some(TARGET),
        (false, true) => Some(ATTACKER),
        (false, false) => None,
    };
    let legend: &[Role] = if fighter.is_some() { &[ME, TARGET, ATTACKER] } else { &[WATCHED, OUT] };
    rsx! {
        section { class: "pane radar", aria_label: "Minimap", tabindex: "0",
            div { class: "minimap", class: if battle.players.len() <= MOST_NAMED { "named" },
                for (index, player) in battle.players.iter().enumerate() {
                    Tile {
                        index,
                        name: battle.setup.name_of(index),
                        height: (player.stack.len(), battle.setup.settings.stack_limit.into()),
                        pressure: stack::pressure(player, &battle.setup),
                        is_hit: player.debuff.is_some() || player.hits.last().is_some_and(|&(_, at)| scene.elapsed - at < HIT_TIME),
                        role: role(index),
                        on_watch: fighter.is_none().then_some(on_watch),
                    }
                }
            }
            p { class: "legend", "aria-hidden": "true",
                for (sign, class, meaning) in legend {
                    span { b { class: *class, {*sign} } " {meaning}" }
                }
                span { b { class: "hit", "~" } " under attack" }
            }
        }
    }
}

/// A component, so that only the tiles that changed are drawn again.
#[component]
fn Tile(
    index: usize,
    name: String,
    height: (usize, usize),
    pressure: &'static str,
    is_hit: bool,
    role: Option<Role>,
    on_watch: Option<Callback<usize>>,
) -> Element {
    let ((stacked, limit), is_out) = (height, role == Some(OUT));
    let (sign, class, meaning) = role.unwrap_or(if is_hit { ("~", "", "under attack") } else { ("", "", "") });
    let label = format!("{name}, stack {stacked} of {limit}{}{meaning}", if meaning.is_empty() { "" } else { ", " });
    rsx! {
        button {
            class: "tile {class} {pressure}",
            class: if is_hit && !is_out { "hit" },
            "data-testid": "minimap-tile",
            style: "--fill: {(100 * stacked / limit.max(1)).min(100)}%",
            title: label.clone(),
            aria_label: label,
            // The action bar steps through the players for a keyboard.
            tabindex: "-1",
            disabled: on_watch.is_none() || is_out,
            onclick: move |_| on_watch.into_iter().for_each(|watch| watch(index)),
            b { {sign} }
            bdi { "{name}" }
        }
    }
}
