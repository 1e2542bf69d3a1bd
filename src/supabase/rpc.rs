//! Calls to the referee's functions.

use super::project::settings;
use crate::browser::task;
use duelz_client::call::{self, Call, Outcome};
use duelz_client::error::ClientError;
use postgrest::Postgrest;
use serde::de::DeserializeOwned;

const CALL_TIMEOUT_MS: u32 = 10_000;

/// Dropping the future cancels the request, which frees one of the browser's connections.
pub async fn send(call: Call) -> Outcome {
    let settings = settings().await?;
    let mut rest = Postgrest::new(settings.rest_url());
    for (name, value) in settings.headers() {
        rest = rest.insert_header(name, value);
    }
    let response = rest.rpc(call.function, call.body()).execute().await.or(Err(ClientError::Unreachable))?;
    let status = response.status().as_u16();
    call::outcome(status, response.text().await.or(Err(ClientError::Unreachable))?)
}

pub async fn send_within(timeout_ms: u32, call: Call) -> Outcome {
    task::within(timeout_ms, send(call)).await.unwrap_or(Err(ClientError::Unreachable))
}

/// For a call that the room engine does not manage. A refusal is an error, and so is a reply that takes too long.
pub async fn call_once<T: DeserializeOwned>(call: Call) -> Result<T, ClientError> {
    call::parse_granted(send_within(CALL_TIMEOUT_MS, call).await)
}
