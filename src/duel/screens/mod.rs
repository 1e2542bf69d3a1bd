//! The screens of a duel, chosen by its phase. They draw a view and send intents; they decide nothing.

mod announcements;
mod final_result;
mod lobby;
pub mod players;
mod round;
mod round_result;
mod rounds;
mod series;
mod sharing;
mod totals;

pub use sharing::Sharing;

use super::DuelContext;
use crate::browser::wake_lock::WakeLock;
use crate::room::{leaving, notices};
use crate::ui::{self, MuteButton};
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_rules::round::{Phase, Stage};
use std::rc::Rc;

#[component]
pub fn Play() -> Element {
    let context: DuelContext = use_context();
    use_hook(|| Rc::new(WakeLock::request()));
    announcements::use_sounds_and_focus(context);
    let Some(view) = context.display.view.cloned() else { return VNode::empty() };

    let notice = notice(&view, context);
    // A round has no height to spare, so there the notice takes the place of the totals.
    let (name, screen) = match view.phase {
        Phase::Lobby | Phase::Countdown(_) => {
            ("lobby", rsx! { {notice} {lobby::lobby(&view)} {(context.extras)(&view)} })
        }
        Phase::Round { stage: Stage::Result, .. } => ("result", round_result::round_result(&view, context, notice)),
        Phase::Round { .. } => ("round", round::round(&view, context, notice)),
        Phase::Final => ("final", final_result::final_result(&view, context, notice)),
    };
    let is_between_duels = view.phase == Phase::Final && !view.is_practice();
    rsx! {
        section { class: "screen play {name}", "data-reloadable": if is_between_duels { "true" },
            {screen}
            {leaving::button(view.leave_cost(), t!(duel.leave_warning), context.leave)}
            MuteButton {}
            {ui::announcer(announcements::announcement(&view))}
        }
    }
}

fn notice(view: &View, context: DuelContext) -> Option<Element> {
    let late = view.late_round.map(|round| {
        rsx! { p { class: "notice", role: "alert", {t!(duel.late_round, round)} } }
    });
    let opponent_gone = view.opponent_gone.then(|| {
        rsx! {
            div { class: "notice",
                p { role: "alert", {t!(duel.opponent_disconnected)} }
                button { onclick: move |_| context.leave.call(()), {t!(common.home)} }
            }
        }
    });
    let error = notices::connection(context.connection_error.cloned(), context.is_idle.cloned());
    error.or_else(|| (late.is_some() || opponent_gone.is_some()).then(|| rsx! { {late} {opponent_gone} }))
}
