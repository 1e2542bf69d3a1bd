//! A watcher's panes: another player's problem and, for those who are out, their code as text.

use crate::group::hosting;
use crate::leet99::context::RoomContext;
use crate::leet99::problem_cache::ProblemCache;
use crate::leet99::{panes, review};
use crate::{supabase, ui};
use dioxus::prelude::*;
use duelz_client::leet99::Action;
use duelz_rules::group::SeatNumber;
use duelz_rules::leet99::snapshot::SOURCE_GAP;
use duelz_rules::ranking::PlayerIndex;
use gloo_timers::future::TimeoutFuture;
use serde::Deserialize;

#[derive(Deserialize)]
struct Watched {
    source: Option<String>,
}

/// It asks for as long as it is on screen.
#[component]
fn LiveCode(seat: SeatNumber) -> Element {
    let context: RoomContext = use_context();
    let source = use_signal(|| None);
    use_future(move || async move {
        while let Some(call) = context.room.update(|room, _| room.watch_source(seat)).flatten() {
            if let Ok(watched) = supabase::call_once::<Watched>(call).await {
                ui::set_if_changed(source, watched.source);
            }
            TimeoutFuture::new(SOURCE_GAP as u32).await;
        }
    });
    match source() {
        Some(source) => rsx! { pre { "data-testid": "live-code", "{source}" } },
        None => rsx! { p { class: "hint", {t!(battle.waiting_for_their_code)} } },
    }
}

#[component]
pub fn Watching(watched: PlayerIndex, on_watch: Callback<PlayerIndex>, on_skip: Callback) -> Element {
    let (context, problems): (RoomContext, ProblemCache) = (use_context(), use_context());
    // The referee can't see an overflow, and shows code only to a seat that has forfeited.
    let must_forfeit = move || context.view.read().as_ref()?.own_status.as_ref().map(|record| !record.has_forfeited);
    ui::use_change(must_forfeit, move |is_needed, _| {
        if is_needed {
            context.send_action(Action::Forfeit);
        }
    });

    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let Some(match_view) = view.match_view() else { return VNode::empty() };
    let (state, player) = (&match_view.settled, &match_view.predicted.players[watched]);
    let count = state.players.len();
    let step = |by: usize| {
        let next = (1..=count)
            .map(|steps| PlayerIndex((watched.0 + steps * by) % count))
            .find(|&other| state.players[other].is_alive());
        move |_| on_watch(next.unwrap_or(watched))
    };
    let may_see_code = view.own_status.as_ref().is_some_and(|record| record.has_forfeited);
    rsx! {
        match problems.get(&state.open_problem(watched).id) {
            Some(problem) => rsx! { panes::ProblemPane { problem, hints: 0 } },
            None => panes::dealing(),
        }
        section { class: "pane editor live", aria_label: t!(battle.their_code), tabindex: "0",
            h3 { span { {markup!(battle.watching, name = state.setup.name_of(watched))} } span { {t!(battle.their_score, score = player.score)} } }
            match state.setup.seat_of(watched) {
                None => rsx! { p { class: "hint", {t!(battle.bots_write_no_code)} } },
                Some(seat) if may_see_code => rsx! { for seat in [seat] { LiveCode { key: "{seat.0}", seat } } },
                Some(_) => rsx! { p { class: "hint", {t!(battle.code_is_private)} } },
            }
        }
        div { class: "actions",
            button { onclick: step(count - 1), {t!(battle.previous_player)} }
            button { onclick: step(1), {t!(battle.next_player)} }
            {review::button(&view)}
            if state.has_only_bots_left() {
                button { class: "primary", onclick: move |_| on_skip(()), {t!(battle.skip_to_results)} }
            } else if view.is_host() {
                {hosting::end_button(t!(battle.end_match))}
            }
        }
    }
}
