//! What every screen of a room has: the header's buttons, and the message for a refused action.

use super::context::RoomContext;
use super::panes;
use super::problem_cache::ProblemCache;
use crate::group::players;
use crate::room::{leaving, notices};
use crate::ui::{self, MuteButton};
use dioxus::prelude::*;
use duelz_client::leet99::{Stage, View};
use duelz_client::refusal;
use gloo_timers::callback::Timeout;

const REFUSAL_MS: u32 = 6_000;

/// The right end of every header in a room.
pub fn header_buttons(context: RoomContext) -> Element {
    let view = context.view.peek();
    // A match's header is full, so there the notice is in the status line.
    let is_in_match = view.as_ref().and_then(View::match_view).is_some_and(|match_view| !match_view.settled.is_over);
    let is_in_lobby = view.as_ref().is_some_and(|view| matches!(view.stage, Stage::Lobby(_)));
    let notice = connection_notice(context).filter(|_| !is_in_match);
    rsx! {
        {notice.unwrap_or_else(|| rsx! { panes::PythonStatus {} })}
        if !is_in_lobby && !context.group.is_screen() && view.as_ref().is_some_and(|view| view.room.seats.len() > 1) {
            {players::button("corner as-icon")}
        }
        MuteButton {}
        {leaving::button(view.as_ref().and_then(View::leave_cost), t!(leet99.leave_warning), context.leave)}
    }
}

pub fn connection_notice(context: RoomContext) -> Option<Element> {
    let error = context.room.connection_error.cloned().or(consume_context::<ProblemCache>().error.cloned());
    notices::connection(error, context.room.is_idle.cloned())
}

/// Shows for a while why the referee refused the last action.
#[component]
pub fn Refusal() -> Element {
    let context: RoomContext = use_context();
    let shown = use_signal(|| None);
    let fading = use_hook(|| CopyValue::new(None));
    ui::use_change(
        move || Some(context.view.read().as_ref()?.refusal_to_show().cloned()),
        move |refusal, is_change| {
            let is_late = refusal.as_ref().is_some_and(|error| error.is(refusal::Refusal::TooLate));
            // That an action was lost is shown on a new screen too, since it is why the screen is new.
            ui::set_if_changed(shown, refusal.filter(|_| is_change || is_late));
            fading.clone().set(Some(Timeout::new(REFUSAL_MS, move || ui::set_if_changed(shown, None))));
        },
    );
    shown().map_or_else(VNode::empty, |error| ui::error(&error))
}
