//! A player's stack, under its overflow line.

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
    let warning = match limit.checked_sub(player.stack.len()) {
        None => "overflowing".to_owned(),
        Some(0) => "one more overflows".to_owned(),
        Some(free) => format!("overflow: {free} free"),
    };
    rsx! {
        section { class: "pane stack {fullness_class(&match_view.predicted, shown)}", aria_label: "Stack", tabindex: "0",
            h3 {
                "Stack"
                span {
                    if player.limited_until.is_some() { "limited, " }
                    "next in {match_view.seconds_until(player.next_arrival)}s"
                }
            }
            p { class: "overflow-line", "{warning}" }
            ol { style: "--limit: {limit}",
                for (height, dealt) in player.stack.iter().take(limit).enumerate() {
                    li { key: "{height} {dealt.problem}", class: dealt.difficulty.name(),
                        span { {setup.problems[usize::from(dealt.problem)].title.as_str()} }
                        small { {dealt.difficulty.name()} }
                    }
                }
            }
        }
    }
}
