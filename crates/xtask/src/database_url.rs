//! `SUPABASE_DB_URL`, with its password kept apart so that it is never printed.

use anyhow::{Context, Result, ensure};
use percent_encoding::percent_decode_str;
use std::fmt;

pub struct DatabaseUrl {
    user: String,
    password: String,
    /// The host and all that follows it.
    place: String,
}

impl DatabaseUrl {
    /// People paste a password into the dashboard's URL without encoding it, which a URL parser would misread.
    pub fn parse(text: &str) -> Result<Self> {
        let parts = text.split_once("://").filter(|(scheme, _)| ["postgres", "postgresql"].contains(scheme));
        let (login, place) = (parts.and_then(|(_, rest)| rest.rsplit_once('@')))
            .filter(|(_, place)| !place.is_empty() && !place.contains("password="))
            .context("SUPABASE_DB_URL should look like postgresql://user:password@host:5432/postgres")?;
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        ensure!(password != "[YOUR-PASSWORD]", "replace [YOUR-PASSWORD] in SUPABASE_DB_URL with the database password");
        let password = percent_decode_str(password).decode_utf8_lossy().into_owned();
        Ok(Self { user: user.to_owned(), password, place: place.to_owned() })
    }

    pub fn password(&self) -> &str {
        &self.password
    }
}

/// Without the password.
impl fmt::Display for DatabaseUrl {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "postgresql://{}@{}", self.user, self.place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_is_read_encoded_or_not_and_is_left_out_of_the_url() {
        for password in ["p@ss/#:?1", "p%40ss%2F%23%3A%3F1"] {
            let url =
                DatabaseUrl::parse(&format!("postgres://postgres.abc:{password}@db.example:5432/postgres")).unwrap();
            assert_eq!(url.password(), "p@ss/#:?1");
            assert_eq!(url.to_string(), "postgresql://postgres.abc@db.example:5432/postgres");
        }
    }

    #[test]
    fn a_wrong_url_is_named_but_not_shown() {
        for (text, cause) in [
            ("https://secret@abc.supabase.co", "should look like"),
            ("postgresql://postgres:secret", "should look like"),
            ("postgresql://postgres@host/postgres?password=secret", "should look like"),
            ("postgresql://postgres:[YOUR-PASSWORD]@host/postgres", "replace [YOUR-PASSWORD]"),
        ] {
            let error = DatabaseUrl::parse(text).err().unwrap().to_string();
            assert!(error.contains(cause) && !error.contains("secret"), "{error}");
        }
    }
}
