//! The final standings.

use super::knockout;
use crate::group::next_game::NextGame;
use crate::group::roster::wins_tonight;
use crate::leet99::context::RoomContext;
use crate::leet99::{panes, review, room_controls, table};
use dioxus::prelude::*;
use duelz_client::leet99::{self, View};
use duelz_rules::group::places_on_show;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::leet99::standings::{TieBreak, place_of, standings, tie_break};
use duelz_rules::ranking::{PlayerIndex, Standing};
use duelz_rules::time::minutes_and_seconds;

pub fn has_won(state: &MatchState, me: Option<PlayerIndex>) -> bool {
    state.is_over && me.is_some_and(|me| place_of(state, me) == 1)
}

pub fn results(state: &MatchState, me: Option<PlayerIndex>, view: &View, context: RoomContext) -> Element {
    let (setup, standings) = (&state.setup, standings(state));
    let number = view.room.game.number;
    let is_shared = standings[1].place == 1;
    let places = if context.group.is_screen() { places_on_show(standings.len()) } else { standings.len() };
    rsx! {
        div { class: "results",
            header { {panes::wordmark()} {room_controls::header_buttons(context)} }
            section { class: "pane", aria_label: t!(common.standings), tabindex: "0",
                h2 { role: "status",
                    match has_won(state, me) {
                        _ if is_shared => rsx! { {t!(common.a_tie_for_first)} },
                        true => rsx! { {t!(battle.you_win)} },
                        false => rsx! { span { {markup!(common.name_wins, name = setup.name_of(standings[0].player))} } },
                    }
                    if let Some(me) = me {
                        span { class: "tag", {t!(battle.my_place, place = place_of(state, me), players = setup.player_count())} }
                    }
                }
                {wins_tonight()}
                {me.and_then(|me| knockout::cause(state, me))}
                if !setup.settings.is_peaceful {
                    p { class: "hint", {t!(battle.about_ranking)} }
                }
                table {
                    thead { tr { for title in ["#", t!(leet99.player), t!(battle.score), t!(battle.solved), t!(battle.out_at)] { th { {title} } } } }
                    tbody {
                        for Standing { place, player } in standings.into_iter().take(places) {
                            tr {
                                class: if Some(player) == me { "me" } else if setup.is_bot(player) { "bot" },
                                "data-testid": "standing",
                                td { "{place}" }
                                td { bdi { {setup.name_of(player)} } }
                                td { "{state.players[player].score}" }
                                td { "{state.players[player].solved}" }
                                td {
                                    {state.players[player].out.map_or(if setup.settings.is_peaceful { "" } else { t!(battle.alive) }.into(), |(at, _)| minutes_and_seconds(at))}
                                    match tie_break(state, player).filter(|_| !setup.settings.is_peaceful) {
                                        Some(TieBreak::Stack(height)) => rsx! { small { class: "tie-break stacked", " " {t!(battle.stack_height, height)} } },
                                        Some(TieBreak::Millisecond(part)) => rsx! { small { class: "tie-break", ".{part:03}" } },
                                        None => VNode::empty(),
                                    }
                                }
                            }
                        }
                    }
                }
            }
            div { class: "onward",
                room_controls::Refusal {}
                {review::button(view)}
                table::TableButton {}
                NextGame { ending: move |()| leet99::end_match(number) }
                if view.room.seats.len() == 1 {
                    button { onclick: move |_| context.back_to_lobby(), {t!(battle.back_to_lobby)} }
                    button { class: "primary", onclick: knockout::play_again(view, context), {t!(common.play_again)} }
                } else if view.is_host() {
                    button { class: "primary", onclick: move |_| context.back_to_lobby(), {t!(battle.back_to_lobby)} }
                } else {
                    p { class: "waiting", {t!(battle.host_returns_to_lobby)} }
                }
            }
        }
    }
}
