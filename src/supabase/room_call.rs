//! The room engine's calls, which are the only ones that the invite page makes.
//!
//! They use the browser's `fetch`, because `postgrest` and `reqwest` would add 26 KB (brotli) to that page.

use super::project::settings;
use crate::browser::{await_promise, window};
use duelz_client::call::{self, Call, Outcome};
use duelz_client::error::ClientError;
use duelz_client::settings::Settings;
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
