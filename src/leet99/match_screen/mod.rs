//! A match's screen: panes side by side, or as tabs on a phone.

mod big_screen;
mod event_log;
mod knockout;
mod menus;
mod minimap;
mod playing;
mod results;
mod sounds;
mod stack;
mod status;
mod watching;

use super::context::RoomContext;
use super::panes::{self, Tab};
use super::review::AfterMatch;
use super::{room_controls, table};
use crate::group::{GroupContext, hosting};
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_client::leet99::news::last_free_places;
use duelz_rules::leet99::attacks_and_items::Attack;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::standings::standings;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::Millis;

/// Whom a watcher sees: the one they chose while that one lives, else the first person left, else the leader.
fn shown_player(match_view: &MatchView, chosen: Option<PlayerIndex>) -> PlayerIndex {
    let is_alive = |&player: &PlayerIndex| match_view.settled.players[player].is_alive();
    let a_person = || (0..match_view.settled.setup.people.len()).map(PlayerIndex).find(is_alive);
    match_view
        .living_player()
        .or(chosen.filter(is_alive))
        .or_else(a_person)
        .unwrap_or_else(|| standings(&match_view.settled)[0].player)
}

#[component]
pub fn MatchScreen() -> Element {
    let context: RoomContext = use_context();
    let (tab, mut chosen) = (use_signal(|| Tab::Problem), use_signal(|| None));
    let (AfterMatch { mut skipped_to_end, .. }, mut wants_to_watch) = (use_context(), use_signal(|| false));
    let on_watch = use_callback(move |player| chosen.set(Some(player)));
    sounds::use_match_sounds(context);
    // The leader changes often, and a watcher's screen should not follow by itself.
    use_effect(move || {
        if let Some(match_view) = context
            .view
            .read()
            .as_ref()
            .and_then(|view| view.match_view())
            .filter(|match_view| match_view.living_player().is_none())
        {
            let watched = shown_player(match_view, *chosen.peek());
            ui::set_if_changed(chosen, Some(watched));
        }
    });

    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let Some(match_view) = view.match_view() else { return VNode::empty() };
    let number = view.room.game.number;
    if match_view.settled.is_over || skipped_to_end() == Some(number) {
        let mut ending = MatchState::clone(&match_view.settled);
        ending.advance_to(Millis::MAX);
        return results::results(&ending, match_view.me, &view, context);
    }
    if consume_context::<GroupContext>().is_screen() {
        return big_screen::big_screen(match_view, context, on_watch);
    }
    let is_peaceful = match_view.settled.setup.settings.is_peaceful;
    if table::is_for(&view) || is_peaceful && match_view.living_player().is_some() {
        return without_battle(match_view, tab, context);
    }
    // A watcher logs a forfeit, so the choice to watch outlives a reload.
    let is_watching = wants_to_watch() || view.own_status.as_ref().is_some_and(|status| status.has_forfeited);
    if let Some(me) = match_view.me.filter(|&me| !is_watching && knockout::cause(&match_view.settled, me).is_some()) {
        return rsx! { knockout::Knockout { me, on_watch: move |()| wants_to_watch.set(true) } };
    }
    let (living_player, shown) = (match_view.living_player(), shown_player(match_view, chosen()));
    let is_flashed = living_player.is_some_and(|me| match_view.predicted.players[me].suffers(Attack::Flashbang));
    let is_in_danger = living_player.is_some_and(|me| last_free_places(&match_view.predicted, me).is_some());
    rsx! {
        div { class: "workstation match", class: if is_flashed { "flashed" }, class: if is_in_danger { "in-danger" },
            header {
                {panes::wordmark()}
                {status::gauges(match_view, shown)}
                {room_controls::header_buttons(context)}
            }
            {status::status_line(match_view, &view, shown, context)}
            {panes::tabs(tab, &[Tab::Problem, Tab::Code, Tab::Battle])}
            if living_player.is_some() {
                playing::Playing { tab }
            } else {
                watching::Watching { watched: shown, on_watch, on_skip: move |()| skipped_to_end.set(Some(number)) }
            }
            {minimap::minimap(match_view, shown, on_watch)}
            {stack::stack(match_view, shown)}
            {event_log::event_log(match_view)}
        }
    }
}

/// The host's table, or a player's screen with "No attacks".
fn without_battle(match_view: &MatchView, tab: Signal<Tab>, context: RoomContext) -> Element {
    let me = match_view.me.map(|me| &match_view.settled.players[me]);
    let is_working = me.is_some_and(|me| !me.is_done);
    rsx! {
        div { class: if is_working { "workstation warm-up peaceful" } else { "results" },
            header {
                {panes::wordmark()}
                {status::clock(match_view)}
                if me.is_some() && match_view.settled.setup.settings.shows_code {
                    small { class: "hint", {t!(battle.code_on_show)} }
                }
                {room_controls::connection_notice(context)}
                {room_controls::header_buttons(context)}
            }
            if is_working {
                {panes::tabs(tab, &[Tab::Problem, Tab::Code])}
                playing::Playing { tab }
            } else if let Some(me) = me {
                section { class: "pane centred", role: "status",
                    h2 { {t!(battle.you_solved_them_all)} }
                    p { {t!(battle.all_solved, count = me.score)} }
                }
            } else {
                section { class: "pane", aria_label: t!(leet99.people_and_problems), table::Table {} }
                div { class: "onward", {hosting::end_button(t!(group.end_game))} }
            }
        }
    }
}
