//! What is always in sight: the clock, the stack's height, my debuff, my target and the latest blow.

use super::{feed, stack};
use crate::browser::feedback::Cue;
use crate::leet99::{Table, seated};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::{Scene, View};
use duelz_rules::leet99::battle::{Event, Happening};
use duelz_rules::leet99::standings::place_of;
use duelz_rules::time::{Millis, minutes_and_seconds};

const NEWS_TIME: Millis = 6_000;

pub fn seconds_until(time: Millis, scene: &Scene) -> Millis {
    (time - scene.elapsed + 999).max(0) / 1000
}

pub fn gauges(scene: &Scene, shown: usize) -> Element {
    let (setup, player) = (&scene.settled.setup, &scene.predicted.players[shown]);
    rsx! {
        p { class: "gauge", small { "time" } b { role: "timer", {minutes_and_seconds(setup.settings.length() - scene.elapsed + 999)} } }
        p { class: "gauge", small { "alive" } b { "{scene.settled.alive()}/{setup.players()}" } }
        p { class: "gauge {stack::pressure(player, setup)}", small { "stack" } b { "{player.stack.len()}/{setup.settings.stack_limit}" } }
        div { class: "debuff", "data-testid": "debuff",
            if scene.fighter().is_some() {
                if let Some(debuff) = player.debuff {
                    p { class: "suffered",
                        b { "{debuff.attack.name()} {seconds_until(debuff.until, scene)}s" }
                        bdi { "by {setup.name_of(debuff.from)}" }
                    }
                } else if player.immune_until > scene.elapsed {
                    p { class: "shielded", b { "Immune {seconds_until(player.immune_until, scene)}s" } }
                }
            }
        }
    }
}

fn is_hit_on(event: &Event, me: Option<usize>) -> bool {
    matches!(event.what, Happening::Attacked { target, .. } if Some(target) == me)
}

pub fn strip(scene: &Scene, view: &View) -> Element {
    let battle = &scene.predicted;
    let is_my_blow = |event: &Event| Some(event.player) == scene.me && matches!(event.what, Happening::Attacked { .. });
    let mut recent = scene.events().take_while(|event| scene.elapsed - event.at < NEWS_TIME);
    let news =
        recent.find(|event| is_my_blow(event) || is_hit_on(event, scene.me)).filter(|_| scene.fighter().is_some());
    rsx! {
        div { class: "strip",
            p { class: "aim", "data-testid": "aim",
                match (scene.fighter(), scene.me) {
                    (Some(me), _) => rsx! {
                        small { "target" }
                        bdi { {battle.target_of(me).map(|target| battle.setup.name_of(target))} }
                        small { {battle.players[me].targeting.label().name} }
                    },
                    (_, Some(me)) => rsx! { b { class: "wrong", "You are out, in place {place_of(&scene.settled, me)}." } },
                    _ => rsx! { "You'll play in the next match." },
                }
                if view.is_watched {
                    small { "code on show" }
                }
            }
            div { class: "news", role: "status",
                // The key makes each blow a new element, which restarts its animation.
                for event in news {
                    p { key: "{event.at}", class: if is_hit_on(event, scene.me) { "suffered" } else { "dealt" },
                        {feed::sentence(event, scene)}
                        if let (Happening::Attacked { attack, has_landed: true, .. }, true) = (event.what, is_hit_on(event, scene.me)) {
                            span { class: "effect", ": {attack.effect()}" }
                        }
                    }
                }
                seated::Refusal {}
            }
        }
    }
}

/// Sounds each hit on me once.
pub fn use_hit_sounds(table: Table) {
    let latest = move || {
        let view = table.view.read();
        let scene = view.as_ref()?.scene()?;
        Some(scene.predicted.players[scene.me?].hits.last().copied())
    };
    ui::use_change(latest, |hit, is_news| {
        if hit.is_some() && is_news {
            Cue::WRONG.play();
        }
    });
}
