//! What a player is told about their own connection, and about leaving.

use crate::browser::dom;
use crate::ui::{self, Question};
use dioxus::prelude::*;
use duelz_client::error::ClientError;

pub fn connection_error(error: &ClientError) -> Element {
    let text = if error.is_temporary() { "Connection lost. Reconnecting…".to_owned() } else { error.to_string() };
    rsx! {
        p { class: "notice", role: "alert", "data-reloadable": if *error == ClientError::Outdated { "true" }, "{text}" }
    }
}

/// Shown from a reload until the referee answers. There is always a way out.
pub fn returning(error: Option<ClientError>, on_home: Callback) -> Element {
    rsx! {
        section { class: "screen centred", "data-reloadable": if error == Some(ClientError::Outdated) { "true" },
            h1 { class: "waiting", "Finding your seat…" }
            if let Some(error) = &error {
                {ui::error(error)}
            }
            button { class: "quiet", "data-goto": "", onclick: move |_| on_home(()), "Home" }
        }
    }
}

pub fn confirm_leaving() {
    dom::show_dialog("leaving");
}

/// The Leave button, which asks first if leaving would lose something.
pub fn leave_button_with_dialog(must_confirm_leaving: bool, warning: &str, leave: Callback) -> Element {
    let question = Question {
        id: "leaving",
        title: "Leave this game?",
        warning: Some(warning),
        decline: "Keep playing",
        accept: "Leave game",
    };
    rsx! {
        {ui::leave_button(move || if must_confirm_leaving { confirm_leaving() } else { leave(()) })}
        {ui::confirm(question, move || leave(()))}
    }
}
