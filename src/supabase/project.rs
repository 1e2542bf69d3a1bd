//! The Supabase project that the site's `config.json` names.

use crate::browser::{address, await_promise, date_now, optional, window};
use duelz_client::error::ClientError;
use duelz_client::settings::{Settings, SettingsError};
use std::cell::OnceCell;
use std::rc::Rc;

thread_local! {
    static SETTINGS: OnceCell<Rc<Settings>> = const { OnceCell::new() };
}

/// A mistake in `config.json`, to show before anyone fills in a form. Being offline is not one.
pub async fn settings_error() -> Option<ClientError> {
    settings().await.err().filter(|error| matches!(error, ClientError::Settings(_)))
}

/// The first call reads them. If that fails, the next call tries again.
pub async fn settings() -> Result<Rc<Settings>, ClientError> {
    if let Some(settings) = loaded_settings() {
        return Ok(settings);
    }
    let mut settings = Settings::from_json(&config_text().await?);
    if address::is_https() {
        settings = settings.and_then(Settings::usable_from_https);
    }
    let settings = Rc::new(settings.map_err(ClientError::Settings)?);
    Ok(SETTINGS.with(|loaded| loaded.get_or_init(|| settings).clone()))
}

pub fn loaded_settings() -> Option<Rc<Settings>> {
    SETTINGS.with(|loaded| loaded.get().cloned())
}

async fn config_text() -> Result<String, ClientError> {
    // The page's boot script has usually fetched it already, to preconnect.
    if let Some(fetching) = optional(&window(), "duelzConfig")
        && let Some(text) = await_promise(fetching).await.and_then(|text| text.as_string())
    {
        return Ok(text);
    }
    let response = reqwest::get(address::absolute("config.json")).await.or(Err(ClientError::Unreachable))?;
    match response.status().as_u16() {
        200 => response.text().await.or(Err(ClientError::Unreachable)),
        status @ 500.. => Err(ClientError::ServerError(status)),
        _ => Err(ClientError::Settings(SettingsError::NoFile)),
    }
}

/// The query keeps every cache out of it.
pub async fn is_site_reachable() -> bool {
    let response = reqwest::get(address::absolute(&format!("build.txt?{}", date_now()))).await;
    response.is_ok_and(|response| response.status().is_success())
}
