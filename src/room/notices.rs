//! What a player is told about their own connection, and about leaving.

use crate::browser::dom;
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::problem::Problem;

pub fn trouble(problem: &Problem) -> Element {
    let text = if problem.is_passing() { "Connection lost. Reconnecting…".to_owned() } else { problem.to_string() };
    rsx! {
        p { class: "notice", role: "alert", "data-reloadable": if *problem == Problem::Outdated { "true" }, "{text}" }
    }
}

/// Shown from a reload until the referee answers. There is always a way out.
pub fn returning(problem: Option<Problem>, on_home: Callback) -> Element {
    rsx! {
        section { class: "screen centred", "data-reloadable": if problem == Some(Problem::Outdated) { "true" },
            h1 { class: "waiting", "Finding your seat…" }
            if let Some(problem) = &problem {
                {ui::error(problem)}
            }
            button { class: "quiet", "data-goto": "", onclick: move |_| on_home(()), "Home" }
        }
    }
}

pub fn confirm_leaving() {
    dom::show_dialog("leaving");
}

/// The Leave button, which asks first while there are stakes.
pub fn way_out(has_stakes: bool, warning: &str, leave: Callback) -> Element {
    let question = Question {
        id: "leaving",
        title: "Leave this game?",
        warning: Some(warning),
        decline: "Keep playing",
        accept: "Leave game",
    };
    rsx! {
        {ui::leave_button(move || if has_stakes { confirm_leaving() } else { leave(()) })}
        {ui::confirm(question, move || leave(()))}
    }
}
