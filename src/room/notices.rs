//! What a player is told about their own connection.

use dioxus::prelude::*;
use duelz_client::error::ClientError;

pub fn connection_error(error: &ClientError) -> Element {
    let text = if error.is_temporary() { "Connection lost. Reconnecting…".to_owned() } else { error.to_string() };
    rsx! {
        p { class: "notice", role: "alert", "data-reloadable": if *error == ClientError::Outdated { "true" }, "{text}" }
    }
}
