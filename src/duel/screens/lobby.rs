//! The invitation, then both names and the countdown.

use super::contenders;
use crate::room::invite::Invite;
use crate::ui::countdown::countdown;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::countdown::Beat;
use duelz_rules::duel::phase::Phase;

pub fn lobby(view: &View) -> Element {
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
        match view.phase {
            Phase::Countdown(beat) => countdown(beat, "Get ready…"),
            _ => countdown(Beat::GetReady, "Starts when you're both here…"),
        }
    }
}
