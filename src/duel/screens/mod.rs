//! The screens of a duel, chosen by its phase. They draw a view and send intents; they decide nothing.

mod announcements;
mod final_result;
mod lobby;
mod players;
mod round;
mod round_result;
mod totals;

use super::DuelContext;
use crate::browser::wake_lock::WakeLock;
use crate::room::notices;
use crate::ui::{self, MuteButton};
use dioxus::prelude::*;
use duelz_rules::duel::phase::{Phase, Stage};
use std::rc::Rc;

#[component]
pub fn Play() -> Element {
    let context: DuelContext = use_context();
    use_hook(|| Rc::new(WakeLock::request()));
    announcements::use_sounds_and_focus(context);
    let Some(view) = context.display.view.cloned() else { return VNode::empty() };

    let (name, screen) = match view.phase {
        Phase::Lobby | Phase::Countdown(_) => ("lobby", lobby::lobby(&view)),
        Phase::Round { stage: Stage::Result, .. } => ("result", round_result::round_result(&view, context)),
        Phase::Round { .. } => ("round", round::round(&view, context)),
        Phase::Final => ("final", final_result::final_result(&view, context)),
    };
    let is_between_duels = view.phase == Phase::Final && view.has_opponent();
    rsx! {
        section { class: "screen play {name}", "data-reloadable": if is_between_duels { "true" },
            if let Some(error) = context.connection_error.cloned() {
                {notices::connection_error(&error)}
            } else if view.opponent_gone {
                div { class: "notice",
                    p { role: "alert", "Opponent disconnected" }
                    button { onclick: move |_| context.leave.call(()), "Home" }
                }
            }
            {screen}
            {notices::leave_button_with_dialog(view.must_confirm_leaving(), "The clock keeps running without you.", context.leave)}
            MuteButton {}
            {ui::announcer(announcements::announcement(&view))}
        }
    }
}
