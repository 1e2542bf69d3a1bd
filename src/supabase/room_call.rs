//! The room engine's calls, and any other from a page that must stay small.
//!
//! They use the browser's `fetch`, because `postgrest` and `reqwest` would add 26 KB (brotli) to such a page.

use super::project::settings;
use super::rpc::CALL_TIMEOUT_MS;
use crate::browser::{await_promise, task, window};
use duelz_client::call::{self, Call, Outcome};
use duelz_client::error::ClientError;
use duelz_client::settings::Settings;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsCast;
use web_sys::{AbortController, Headers, RequestInit, Response};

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

/// Like `call_once`, without its libraries.
pub async fn fetch_once<T: DeserializeOwned>(call: Call) -> Result<T, ClientError> {
    call::parse_granted(task::within(CALL_TIMEOUT_MS, room_call(call)).await.unwrap_or(Err(ClientError::Unreachable)))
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
