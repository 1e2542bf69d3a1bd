//! The screen of a player whose stack has overflowed.

use crate::browser::dom;
use crate::leet99::context::RoomContext;
use crate::leet99::{panes, review, room_controls};
use dioxus::prelude::*;
use duelz_client::leet99::View;
use duelz_rules::leet99::match_state::{EventKind, MatchState};
use duelz_rules::leet99::standings::place_of;
use duelz_rules::ranking::PlayerIndex;
use duelz_rules::time::minutes_and_seconds;

/// None unless the player overflowed.
pub fn cause(state: &MatchState, me: PlayerIndex) -> Option<Element> {
    let last = state.events.iter().rfind(|event| event.player == me)?;
    let EventKind::Overflowed(by_garbage) = last.kind else { return None };
    let (time, name_of) = (minutes_and_seconds(last.at), |player| state.setup.name_of(player));
    let sentence = match (by_garbage, state.players[me].knocked_out_by) {
        (Some(attacker), _) => markup!(events.out_by_garbage, time = rsx! { "{time}" }, name = name_of(attacker)),
        (_, Some(attacker)) => markup!(events.out_after_attack, time = rsx! { "{time}" }, name = name_of(attacker)),
        _ => rsx! { {t!(events.out_by_problem, time)} },
    };
    Some(rsx! { p { class: "cause", {sentence} } })
}

/// Someone alone in the room starts the next match at once. With others there, it is through the lobby.
pub fn play_again(view: &View, context: RoomContext) -> impl FnMut(MouseEvent) + use<> {
    let is_alone = view.room.seats.len() == 1;
    move |_| {
        context.back_to_lobby();
        if is_alone {
            context.start_match();
        }
    }
}

#[component]
pub fn Knockout(me: PlayerIndex, on_watch: Callback) -> Element {
    let context: RoomContext = use_context();
    // Focus goes to the heading, because a key meant for the editor would press a button.
    use_effect(|| dom::focus(".knocked-out h2"));
    let Some(view) = context.view.cloned() else { return VNode::empty() };
    let Some(state) = view.latest_match() else { return VNode::empty() };
    let player = &state.players[me];
    let obstacle = match (state.has_only_bots_left(), view.is_host()) {
        (false, _) => Some(t!(battle.others_still_playing)),
        (true, false) => Some(t!(battle.host_starts_next)),
        (true, true) => None,
    };
    rsx! {
        div { class: "knocked-out", "data-testid": "knockout",
            header { {panes::wordmark()} {room_controls::header_buttons(context)} }
            section { class: "pane",
                h2 { tabindex: "-1", {t!(battle.knocked_out)} }
                p { class: "place", {markup!(battle.place_of, place = rsx! { b { "data-testid": "my-rank", "{place_of(state, me)}" } }, players = state.players.len())} }
                {cause(state, me)}
                div { class: "row",
                    for (label, count) in [(t!(gauges.solved), player.solved), (t!(gauges.score), player.score), (t!(gauges.knockouts), player.knockouts), (t!(gauges.still_in), state.alive() as u32)] {
                        p { class: "gauge", small { {label} } b { "{count}" } }
                    }
                }
                div { class: "knocked-out-buttons",
                    button { class: if obstacle.is_some() { "primary" }, onclick: move |_| on_watch(()), {t!(battle.watch)} }
                    button { class: "primary", disabled: obstacle.is_some(), onclick: play_again(&view, context), {t!(common.play_again)} }
                    {review::button(&view)}
                }
                if let Some(obstacle) = obstacle {
                    p { class: "hint", {obstacle} }
                }
                room_controls::Refusal {}
                {room_controls::connection_notice(context)}
            }
        }
    }
}
