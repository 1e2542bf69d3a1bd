//! The picture store. The referee hands out URLs, so this is the same for Supabase Storage and S3.

use super::project::{loaded_settings, settings};
use super::rpc::{rpc, within};
use duelz_client::call::Call;
use duelz_client::error::ClientError;
use serde::Deserialize;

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

/// Returns the picture's path, by which a room can then use it.
pub async fn upload(token: &str, jpeg: Vec<u8>) -> Result<String, ClientError> {
    let reserve = Call::to("reserve_picture").with("token", token).with("bytes", jpeg.len());
    let Reservation { path, url } = rpc(reserve).await?;

    let (client, project) = (reqwest::Client::new(), settings().await?);
    let request = match (url.starts_with('/'), project.key()) {
        // Storage reads the role from `Authorization`, whichever kind of key it is.
        (true, key) => {
            client.post(absolute(&url)).header("apikey", key).bearer_auth(key).header("cache-control", "max-age=86400")
        }
        (false, _) => client.put(url).header("if-none-match", "*"),
    };
    let sending = request.header("content-type", "image/jpeg").body(jpeg).send();
    match within(UPLOAD_TIMEOUT_MS, sending).await?.status().as_u16() {
        200..300 => Ok(path),
        402 => Err(ClientError::OverQuota),
        540 => Err(ClientError::Paused),
        status => Err(ClientError::Picture(format!(
            "The picture store refused the upload (error {status}). Try again, or pick a built-in picture."
        ))),
    }
}
