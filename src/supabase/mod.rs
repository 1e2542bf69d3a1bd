//! The wires to a Supabase project. What is said over them is decided in `duelz_client`.

mod socket;
pub mod storage;

pub use socket::Socket;

use crate::browser::{address, await_promise, optional, window};
use duelz_client::call::{self, Call, Outcome};
use duelz_client::error::ClientError;
use duelz_client::settings::{Settings, SettingsError};
use futures_util::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use postgrest::Postgrest;
use serde::de::DeserializeOwned;
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;

const CALL_TIMEOUT_MS: u32 = 10_000;

thread_local! {
    static PROJECT: OnceCell<Rc<Project>> = const { OnceCell::new() };
}

struct Project {
    rest: Postgrest,
    settings: Settings,
}

pub async fn call(call: Call) -> Outcome {
    let project = project().await?;
    let send = async {
        let response: reqwest::Response = project.rest.rpc(call.function, call.body()).execute().await?;
        reqwest::Result::Ok((response.status().as_u16(), response.text().await?))
    };
    let (status, body) = send.await.map_err(|_| ClientError::Unreachable)?;
    call::outcome(status, body)
}

/// Like `call`, but a long silence is an error.
pub async fn call_with_timeout(request: Call) -> Outcome {
    within(CALL_TIMEOUT_MS, call(request)).await
}

/// One call outside any room. A refusal or a long silence is an error.
pub async fn ask<T: DeserializeOwned>(request: Call) -> Result<T, ClientError> {
    call::parse_granted(call_with_timeout(request).await)
}

async fn within<T>(timeout_ms: u32, work: impl Future<Output = Result<T, ClientError>>) -> Result<T, ClientError> {
    match select(std::pin::pin!(work), TimeoutFuture::new(timeout_ms)).await {
        Either::Left((result, _)) => result,
        Either::Right(_) => Err(ClientError::Unreachable),
    }
}

/// A mistake in `config.json`, to show before anyone fills in a form. Being offline is none.
pub async fn settings_problem() -> Option<ClientError> {
    project().await.err().filter(|error| matches!(error, ClientError::Settings(_)))
}

/// Settings are read by the first call and, if that fails, again by the next.
async fn project() -> Result<Rc<Project>, ClientError> {
    if let Some(project) = loaded_project() {
        return Ok(project);
    }
    let mut settings = Settings::from_json(&config_text().await?);
    if address::is_https() {
        settings = settings.and_then(Settings::usable_from_https);
    }
    let settings = settings.map_err(ClientError::Settings)?;
    let mut rest = Postgrest::new(settings.rest_url()).insert_header("apikey", settings.key());
    if let Some(key) = settings.bearer() {
        rest = rest.insert_header("authorization", format!("Bearer {key}"));
    }
    let project = Rc::new(Project { rest, settings });
    Ok(PROJECT.with(|loaded| loaded.get_or_init(|| project).clone()))
}

fn loaded_project() -> Option<Rc<Project>> {
    PROJECT.with(|loaded| loaded.get().cloned())
}

async fn config_text() -> Result<String, ClientError> {
    // The page's boot script has usually fetched it already, to preconnect.
    if let Some(fetching) = optional(&window(), "duelzConfig")
        && let Some(text) = await_promise(fetching).await.and_then(|text| text.as_string())
    {
        return Ok(text);
    }
    let response = await_promise(window().fetch_with_str(&address::in_site("config.json")).into())
        .await
        .ok_or(ClientError::Unreachable)?;
    let response: web_sys::Response = response.unchecked_into();
    match (response.status(), response.text()) {
        (200, Ok(text)) => {
            await_promise(text.into()).await.and_then(|text| text.as_string()).ok_or(ClientError::Unreachable)
        }
        (status @ 500.., _) => Err(ClientError::ServerError(status)),
        _ => Err(ClientError::Settings(SettingsError::NoFile)),
    }
}
