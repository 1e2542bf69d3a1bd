//! The invitation, then both names and the countdown.

use super::players::shown_players;
use super::series::series;
use crate::room::invite::Invite;
use crate::ui::countdown::countdown;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::countdown::CountdownStep;
use duelz_rules::round::Phase;

pub fn lobby(view: &View) -> Element {
    if view.phase == Phase::Lobby && !view.has_opponent() {
        return rsx! {
            Invite { code: view.duel.code.clone().unwrap_or_default(), pitch: "Three puzzles. Duel me!", is_host: true }
            p { class: "waiting", "Waiting for opponent…" }
        };
    }
    rsx! {
        h1 { class: "versus",
            for player in shown_players(view) {
                bdi { class: player.whose, {player.name} }
            }
        }
        {series(view)}
        match view.phase {
            Phase::Countdown(step) => countdown(step, "Get ready…"),
            _ => countdown(CountdownStep::GetReady, "Starts when you're both here…"),
        }
        if view.opponent_away {
            p { class: "hint", role: "status", bdi { {view.duel.name(view.me.other())} } " has gone away." }
        }
    }
}
