//! The final screen's table of rounds. A tap on one shows every question with its answer.

use super::players::shown_players;
use crate::duel::DuelContext;
use crate::ui::Dialog;
use crate::{puzzles, round};
use dioxus::prelude::*;
use duelz_rules::round::ROUND_TIME;

#[component]
pub fn Rounds() -> Element {
    let mut is_open = use_signal(|| false);
    let Some(view) = use_context::<DuelContext>().display.view.cloned() else { return VNode::empty() };
    rsx! {
        table { aria_label: t!(duel.rounds),
            tbody {
                for result in &view.duel.results {
                    tr {
                        th { scope: "row",
                            button { aria_haspopup: "dialog", onclick: move |_| is_open.set(true),
                                small { {puzzles::title(&result.kind)} }
                                match puzzles::spell(&result.kind, &result.solution) {
                                    spelt if spelt.is_empty() => rsx! { {t!(duel.see_it)} },
                                    spelt => rsx! { bdi { "{spelt}" } },
                                }
                            }
                        }
                        for player in shown_players(&view) {
                            td { class: player.whose,
                                span { class: "unseen", "{player.name}: " }
                                b { "{result.score(player.side)}" }
                                {round::attempt(&result.kind, result.attempt(player.side), ROUND_TIME)}
                            }
                        }
                    }
                }
            }
        }
        Dialog { id: "answers", title: t!(common.the_answers), is_open,
            for result in &view.duel.results {
                {round::review(&result.kind, &result.prompt, &result.solution, result.attempt(view.me), ROUND_TIME)}
            }
        }
    }
}
