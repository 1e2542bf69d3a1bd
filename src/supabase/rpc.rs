//! Calls to the referee's functions.

use super::project::settings;
use crate::browser::task;
use crate::language;
use duelz_client::call::{self, Call, Outcome};
use duelz_client::error::ClientError;
use gloo_timers::future::TimeoutFuture;
use postgrest::Postgrest;
use serde::de::{DeserializeOwned, IgnoredAny};

const CALL_TIMEOUT_MS: u32 = 10_000;
const RETRY_MS: u32 = 1_500;

/// Dropping the future cancels the request, which frees one of the browser's connections.
pub async fn send(call: Call) -> Outcome {
    let settings = settings().await?;
    // A new room takes its language from this.
    let mut rest = Postgrest::new(settings.rest_url()).insert_header("content-language", language::tag());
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

/// The same, but a failure that may pass is given to `on_failure`, and the call is made again.
pub async fn call_until_answered<T: DeserializeOwned>(
    call: Call,
    mut on_failure: impl FnMut(ClientError),
) -> Result<T, ClientError> {
    loop {
        match call_once(call.clone()).await {
            Err(error) if error.is_temporary() => on_failure(error),
            answered => return answered,
        }
        TimeoutFuture::new(RETRY_MS).await;
    }
}

/// For a message about the network, which must not outlast the outage.
pub async fn until_reachable() {
    TimeoutFuture::new(RETRY_MS).await;
    let harmless = Call::to("find_seats").with("code", "").with("tokens", "");
    drop(call_until_answered::<IgnoredAny>(harmless, drop).await);
}
