//! What a player is told about their own connection.

use crate::ui;
use dioxus::prelude::*;
use duelz_client::problem::Problem;

pub fn trouble(problem: &Problem) -> Element {
    let text = if problem.is_passing() { "Connection lost. Reconnecting…".to_owned() } else { problem.to_string() };
    rsx! {
        p { class: "notice", role: "alert", "{text}" }
    }
}

/// Shown from a reload until the referee answers. There is always a way out.
pub fn returning(problem: Option<Problem>, on_home: Callback) -> Element {
    rsx! {
        section { class: "screen centred",
            h1 { class: "waiting", "Finding your seat…" }
            if let Some(problem) = problem {
                {ui::error(&problem)}
            }
            button { class: "quiet", "data-goto": "", onclick: move |_| on_home(()), "Home" }
        }
    }
}
