//! What a player is told about their own connection.

use crate::language::errors;
use dioxus::prelude::*;
use duelz_client::error::ClientError;

pub fn connection(error: Option<ClientError>, is_idle: bool) -> Option<Element> {
    if is_idle {
        return Some(rsx! { button { class: "notice idle", {t!(entry.still_there)} } });
    }
    let error = error?;
    let text = if error.is_temporary() { t!(entry.reconnecting).to_owned() } else { errors::message(&error) };
    Some(rsx! {
        p { class: "notice", role: "alert", "data-reloadable": if error == ClientError::Outdated { "true" }, "{text}" }
    })
}
