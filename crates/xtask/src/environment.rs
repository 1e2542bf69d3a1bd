//! A maintainer's settings: the environment first, then `.env`.

use crate::site::in_english;
use anyhow::{Context, Result, anyhow, bail};
use duelz_client::settings::Settings;
use std::collections::HashMap;

pub struct Environment(HashMap<String, String>);

impl Environment {
    pub fn load() -> Result<Self> {
        let file = match std::fs::read(".env") {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
            file => file?,
        };
        let mut environment = Self::parse(&file)?;
        let variables =
            std::env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        environment.0.extend(variables);
        Ok(environment)
    }

    fn parse(file: &[u8]) -> Result<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(file);
        let variables = dotenvy::from_read_iter(text.as_bytes()).collect::<Result<_, _>>();
        variables.map(Self).map_err(|error| match error {
            // The line itself may hold a secret, so it is only counted.
            dotenvy::Error::LineParse(bad, _) => {
                let start = bad.lines().next().unwrap_or_default().trim();
                let number = text.lines().position(|line| line.contains(start)).unwrap_or_default() + 1;
                anyhow!("line {number} of .env should look like NAME=value, with any quotes closed")
            }
            other => anyhow!("could not read .env: {other}"),
        })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn required_project(&self) -> Result<Settings> {
        self.project()?.context("set SUPABASE_URL and SUPABASE_PUBLISHABLE_KEY, in the environment or in .env")
    }

    /// None when neither setting is given.
    pub fn project(&self) -> Result<Option<Settings>> {
        let (url, key) = (self.get("SUPABASE_URL"), self.get("SUPABASE_PUBLISHABLE_KEY"));
        if url.is_none() && key.is_none() {
            return Ok(None);
        }
        match Settings::new(url.unwrap_or_default(), key.unwrap_or_default()) {
            Ok(settings) => Ok(Some(settings)),
            Err(error) => bail!(
                "{}. Check SUPABASE_URL and SUPABASE_PUBLISHABLE_KEY, in the environment or in .env",
                in_english("config", error.into())
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn project(file: impl AsRef<[u8]>) -> Result<Option<Settings>> {
        Environment::parse(file.as_ref())?.project()
    }

    #[test]
    fn reads_a_file_as_people_save_it() {
        let clean = "SUPABASE_URL=https://abc.supabase.co\nSUPABASE_PUBLISHABLE_KEY=sb_publishable_x\n";
        let messy = "\u{FEFF}SUPABASE_URL = \"https://abc.supabase.co/\" \r\n\r\n# the key\r\n\
                     export SUPABASE_PUBLISHABLE_KEY=' sb_publishable_x'  # public";
        let from_powershell: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let expected = Settings::new("https://abc.supabase.co", "sb_publishable_x").ok();
        for file in [clean.as_bytes(), clean.replace('\n', " \r\n").as_bytes(), messy.as_bytes(), &from_powershell] {
            assert_eq!(project(file).unwrap(), expected);
        }
    }

    #[test]
    fn an_empty_file_means_the_local_stack_but_half_a_project_is_an_error() {
        assert_eq!(project("SUPABASE_URL=\n").unwrap(), None);
        assert!(project("SUPABASE_URL=https://abc.supabase.co").unwrap_err().to_string().contains("key is missing"));
    }

    #[test]
    fn a_broken_line_is_named_but_not_shown() {
        let error = project("A=1\nSUPABASE_SECRET_KEY: sb_secret_x\n").unwrap_err().to_string();
        assert!(error.contains("line 2") && !error.contains("sb_secret_x"), "{error}");
    }
}
