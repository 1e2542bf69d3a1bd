//! The Leave button, and the question that it and Back ask first.

use crate::browser::dom;
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::room::LeaveCost;

const DIALOG: &str = "leaving";

pub fn ask() {
    dom::show_dialog(DIALOG);
}

/// `game_warning` says what leaving does to a game that is under way.
pub fn button(cost: Option<LeaveCost>, game_warning: &str, leave: Callback) -> Element {
    let (title, warning, decline, accept) = match cost {
        Some(LeaveCost::Invitation) => {
            ("Cancel the invitation?", "Its link and code stop working.", "Keep waiting", "Cancel invitation")
        }
        Some(LeaveCost::Room) => {
            ("Close this room?", "Nobody else is in it, so its link and code stop working.", "Stay", "Close room")
        }
        _ => ("Leave this game?", game_warning, "Keep playing", "Leave game"),
    };
    rsx! {
        {ui::leave_button(move || if cost.is_some() { ask() } else { leave(()) })}
        {ui::confirm(Question { id: DIALOG, title, warning, decline, accept }, move || leave(()))}
    }
}
