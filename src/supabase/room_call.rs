//! The room engine's calls, and single ones such as dealing a problem.
//!
//! They use the browser's `fetch`, because `postgrest` and `reqwest` would add 26 KB (brotli) to a page.

use super::project::settings;
use crate::browser::{await_promise, task, window};
use duelz_client::call::{self, Call, Outcome};
use duelz_client::error::ClientError;
use duelz_client::settings::Settings;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{AbortController, Headers, RequestInit, Response};

pub const CALL_TIMEOUT_MS: u32 = 10_000;

struct AbortOnDrop(AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

/// Dropping the future cancels the request, which frees one of the browser's connections.
pub async fn room_call(call: Call) -> Outcome {
    let (status, body) = post(&*settings().await?, &call).await.ok_or(ClientError::Unreachable)?;
    call::outcome(status, body)
}

/// A refusal is an error, and so is a reply that takes too long.
pub async fn call_once<T: DeserializeOwned>(call: Call) -> Result<T, ClientError> {
    call::parse_granted(task::within(CALL_TIMEOUT_MS, room_call(call)).await.ok_or(ClientError::Unreachable)?)
}

async fn post(settings: &Settings, call: &Call) -> Option<(u16, String)> {
    let (headers, request, abort) =
        (Headers::new().ok()?, RequestInit::new(), AbortOnDrop(AbortController::new().ok()?));
    headers.set("content-type", "application/json").ok()?;
    for (name, value) in settings.headers() {
        headers.set(name, &value).ok()?;
    }
    request.set_method("POST");
    request.set_headers(&headers);
    request.set_body(&call.body().into());
    request.set_signal(Some(&abort.0.signal()));
    let url = format!("{}/rpc/{}", settings.rest_url(), call.function);
    let response: Response =
        await_promise(window().fetch_with_str_and_init(&url, &request).into()).await?.unchecked_into();
    Some((response.status(), await_promise(response.text().ok()?.into()).await?.as_string()?))
}
