//! The invitation, who is here, the settings and the chat.

mod chat;
mod settings;

use super::briefing::briefing;
use super::{Table, panes, seated};
use crate::room::hosting::start_button;
use crate::room::invite::Invite;
use crate::room::roster::roster;
use dioxus::prelude::*;
use duelz_client::leet99::{Deed, View};
use duelz_rules::leet99::battle::Battle;
use duelz_rules::leet99::standings::standings;

const PODIUM: usize = 3;

/// The host may have left the standings before others saw them.
fn podium(battle: &Battle, view: &View) -> Element {
    let me = battle.setup.player_in(view.me);
    let shown =
        standings(battle).into_iter().enumerate().filter(|(row, each)| *row < PODIUM || Some(each.player) == me);
    rsx! {
        div { class: "podium",
            h3 { "Last match" }
            for (_, standing) in shown {
                p { b { "{standing.place}" } bdi { {battle.setup.name_of(standing.player)} } "{battle.players[standing.player].score} pts" }
            }
        }
    }
}

pub fn lobby(view: &View, last_match: Option<&Battle>, table: Table) -> Element {
    let room = &view.room;
    let python = |seat| Some(if room.game.ready.contains(&seat) { "ready" } else { "loading" });
    let is_starting = view.pending.contains(&Deed::Start);
    let loading = room.seats.iter().filter(|member| !member.away && !room.game.ready.contains(&member.number)).count();
    rsx! {
        div { class: "lobby",
            header { {panes::wordmark()} {seated::controls(table)} }
            section { class: "pane", aria_label: "Room",
                Invite { code: room.code.clone().unwrap_or_default(), pitch: "Outlast me at Leet 99!" }
                h3 { "People ({room.seats.len()})" }
                {roster(room, view.me, python, move |seat| table.ask(Deed::Remove(seat)))}
            }
            section { class: "pane", aria_label: "Match", tabindex: "0",
                {last_match.map(|battle| podium(battle, view))}
                {settings::settings(view, table)}
                {briefing()}
            }
            chat::Chat { lines: view.chat.clone() }
            div { class: "onward",
                seated::Refusal {}
                if table.is_quick_start.cloned() {
                    p { class: "waiting", role: "status", "The match starts as soon as Python has loaded…" }
                } else {
                    if view.is_host() && loading > 0 {
                        p { class: "waiting", "Python is still loading for {loading}." }
                    }
                    {start_button("Start match", view.is_host(), is_starting, move || table.ask(Deed::Start))}
                }
            }
        }
    }
}
