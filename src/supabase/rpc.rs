//! Single calls that the room engine does not manage, such as dealing a problem.

use super::project::settings;
use crate::browser::task;
use duelz_client::call::{self, Call};
use duelz_client::error::ClientError;
use postgrest::Postgrest;
use serde::de::DeserializeOwned;

pub const CALL_TIMEOUT_MS: u32 = 10_000;

/// A refusal is an error, and so is a reply that takes too long.
pub async fn call_once<T: DeserializeOwned>(call: Call) -> Result<T, ClientError> {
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

async fn within<T>(timeout_ms: u32, request: impl Future<Output = reqwest::Result<T>>) -> Result<T, ClientError> {
    task::within(timeout_ms, request).await.and_then(Result::ok).ok_or(ClientError::Unreachable)
}
