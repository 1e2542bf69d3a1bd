//! The invitation, then both names and the countdown.

use super::contenders;
use crate::room::invite::Invite;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::phase::{Beat, Phase};

pub fn lobby(view: &View) -> Element {
    let beat = match view.phase {
        Phase::Countdown(Beat::Three) => Some("3"),
        Phase::Countdown(Beat::Two) => Some("2"),
        Phase::Countdown(Beat::One) => Some("1"),
        Phase::Countdown(Beat::Go) => Some("GO"),
        _ => None,
    };
    if view.phase == Phase::Lobby && !view.has_opponent() {
        return rsx! {
            Invite { code: view.duel.code.clone().unwrap_or_default(), pitch: "Three puzzles. Duel me!" }
            p { class: "waiting", "Waiting for opponent…" }
        };
    }
    rsx! {
        h1 { class: "versus",
            for contender in contenders(view) {
                bdi { class: contender.whose, {contender.name} }
            }
        }
        div { class: "countdown", aria_live: "assertive",
            // The key makes each beat a new element, which restarts its animation.
            for beat in beat {
                p { key: "{beat}", class: "beat", "{beat}" }
            }
            if beat.is_none() {
                p { class: "waiting",
                    if view.phase == Phase::Lobby { "Starts when you're both here…" } else { "Get ready…" }
                }
            }
        }
    }
}
