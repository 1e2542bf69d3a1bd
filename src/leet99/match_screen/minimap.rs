//! Every player as a tile that fills with their stack, and the attacks between them.

use super::stack;
use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_rules::countdown::TICK;
use duelz_rules::leet99::match_state::EventKind;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::Millis;

/// How long a hit that leaves no debuff still shows.
const HIT_TIME: Millis = 3_000;
/// Longer than any shot's flight, which the style sheet times.
const SHOT_TIME: Millis = 2_500;
/// The newest are drawn, so that a busy second costs no more than a quiet one.
const MAX_SHOTS: usize = 12;
/// With more players than this, a tile has no room for a name.
const MAX_NAMED: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Marker {
    Me,
    Target,
    Attacker,
    TargetAndAttacker,
    Out,
    Watched,
}

impl Marker {
    /// Its sign, its class, and its meaning.
    fn look(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Me => ("@", "me", t!(minimap.you)),
            Self::Target => ("+", "target", t!(minimap.target)),
            Self::Attacker => ("!", "attacker", t!(minimap.attacker)),
            Self::TargetAndAttacker => ("+!", "target attacker", t!(minimap.target_and_attacker)),
            Self::Out => ("×", "out", t!(minimap.out)),
            Self::Watched => ("@", "me", t!(minimap.watched)),
        }
    }
}

/// Each flies once, when it is added. The style sheet works out its path from the two tiles' numbers.
fn shots(match_view: &MatchView, shown: PlayerIndex) -> Element {
    let recent = match_view.events().take_while(|event| match_view.elapsed - event.at < SHOT_TIME);
    let attacks = recent.filter_map(|event| match event.kind {
        EventKind::Attacked { target, .. } if target == shown => Some((event, target, "suffered")),
        EventKind::Attacked { target, .. } => Some((event, target, if event.player == shown { "dealt" } else { "" })),
        _ => None,
    });
    let mut attacks: Vec<_> = attacks.take(MAX_SHOTS).collect();
    attacks.reverse();
    rsx! {
        div { class: "shots", "aria-hidden": "true",
            for (event, target, class) in attacks {
                // The screen is drawn once a tick, and the delay spreads that tick's shots out again.
                i {
                    key: "{event.at} {event.player.0}",
                    class,
                    "data-testid": "shot",
                    style: "--from: {event.player.0}; --to: {target.0}; --delay: {event.at % TICK}ms",
                }
            }
        }
    }
}

pub fn minimap(match_view: &MatchView, shown: PlayerIndex, on_watch: Callback<PlayerIndex>) -> Element {
    let (state, living_player) = (&match_view.predicted, match_view.living_player());
    let target = living_player.and_then(|me| state.target_of(me));
    let marker = |index| match (
        Some(index) == target,
        living_player.is_some_and(|me| state.players[me].was_hit_by(index, match_view.elapsed)),
    ) {
        _ if !match_view.settled.players[index].is_alive() => Some(Marker::Out),
        _ if index == shown => Some(if living_player.is_some() { Marker::Me } else { Marker::Watched }),
        (true, true) => Some(Marker::TargetAndAttacker),
        (true, false) => Some(Marker::Target),
        (false, true) => Some(Marker::Attacker),
        (false, false) => None,
    };
    let legend: &[Marker] = if living_player.is_some() {
        &[Marker::Me, Marker::Target, Marker::Attacker]
    } else {
        &[Marker::Watched, Marker::Out]
    };
    rsx! {
        section { class: "pane minimap-pane", aria_label: t!(battle.minimap), tabindex: "0",
            div { class: "minimap", class: if state.players.len() <= MAX_NAMED { "named" }, style: "--players: {state.players.len()}",
                for (index, player) in state.setup.players().zip(&state.players) {
                    Tile {
                        index,
                        name: state.setup.name_of(index),
                        height: (player.stack.len(), state.setup.settings.stack_limit.into()),
                        fullness_class: stack::fullness_class(state, index),
                        is_hit: player.debuff.is_some() || player.hits.last().is_some_and(|&(_, at)| match_view.elapsed - at < HIT_TIME),
                        marker: marker(index),
                        on_watch: living_player.is_none().then_some(on_watch),
                    }
                }
                {shots(match_view, shown)}
            }
            p { class: "legend", "aria-hidden": "true",
                for (sign, class, meaning) in legend.iter().map(|marker| marker.look()) {
                    span { b { class, {sign} } " {meaning}" }
                }
                span { b { class: "hit", "~" } " " {t!(minimap.under_attack)} }
            }
        }
    }
}

/// A component, so that only the tiles that changed are drawn again.
#[component]
fn Tile(
    index: PlayerIndex,
    name: String,
    height: (usize, usize),
    fullness_class: &'static str,
    is_hit: bool,
    marker: Option<Marker>,
    on_watch: Option<Callback<PlayerIndex>>,
) -> Element {
    let ((stacked, limit), is_out) = (height, marker == Some(Marker::Out));
    let (sign, class, meaning) =
        marker.map(Marker::look).unwrap_or(if is_hit { ("~", "", t!(minimap.under_attack)) } else { ("", "", "") });
    let label = match meaning {
        "" => t!(minimap.tile, name = &name, stacked, limit),
        _ => t!(minimap.marked_tile, name = &name, stacked, limit, meaning),
    };
    rsx! {
        button {
            class: "tile {class} {fullness_class}",
            class: if is_hit && !is_out { "hit" },
            "data-testid": "minimap-tile",
            style: "--fill: {(100 * stacked / limit.max(1)).min(100)}%",
            title: label.clone(),
            aria_label: label,
            // The action bar steps through the players for a keyboard.
            tabindex: "-1",
            disabled: on_watch.is_none() || is_out,
            onclick: move |_| if let Some(watch) = on_watch { watch(index) },
            b { {sign} }
            bdi { "{name}" }
        }
    }
}
