//! The Leave button, which Back presses too, and the question that it asks first.

use crate::browser::dom;
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::room::LeaveCost;

const DIALOG: &str = "leaving";

/// `game_warning` says what happens to the player's game while they are out.
pub fn button(cost: Option<LeaveCost>, game_warning: &str, leave: Callback) -> Element {
    let question = |cost| {
        let (title, warning, decline, accept) = match cost {
            LeaveCost::Invitation => (
                t!(entry.cancel_question),
                t!(entry.cancel_warning),
                t!(entry.keep_waiting),
                t!(entry.cancel_invitation),
            ),
            LeaveCost::Game => (t!(entry.leave_question), game_warning, t!(common.keep_playing), t!(entry.leave_game)),
        };
        ui::confirm(Question { id: DIALOG, title, warning, decline, accept }, move || leave(()))
    };
    rsx! {
        {ui::leave_button(move || if cost.is_some() { dom::show_dialog(DIALOG) } else { leave(()) })}
        // Each question has an element of its own, so that it goes with its cause.
        if cost == Some(LeaveCost::Invitation) {
            {question(LeaveCost::Invitation)}
        }
        if cost == Some(LeaveCost::Game) {
            {question(LeaveCost::Game)}
        }
    }
}
