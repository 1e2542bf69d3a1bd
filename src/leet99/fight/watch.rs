//! A watcher's panes: another player's problem and, for those who are out, their code as text.

use crate::leet99::library::Library;
use crate::leet99::{Table, panes};
use crate::room::hosting;
use crate::{supabase, ui};
use dioxus::prelude::*;
use duelz_client::leet99::Deed;
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::room::SOURCE_GAP;
use gloo_timers::future::TimeoutFuture;
use serde::Deserialize;

#[derive(Deserialize)]
struct Watched {
    source: Option<String>,
}

/// It asks for as long as it is on screen.
#[component]
fn LiveCode(seat: SeatNumber) -> Element {
    let table: Table = use_context();
    let source = use_signal(|| None);
    use_future(move || async move {
        while let Some(call) = table.room.update(|room, _| room.watch_source(seat)).flatten() {
            if let Ok(watched) = supabase::ask::<Watched>(call).await {
                ui::set_if_changed(source, watched.source);
            }
            TimeoutFuture::new(SOURCE_GAP as u32).await;
        }
    });
    match source() {
        Some(source) => rsx! { pre { "data-testid": "live-code", "{source}" } },
        None => rsx! { p { class: "hint", "Waiting for their code…" } },
    }
}

#[component]
pub fn Watch(watched: usize, on_watch: Callback<usize>, on_skip: Callback) -> Element {
    let (table, library): (Table, Library) = (use_context(), use_context());
    // The referee can't see an overflow, and shows code only to a seat that has forfeited.
    let owes_forfeit = move || table.view.read().as_ref()?.record.as_ref().map(|record| !record.has_forfeited);
    ui::use_change(owes_forfeit, move |is_owed, _| {
        if is_owed {
            table.ask(Deed::Forfeit);
        }
    });

    let Some(view) = table.view.cloned() else { return VNode::empty() };
    let Some(scene) = view.scene() else { return VNode::empty() };
    let (battle, player) = (&scene.settled, &scene.predicted.players[watched]);
    let count = battle.players.len();
    let step = |by: usize| {
        let next =
            (1..=count).map(|steps| (watched + steps * by) % count).find(|&other| battle.players[other].is_alive());
        move |_| on_watch(next.unwrap_or(watched))
    };
    let may_see_code = view.record.as_ref().is_some_and(|record| record.has_forfeited);
    rsx! {
        match library.get(&battle.open_problem(watched).0) {
            Some(problem) => rsx! { panes::ProblemPane { problem, hints: 0 } },
            None => panes::dealing(),
        }
        section { class: "pane editor live", aria_label: "Their code", tabindex: "0",
            h3 { span { "Watching " bdi { {battle.setup.name_of(watched)} } } span { "score {player.score}" } }
            match battle.setup.people.get(watched) {
                None => rsx! { p { class: "hint", "Bots write no code." } },
                Some(&(seat, _)) if may_see_code => rsx! { for seat in [seat] { LiveCode { key: "{seat}", seat } } },
                Some(_) => rsx! { p { class: "hint", "Code is shown only to those who started this match and are out of it." } },
            }
        }
        div { class: "actions",
            button { onclick: step(count - 1), "Previous" }
            button { onclick: step(1), "Next" }
            if battle.is_left_to_bots() {
                button { class: "primary", onclick: move |_| on_skip(()), "Skip to results" }
            } else if view.is_host() {
                {hosting::end_button("End match", "Keep watching", move || table.ask(Deed::BackToLobby))}
            }
        }
    }
}
