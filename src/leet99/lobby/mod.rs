//! The invitation, who is here, the settings and the chat.

mod chat;
mod set;
mod settings;

pub use set::{LinkedSet, note_used};

use super::context::RoomContext;
use super::how_to_play::how_to_play;
use super::{panes, review, room_controls, table};
use crate::group::big_screen;
use crate::group::controls::RoomControls;
use crate::group::hosting::request_button;
use crate::group::next_game::NextGame;
use crate::group::roster::roster;
use crate::room::invite::Invite;
use crate::ui::Dialog;
use dioxus::prelude::*;
use duelz_client::leet99::{self, View};
use duelz_rules::group::Role;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::setup::VERSION_3;
use duelz_rules::leet99::standings::standings;

const PODIUM_PLACES: usize = 3;

/// The host may have left the standings before others saw them.
fn podium(state: &MatchState, view: &View) -> Element {
    let me = state.setup.player_in(view.me);
    let shown =
        standings(state).into_iter().enumerate().filter(|(row, each)| *row < PODIUM_PLACES || Some(each.player) == me);
    rsx! {
        div { class: "podium",
            h3 { "Last match" }
            for (_, standing) in shown {
                p { b { "{standing.place}" } bdi { {state.setup.name_of(standing.player)} } "{state.players[standing.player].score} pts" }
            }
            {review::button(view)}
            table::TableButton {}
        }
    }
}

pub fn lobby(view: &View, last_match: Option<&MatchState>, context: RoomContext) -> Element {
    let room = &view.room;
    let python = |seat| Some(if room.game.ready.contains(&seat) { "ready" } else { "not ready" });
    let people = room.seats.iter().filter(|seat| seat.role != Role::Screen).count();
    let loading = room.players().filter(|seat| !seat.away && !room.game.ready.contains(&seat.number)).count();
    let onward = rsx! {
        room_controls::Refusal {}
        if context.is_quick_start.cloned() {
            p { class: "waiting", role: "status", "The match starts as soon as Python has loaded…" }
        } else {
            if view.is_host() && loading > 0 {
                p { class: "waiting", "Python isn't ready for {loading}." }
            }
            NextGame {}
            {request_button("Start match", view.is_host(), leet99::start_match_without(room.game.number, &set::used()))}
        }
    };
    if context.group.is_screen() {
        return rsx! {
            div { class: "lobby-on-screen",
                header { {room_controls::header_buttons(context)} }
                {big_screen::lobby("Leet 99", rsx! { SettingsOnScreen {} }, onward)}
            }
        };
    }
    rsx! {
        div { class: "lobby",
            header { {panes::wordmark()} {room_controls::header_buttons(context)} }
            section { class: "pane", aria_label: "Room",
                Invite { code: room.code.clone().unwrap_or_default(), pitch: "Outlast me at Leet 99!" }
                RoomControls {}
                if room.game.rules >= VERSION_3 && room.seat(room.real_host).is_some_and(|host| host.role == Role::SitsOut) {
                    p { class: "locked", role: "status", "The host is sitting out, and can read everyone's code." }
                }
                h3 { "People ({people})" }
                {roster(python)}
            }
            section { class: "pane", aria_label: "Match", tabindex: "0",
                {last_match.map(|state| podium(state, view))}
                {settings::settings(view, context.group)}
                if room.game.settings.is_peaceful {
                    p { "Work through the problems at your own pace. Hints and skips are free, and the highest score wins." }
                } else {
                    {how_to_play()}
                }
            }
            if context.group.has_friendly_names() {
                section { class: "pane chat", aria_label: "Chat", p { class: "hint", "The chat is off while the room has friendly names." } }
            } else {
                chat::Chat { lines: view.chat.clone() }
            }
            div { class: "onward", {onward} }
        }
    }
}

#[component]
fn SettingsOnScreen() -> Element {
    let (context, mut is_open): (RoomContext, _) = (use_context(), use_signal(|| false));
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    rsx! {
        p { "Solve Python problems. Don't overflow." }
        if view.is_host() {
            button { onclick: move |_| is_open.set(true), "Change" }
            table::TableButton {}
            Dialog { id: "settings", title: "Settings", is_open, {settings::settings(&view, context.group)} }
        }
    }
}
