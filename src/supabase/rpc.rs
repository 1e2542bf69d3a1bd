//! Calls through `postgrest`, for a page that has `reqwest` anyway to upload pictures.

use super::project::settings;
use super::room_call::CALL_TIMEOUT_MS;
use crate::browser::task;
use duelz_client::call::{self, Call};
use duelz_client::error::ClientError;
use postgrest::Postgrest;
use serde::de::DeserializeOwned;

/// A refusal is an error, and so is a reply that takes too long.
pub async fn rpc<T: DeserializeOwned>(call: Call) -> Result<T, ClientError> {
    let settings = settings().await?;
    let rest = settings
        .headers()
        .fold(Postgrest::new(settings.rest_url()), |rest, (name, value)| rest.insert_header(name, value));
    let send = async {
        let response = rest.rpc(call.function, call.body()).execute().await?;
        Ok(call::outcome(response.status().as_u16(), response.text().await?))
    };
    call::parse_granted(within(CALL_TIMEOUT_MS, send).await?)
}

pub async fn within<T>(timeout_ms: u32, request: impl Future<Output = reqwest::Result<T>>) -> Result<T, ClientError> {
    task::within(timeout_ms, request).await.and_then(Result::ok).ok_or(ClientError::Unreachable)
}
