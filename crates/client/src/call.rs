//! A call to one of the referee's functions, and how to read what comes back.

use crate::problem::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub function: &'static str,
    arguments: String,
}

impl Call {
    pub fn to(function: &'static str) -> Self {
        Self { function, arguments: String::new() }
    }

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        let comma = if self.arguments.is_empty() { "" } else { "," };
        let value = serde_json::to_string(&value).unwrap_or_default();
        self.arguments.extend([comma, "\"", name, "\":", &value]);
        self
    }

    /// The JSON object that PostgREST takes.
    pub fn body(&self) -> String {
        format!("{{{}}}", self.arguments)
    }
}

/// The body of a successful response, or why there is none.
pub type Outcome = Result<String, Problem>;

pub fn outcome(status: u16, body: String) -> Outcome {
    match status {
        200 => Ok(body),
        // A function that `anon` may not run is a 401 too, but the key is fine.
        400..=499 if ["PGRST202", "42883", "42501"].iter().any(|code| body.contains(code)) => Err(Problem::NotMigrated),
        402 => Err(Problem::OverQuota),
        540 => Err(Problem::Paused),
        401 | 403 => Err(Problem::KeyRejected),
        ..=399 | 404 | 405 | 501 => Err(Problem::NotSupabase),
        _ => Err(Problem::ServerError(status)),
    }
}

pub fn parse<T: DeserializeOwned>(outcome: Outcome) -> Result<T, Problem> {
    let body = outcome?;
    let is_from_referee = || body.starts_with('{') && body.ends_with('}') && body.contains("\"now\":");
    serde_json::from_str(&body).map_err(|_| if is_from_referee() { Problem::Outdated } else { Problem::NotSupabase })
}

/// Like `parse`, but a refusal is an error too.
pub fn parse_granted<T: DeserializeOwned>(outcome: Outcome) -> Result<T, Problem> {
    #[derive(serde::Deserialize)]
    struct Refusal {
        refused: Option<String>,
    }
    parse::<Refusal>(outcome.clone())?.refused.map_or_else(|| parse(outcome), |code| Err(Problem::Refused(code)))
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
        for (status, body, problem, is_passing) in [
            (401, r#"{"message":"Invalid API key"}"#, Problem::KeyRejected, false),
            (401, r#"{"code":"42501"}"#, Problem::NotMigrated, false),
            (404, r#"{"code":"PGRST202"}"#, Problem::NotMigrated, false),
            (404, "<h1>Not found</h1>", Problem::NotSupabase, false),
            (200, "<h1>Hotel Wi-Fi</h1>", Problem::NotSupabase, false),
            (200, r#"{"now": 1, "snapshot": "of a later release"}"#, Problem::Outdated, false),
            (400, r#"{"code":"22P05"}"#, Problem::ServerError(400), false),
            (402, "", Problem::OverQuota, false),
            (540, "Project paused", Problem::Paused, false),
            (429, "", Problem::ServerError(429), true),
            (504, r#"{"code":"PGRST003"}"#, Problem::ServerError(504), true),
        ] {
            assert_eq!(problem.is_passing(), is_passing);
            assert_eq!(parse::<bool>(outcome(status, body.into())), Err(problem));
        }
    }
}
