//! What a player is told about their own connection.

use dioxus::prelude::*;
use duelz_client::error::ClientError;

pub fn connection(error: Option<ClientError>, is_idle: bool) -> Option<Element> {
    if is_idle {
        return Some(rsx! { button { class: "notice idle", "Still there?" } });
    }
    let error = error?;
    let text = if error.is_temporary() { "Connection lost. Reconnecting…".to_owned() } else { error.to_string() };
    Some(rsx! {
        p { class: "notice", role: "alert", "data-reloadable": if error == ClientError::Outdated { "true" }, "{text}" }
    })
}
