//! The picture store. The referee hands out URLs, so this is the same for Supabase Storage and S3.

use super::project::{loaded_settings, settings};
use super::rpc::call_once;
use crate::browser::{self, await_promise};
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use gloo_events::EventListener;
use serde::Deserialize;
use wasm_bindgen::JsCast;
use web_sys::js_sys::{Promise, Uint8Array};
use web_sys::{ProgressEvent, XmlHttpRequest};

/// A megabyte on a very weak signal.
const UPLOAD_TIMEOUT_MS: u32 = 60_000;

#[derive(Deserialize)]
struct Reservation {
    path: String,
    url: String,
}

/// A URL that starts with a slash is on the Supabase project.
pub fn absolute(url: &str) -> String {
    let project = loaded_settings().filter(|_| url.starts_with('/'));
    project.map_or_else(|| url.to_owned(), |project| format!("{}{url}", project.url()))
}

struct AbortOnDrop(XmlHttpRequest);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        let _ = self.0.abort();
    }
}

/// Returns the picture's path, by which a room can then use it. Dropping the future cancels the upload.
pub async fn upload(token: &str, jpeg: &[u8], on_percent: impl FnMut(u8) + 'static) -> Result<String, ClientError> {
    let reserve = Call::to("reserve_picture").with("token", token).with("bytes", jpeg.len());
    let Reservation { path, url } = call_once(reserve).await?;

    let project = settings().await?;
    let bearer = format!("Bearer {}", project.key());
    let (method, headers): (_, &[_]) = if url.starts_with('/') {
        // Storage reads the role from `Authorization`, whichever kind of key it is.
        ("POST", &[("apikey", project.key()), ("authorization", &bearer), ("cache-control", "max-age=86400")])
    } else {
        ("PUT", &[("if-none-match", "*")])
    };
    let began = browser::now();
    match send(method, &absolute(&url), headers, jpeg, on_percent).await.unwrap_or(0) {
        0 if browser::now() - began >= UPLOAD_TIMEOUT_MS.into() => Err(ClientError::UploadTimedOut),
        0 => Err(ClientError::Unreachable),
        200..300 => Ok(path),
        402 => Err(ClientError::OverQuota),
        540 => Err(ClientError::Paused),
        status => Err(ClientError::UploadRefused(status)),
    }
}

/// Returns the status. `fetch`, and so `reqwest`, can't report how much has been sent.
async fn send(
    method: &str,
    url: &str,
    headers: &[(&str, &str)],
    jpeg: &[u8],
    mut on_percent: impl FnMut(u8) + 'static,
) -> Option<u16> {
    let AbortOnDrop(request) = &AbortOnDrop(XmlHttpRequest::new().ok()?);
    request.open(method, url).ok()?;
    request.set_timeout(UPLOAD_TIMEOUT_MS);
    for (name, value) in headers.iter().chain(&[("content-type", "image/jpeg")]) {
        request.set_request_header(name, value).ok()?;
    }
    let _progress = EventListener::new(&request.upload().ok()?.into(), "progress", move |event| {
        let event: &ProgressEvent = event.unchecked_ref();
        on_percent((100.0 * event.loaded() / event.total()) as u8);
    });
    let ended = Promise::new(&mut |resolve, _| request.set_onloadend(Some(&resolve)));
    request.send_with_opt_buffer_source(Some(&Uint8Array::from(jpeg))).ok()?;
    await_promise(ended.into()).await?;
    request.status().ok()
}
