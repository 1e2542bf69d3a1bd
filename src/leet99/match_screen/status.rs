//! What is always in sight: the clock, the stack's height, my debuff, my target and the latest attack.

use super::{event_log, stack};
use crate::browser::sound::Sound;
use crate::leet99::context::RoomContext;
use crate::leet99::room_controls;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::{MatchView, View};
use duelz_rules::leet99::match_state::{Event, EventKind};
use duelz_rules::leet99::standings::place_of;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::{Millis, minutes_and_seconds};

const ATTACK_NOTICE_TIME: Millis = 6_000;

pub fn gauges(match_view: &MatchView, shown: PlayerIndex) -> Element {
    let (setup, player) = (&match_view.settled.setup, &match_view.predicted.players[shown]);
    rsx! {
        p { class: "gauge", small { "time" } b { role: "timer", {minutes_and_seconds(setup.settings.length() - match_view.elapsed + 999)} } }
        p { class: "gauge", small { "alive" } b { "{match_view.settled.alive()}/{setup.player_count()}" } }
        p { class: "gauge {stack::fullness_class(player, setup)}", small { "stack" } b { "{player.stack.len()}/{setup.settings.stack_limit}" } }
        div { class: "debuff", "data-testid": "debuff",
            if match_view.living_player().is_some() {
                if let Some(debuff) = player.debuff {
                    p { class: "suffered",
                        b { "{debuff.attack.name()} {match_view.seconds_until(debuff.until)}s" }
                        bdi { "by {setup.name_of(debuff.from)}" }
                    }
                } else if player.immune_until > match_view.elapsed {
                    p { class: "shielded", b { "Immune {match_view.seconds_until(player.immune_until)}s" } }
                }
            }
        }
    }
}

fn is_hit_on(event: &Event, me: Option<PlayerIndex>) -> bool {
    matches!(event.kind, EventKind::Attacked { target, .. } if Some(target) == me)
}

pub fn status_line(match_view: &MatchView, view: &View, context: RoomContext) -> Element {
    let state = &match_view.predicted;
    let is_my_attack =
        |event: &Event| Some(event.player) == match_view.me && matches!(event.kind, EventKind::Attacked { .. });
    let mut recent = match_view.events().take_while(|event| match_view.elapsed - event.at < ATTACK_NOTICE_TIME);
    let news = recent
        .find(|event| is_my_attack(event) || is_hit_on(event, match_view.me))
        .filter(|_| match_view.living_player().is_some());
    rsx! {
        div { class: "strip",
            p { class: "aim", "data-testid": "aim",
                match (match_view.living_player(), match_view.me) {
                    (Some(me), _) => rsx! {
                        small { "target" }
                        bdi { {state.target_of(me).map(|target| state.setup.name_of(target))} }
                        small { {state.players[me].targeting.label().name} }
                    },
                    (_, Some(me)) => rsx! { b { class: "wrong", "You are out, in place {place_of(&match_view.settled, me)}." } },
                    _ => rsx! { "You'll play in the next match." },
                }
                if view.is_watched {
                    small { "code on show" }
                }
            }
            div { class: "news", role: "status",
                // The key makes each attack a new element, which restarts its animation.
                for event in news {
                    p { key: "{event.at}", class: if is_hit_on(event, match_view.me) { "suffered" } else { "dealt" },
                        {event_log::sentence(event, match_view)}
                        if let (EventKind::Attacked { attack, has_landed: true, .. }, true) = (event.kind, is_hit_on(event, match_view.me)) {
                            span { class: "effect", ": {attack.effect()}" }
                        }
                    }
                }
                room_controls::Refusal {}
                {room_controls::connection_notice(context)}
            }
        }
    }
}

/// Sounds each hit on me once.
pub fn use_hit_sounds(context: RoomContext) {
    let latest = move || {
        let view = context.view.read();
        let match_view = view.as_ref()?.match_view()?;
        Some(match_view.predicted.players[match_view.me?].hits.last().copied())
    };
    ui::use_change(latest, |hit, is_change| {
        if hit.is_some() && is_change {
            Sound::WRONG.play();
        }
    });
}
