//! What every screen of a room has: the header's buttons, and the message for a refused action.

use super::context::RoomContext;
use super::panes;
use crate::room::notices;
use crate::ui::{self, MuteButton};
use dioxus::prelude::*;
use duelz_client::leet99::{Action, View};
use gloo_timers::callback::Timeout;

const REFUSAL_MS: u32 = 6_000;

/// The right end of every header in a room.
pub fn header_buttons(context: RoomContext) -> Element {
    let must_confirm_leaving = context.view.peek().as_ref().is_some_and(View::must_confirm_leaving);
    rsx! {
        panes::PythonStatus {}
        MuteButton {}
        {notices::leave_button_with_dialog(must_confirm_leaving, "You forfeit the match, and give up your seat.", context.leave)}
    }
}

/// Shows for a while why the referee refused the last action. A submit's refusal is its verdict, and
/// a forfeit that comes after the end is not worth a message.
#[component]
pub fn Refusal() -> Element {
    let context: RoomContext = use_context();
    let shown = use_signal(|| None);
    let fading = use_hook(|| CopyValue::new(None));
    ui::use_change(
        move || Some(context.view.read().as_ref()?.refusal.clone()),
        move |refusal, is_change| {
            let refusal =
                refusal.filter(|(action, _)| is_change && !matches!(action, Action::Submit { .. } | Action::Forfeit));
            ui::set_if_changed(shown, refusal.map(|(_, error)| error));
            fading.clone().set(Some(Timeout::new(REFUSAL_MS, move || ui::set_if_changed(shown, None))));
        },
    );
    shown().map_or_else(VNode::empty, |error| ui::error(&error))
}
