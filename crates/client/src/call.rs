//! A call to one of the referee's functions, and how to read what comes back.

use crate::error::ClientError;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub function: &'static str,
    arguments: Map<String, Value>,
    /// Whether the engine adds `since` when this is sent as a request.
    pub(crate) takes_since: bool,
}

impl Call {
    pub fn to(function: &'static str) -> Self {
        Self { function, arguments: Map::new(), takes_since: true }
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        self.arguments.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// For the functions that release 1 gave no such argument.
    pub fn without_since(self) -> Self {
        Self { takes_since: false, ..self }
    }

    pub fn argument(&self, name: &str) -> Option<&Value> {
        self.arguments.get(name)
    }

    /// The JSON object that PostgREST takes.
    pub fn body(&self) -> String {
        serde_json::to_string(&self.arguments).unwrap_or_default()
    }
}

/// The body of a successful response, or why there is none.
pub type Outcome = Result<String, ClientError>;

pub fn outcome(status: u16, body: String) -> Outcome {
    match status {
        200 => Ok(body),
        // A function that `anon` may not run is a 401 too, but the key is fine.
        400..=499 if ["PGRST202", "42883", "42501"].iter().any(|code| body.contains(code)) => {
            Err(ClientError::NotMigrated)
        }
        400.. if body.contains("\"25006\"") => Err(ClientError::ReadOnly),
        402 => Err(ClientError::OverQuota),
        540 => Err(ClientError::Paused),
        401 | 403 => Err(ClientError::KeyRejected),
        ..=399 | 404 | 405 | 501 => Err(ClientError::NotSupabase),
        _ => Err(ClientError::ServerError(status)),
    }
}

pub fn parse<T: DeserializeOwned>(outcome: Outcome) -> Result<T, ClientError> {
    let body = outcome?;
    let is_from_referee = || body.starts_with('{') && body.ends_with('}') && body.contains("\"now\":");
    serde_json::from_str(&body)
        .map_err(|_| if is_from_referee() { ClientError::Outdated } else { ClientError::NotSupabase })
}

/// Like `parse`, but a refusal is an error too.
pub fn parse_granted<T: DeserializeOwned>(outcome: Outcome) -> Result<T, ClientError> {
    #[derive(serde::Deserialize)]
    struct Reply {
        refused: Option<String>,
    }
    match parse::<Reply>(outcome.clone())?.refused {
        Some(code) => Err(ClientError::from_refusal_code(&code)),
        None => parse(outcome),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_escaped() {
        let call = Call::to("f").with("name", "\"a\\").with("round", 2).with("visible", true);
        assert_eq!(call.body(), r#"{"name":"\"a\\","round":2,"visible":true}"#);
    }

    #[test]
    fn each_kind_of_failure_is_told_apart() {
        for (status, body, error, is_temporary) in [
            (401, r#"{"message":"Invalid API key"}"#, ClientError::KeyRejected, false),
            (401, r#"{"code":"42501"}"#, ClientError::NotMigrated, false),
            (404, r#"{"code":"PGRST202"}"#, ClientError::NotMigrated, false),
            (404, "<h1>Not found</h1>", ClientError::NotSupabase, false),
            (200, "<h1>Hotel Wi-Fi</h1>", ClientError::NotSupabase, false),
            (200, r#"{"now": 1, "snapshot": "of a later release"}"#, ClientError::Outdated, false),
            (400, r#"{"code":"22P05"}"#, ClientError::ServerError(400), false),
            (405, r#"{"code":"25006"}"#, ClientError::ReadOnly, false),
            (402, "", ClientError::OverQuota, false),
            (540, "Project paused", ClientError::Paused, false),
            (429, "", ClientError::ServerError(429), true),
            (504, r#"{"code":"PGRST003"}"#, ClientError::ServerError(504), true),
        ] {
            assert_eq!(error.is_temporary(), is_temporary);
            assert_eq!(parse::<bool>(outcome(status, body.into())), Err(error));
        }
    }
}
