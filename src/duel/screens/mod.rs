//! The screens of a duel, chosen by its phase. They draw a view and send intents; they decide nothing.

mod commentary;
mod final_result;
mod lobby;
mod round;
mod round_result;
mod totals;

use super::Table;
use crate::browser::wake_lock::WakeLock;
use crate::room::notices;
use crate::ui::{self, MuteButton};
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::duel::phase::{Phase, Stage};
use duelz_rules::duel::snapshot::Side;
use std::rc::Rc;

/// One of the two as the screens show them: mine first and gold, theirs second and teal.
struct Contender {
    side: Side,
    name: String,
    /// Both the CSS class and the start of test ids.
    whose: &'static str,
}

fn contenders(view: &View) -> impl Iterator<Item = Contender> {
    let sides = [(view.me, "my"), (view.me.other(), "their")];
    sides.into_iter().filter_map(|(side, whose)| Some(Contender { side, name: view.duel.name(side)?, whose }))
}

#[component]
pub fn Play() -> Element {
    let table: Table = use_context();
    use_hook(|| Rc::new(WakeLock::request()));
    commentary::use_cues_and_focus(table);
    let Some(view) = table.display.view.cloned() else { return VNode::empty() };

    let (name, screen) = match view.phase {
        Phase::Lobby | Phase::Countdown(_) => ("lobby", lobby::lobby(&view)),
        Phase::Round { stage: Stage::Result, .. } => ("result", round_result::round_result(&view, table)),
        Phase::Round { .. } => ("round", round::round(&view, table)),
        Phase::Final => ("final", final_result::final_result(&view, table)),
    };
    let is_between_duels = view.phase == Phase::Final && view.has_opponent();
    rsx! {
        section { class: "screen play {name}", "data-reloadable": if is_between_duels { "true" },
            if let Some(problem) = table.trouble.cloned() {
                {notices::trouble(&problem)}
            } else if view.opponent_gone {
                div { class: "notice",
                    p { role: "alert", "Opponent disconnected" }
                    button { onclick: move |_| table.leave.call(()), "Home" }
                }
            }
            {screen}
            {notices::way_out(view.has_stakes(), "The clock keeps running without you.", table.leave)}
            MuteButton {}
            {ui::announcer(commentary::announcement(&view))}
        }
    }
}
