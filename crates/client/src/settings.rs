//! Which Supabase project to talk to: the site's `config.json`, or the environment of a build.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Serialize};

/// The shape of replies and broadcasts that this client reads. The referee has it as `private.caller_protocol`.
pub const PROTOCOL: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(default, rename = "supabaseUrl")]
    url: String,
    #[serde(default, rename = "supabaseKey")]
    key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SettingsError {
    NoFile,
    NotJson,
    NoUrl,
    BadUrl,
    DashboardUrl,
    InsecureUrl,
    NoKey,
    BadKey,
    SecretKey,
}

impl Settings {
    pub fn from_json(text: &str) -> Result<Self, SettingsError> {
        let text = text.trim_start_matches('\u{FEFF}').trim();
        // Some hosts answer a missing file with the index page.
        if text.starts_with('<') {
            return Err(SettingsError::NoFile);
        }
        let raw: Self = serde_json::from_str(text).map_err(|_| SettingsError::NotJson)?;
        Self::new(&raw.url, &raw.key)
    }

    pub fn new(url: &str, key: &str) -> Result<Self, SettingsError> {
        // First, so that no other mistake hides a leaked secret.
        let key = key.trim();
        if key.starts_with("sb_secret_") || jwt_claims(key).is_some_and(|claims| claims.contains("\"service_role\"")) {
            return Err(SettingsError::SecretKey);
        }
        let url = project_url(url)?;
        let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte));
        if key.is_empty() {
            Err(SettingsError::NoKey)
        } else if is_plain && (key.starts_with("sb_publishable_") || jwt_claims(key).is_some()) {
            Ok(Self { url, key: key.to_owned() })
        } else {
            Err(SettingsError::BadKey)
        }
    }

    /// Browsers block plain HTTP from a secure page, except to the machine itself.
    pub fn usable_from_https(self) -> Result<Self, SettingsError> {
        let allowed = ["https://", "http://localhost", "http://127.0.0.1"];
        let is_usable = allowed.iter().any(|start| self.url.starts_with(start));
        if is_usable { Ok(self) } else { Err(SettingsError::InsecureUrl) }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// What every call to a function carries.
    pub fn headers(&self) -> impl Iterator<Item = (&'static str, String)> {
        let authorization = self.bearer().map(|key| ("authorization", format!("Bearer {key}")));
        [("apikey", self.key().to_owned()), ("x-client-info", format!("duelz/{PROTOCOL}"))]
            .into_iter()
            .chain(authorization)
    }

    /// A legacy key also goes in `Authorization`; a publishable key must not.
    pub fn bearer(&self) -> Option<&str> {
        self.key.starts_with("eyJ").then_some(&self.key)
    }

    pub fn rest_url(&self) -> String {
        format!("{}/rest/v1", self.url)
    }

    pub fn socket_url(&self) -> String {
        let after_http = self.url.trim_start_matches("http");
        format!("ws{after_http}/realtime/v1/websocket?apikey={}&vsn=1.0.0", self.key)
    }
}

pub fn project_url(typed: &str) -> Result<String, SettingsError> {
    let url = typed.trim().trim_end_matches('/').trim_end_matches("/rest/v1");
    let Some(address) = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://")) else {
        return Err(if url.is_empty() { SettingsError::NoUrl } else { SettingsError::BadUrl });
    };
    let is_plain = address.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._:/[]".contains(&byte));
    if address.starts_with("supabase.com/") {
        Err(SettingsError::DashboardUrl)
    } else if is_plain && address.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[') {
        Ok(url.to_owned())
    } else {
        Err(SettingsError::BadUrl)
    }
}

fn jwt_claims(key: &str) -> Option<String> {
    let claims = key.strip_prefix("eyJ")?.split('.').nth(1)?;
    String::from_utf8(URL_SAFE_NO_PAD.decode(claims).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::SettingsError::*;
    use super::*;

    const URL: &str = "https://abc.supabase.co";
    const KEY: &str = "sb_publishable_x1";

    fn legacy_key(role: &str) -> String {
        format!("eyJhbGciOiJIUzI1NiJ9.{}.c2ln", URL_SAFE_NO_PAD.encode(format!(r#"{{"role":"{role}"}}"#)))
    }

    #[test]
    fn takes_a_file_as_people_save_it() {
        let saved = format!("\u{FEFF}{{\r\n\"supabaseUrl\": \" {URL}/rest/v1/ \", \"supabaseKey\": \"{KEY}\\n\"}}\r\n");
        let settings = Settings::from_json(&saved).unwrap();
        assert_eq!(settings.rest_url(), "https://abc.supabase.co/rest/v1");
        assert_eq!(
            settings.socket_url(),
            format!("wss://abc.supabase.co/realtime/v1/websocket?apikey={KEY}&vsn=1.0.0")
        );
    }

    #[test]
    fn only_a_legacy_key_is_a_bearer_token() {
        assert_eq!(Settings::new(URL, KEY).unwrap().bearer(), None);
        assert_eq!(Settings::new(URL, &legacy_key("anon")).unwrap().bearer(), Some(&*legacy_key("anon")));
    }

    #[test]
    fn names_each_mistake() {
        for (url, key, error) in [
            ("", KEY, NoUrl),
            ("abc.supabase.co", KEY, BadUrl),
            ("postgresql://postgres@db.abc.supabase.co", KEY, BadUrl),
            ("https://<project>.supabase.co", KEY, BadUrl),
            ("https://supabase.com/dashboard/project/abc", KEY, DashboardUrl),
            (URL, " ", NoKey),
            (URL, "your-key-here", BadKey),
            (URL, "sb_publishable_a\nb", BadKey),
            ("", "sb_secret_x1", SecretKey),
            (URL, &legacy_key("service_role"), SecretKey),
        ] {
            assert_eq!(Settings::new(url, key), Err(error), "{url} {key}");
        }
        assert_eq!(Settings::from_json("<!doctype html>"), Err(NoFile));
        assert_eq!(Settings::from_json("{\"supabaseUrl\": 1,}"), Err(NotJson));
        assert_eq!(Settings::from_json("{}"), Err(NoUrl));
        assert_eq!(Settings::new("http://10.0.0.2", KEY).unwrap().usable_from_https(), Err(InsecureUrl));
    }
}
