//! The invitation, who is here, the settings and the chat.

mod chat;
mod set;
mod settings;

pub use set::{LinkedSet, note_used};

use super::context::RoomContext;
use super::how_to_play::how_to_play;
use super::{panes, review, room_controls, table, terms};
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
            h3 { {t!(leet99.last_match)} }
            for (_, standing) in shown {
                p { b { "{standing.place}" } bdi { {state.setup.name_of(standing.player)} } {terms::points(state.players[standing.player].score)} }
            }
            {review::button(view)}
            table::TableButton {}
        }
    }
}

pub fn lobby(view: &View, last_match: Option<&MatchState>, context: RoomContext) -> Element {
    let room = &view.room;
    let python = |seat| Some(room.game.ready.contains(&seat));
    let people = room.seats.iter().filter(|seat| !seat.is_big_screen()).count();
    let loading = room.players().filter(|seat| !seat.away && !room.game.ready.contains(&seat.number)).count();
    let onward = rsx! {
        room_controls::Refusal {}
        if context.is_quick_start.cloned() {
            p { class: "waiting", role: "status", {t!(leet99.starts_after_python)} }
        } else {
            if view.is_host() && loading > 0 {
                p { class: "waiting", {t!(leet99.python_not_ready, people = loading)} }
            }
            NextGame {}
            {request_button(t!(leet99.start_match), view.is_host(), leet99::start_match_without(room.game.number, &set::used()))}
        }
    };
    if context.group.is_screen() {
        return rsx! {
            div { class: "lobby-on-screen",
                header { {room_controls::header_buttons(context)} }
                {big_screen::lobby(t!(leet99.title), rsx! { SettingsOnScreen {} }, onward)}
            }
        };
    }
    rsx! {
        div { class: "lobby",
            header { {panes::wordmark()} {room_controls::header_buttons(context)} }
            section { class: "pane", aria_label: t!(leet99.room),
                Invite { code: room.code.clone().unwrap_or_default(), pitch: t!(leet99.pitch) }
                RoomControls {}
                if room.game.rules >= VERSION_3 && room.seat(room.real_host).is_some_and(|host| host.role == Role::SitsOut) {
                    p { class: "locked", role: "status", {t!(leet99.host_reads_code)} }
                }
                h3 { {t!(leet99.people, people)} }
                {roster(python)}
            }
            section { class: "pane", aria_label: t!(leet99.the_match), tabindex: "0",
                {last_match.map(|state| podium(state, view))}
                {settings::settings(view, context.group)}
                if room.game.settings.is_peaceful {
                    p { {t!(leet99.peaceful_rules)} }
                } else {
                    {how_to_play()}
                }
            }
            if context.group.has_friendly_names() {
                section { class: "pane chat", aria_label: t!(leet99.chat), p { class: "hint", {t!(refusals.chat_off)} } }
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
        p { {t!(leet99.short_rules)} }
        if view.is_host() {
            button { onclick: move |_| is_open.set(true), {t!(common.change)} }
            table::TableButton {}
            Dialog { id: "settings", title: t!(common.settings), is_open, {settings::settings(&view, context.group)} }
        }
    }
}
