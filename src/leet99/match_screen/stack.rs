//! A player's stack, under its overflow line.

use crate::leet99::terms;
use dioxus::prelude::*;
use duelz_client::leet99::MatchView;
use duelz_client::leet99::news::last_free_places;
use duelz_rules::leet99::match_state::MatchState;
use duelz_rules::ranking::PlayerIndex;

/// A class for how close the stack is to overflowing.
pub fn fullness_class(state: &MatchState, player: PlayerIndex) -> &'static str {
    match last_free_places(state, player) {
        Some(_) => "critical",
        _ if state.players[player].stack.len() * 10 >= usize::from(state.setup.settings.stack_limit) * 6 => "strained",
        _ => "calm",
    }
}

pub fn stack(match_view: &MatchView, shown: PlayerIndex) -> Element {
    let (setup, player) = (&match_view.settled.setup, &match_view.predicted.players[shown]);
    let limit = usize::from(setup.settings.stack_limit);
    let seconds = match_view.seconds_until(player.next_arrival);
    let warning = match limit.checked_sub(player.stack.len()) {
        None => t!(battle.overflowing).to_owned(),
        Some(0) => t!(battle.one_more).to_owned(),
        Some(free) => t!(battle.free_places, free),
    };
    rsx! {
        section { class: "pane stack {fullness_class(&match_view.predicted, shown)}", aria_label: t!(battle.stack), tabindex: "0",
            h3 {
                {t!(battle.stack)}
                span {
                    if player.limited_until.is_some() { {t!(battle.limited_next_in, seconds)} } else { {t!(battle.next_in, seconds)} }
                }
            }
            p { class: "overflow-line", "{warning}" }
            ol { style: "--limit: {limit}",
                for (height, dealt) in player.stack.iter().take(limit).enumerate() {
                    li { key: "{height} {dealt.problem}", class: dealt.difficulty.id(),
                        span { {setup.problems[usize::from(dealt.problem)].title.as_str()} }
                        small { {terms::difficulty(dealt.difficulty)} }
                    }
                }
            }
        }
    }
}
