//! A match's screen: panes side by side, or as tabs on a phone.

mod event_log;
mod menus;
mod minimap;
mod playing;
mod results;
mod stack;
mod status;
mod watching;

use super::context::RoomContext;
use super::{panes, room_controls};
use crate::browser::sound::Sound;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_rules::leet99::attacks_and_items::Attack;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::standings::standings;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::Millis;
use std::rc::Rc;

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
    let (tab, mut chosen) = (use_signal(|| "Problem"), use_signal(|| None));
    let mut ending = use_signal(|| None::<Rc<MatchState>>);
    let on_watch = use_callback(move |player| chosen.set(Some(player)));
    ui::use_change(
        move || Some(context.view.read().as_ref()?.match_view()?.living_player().is_some()),
        move |_, is_change| {
            let view = context.view.peek();
            if let Some(match_view) = view.as_ref().and_then(|view| view.match_view()).filter(|_| is_change) {
                if results::has_won(&match_view.settled, match_view.me) { Sound::WIN } else { Sound::LOSS }.play();
            }
        },
    );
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
    if let Some(state) = ending().or_else(|| match_view.settled.is_over.then(|| match_view.settled.clone())) {
        return results::results(&state, match_view.me, &view, context);
    }
    let (living_player, shown) = (match_view.living_player(), shown_player(match_view, chosen()));
    let is_flashed = living_player.is_some_and(|me| match_view.predicted.players[me].suffers(Attack::Flashbang));
    let settled = match_view.settled.clone();
    let skip_to_end = move |()| {
        let mut state = MatchState::clone(&settled);
        state.advance_to(Millis::MAX);
        ending.set(Some(Rc::new(state)));
    };
    rsx! {
        div { class: "workstation match", class: if is_flashed { "flashed" },
            header {
                {panes::wordmark()}
                {status::gauges(match_view, shown)}
                {room_controls::header_buttons(context)}
            }
            {status::status_line(match_view, &view, context)}
            {panes::tabs(tab, &["Problem", "Code", "Battle"])}
            if living_player.is_some() {
                playing::Playing { tab }
            } else {
                watching::Watching { watched: shown, on_watch, on_skip: skip_to_end }
            }
            {minimap::minimap(match_view, shown, on_watch)}
            {stack::stack(match_view, shown)}
            {event_log::event_log(match_view)}
        }
    }
}
