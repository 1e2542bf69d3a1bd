//! The migrations that projects may already have applied. They must never change.

use crate::site::sha256_hex;
use anyhow::{Context, Result, ensure};
use duelz_stack::database::{migration_files, version_of};
use std::fs;
use std::path::Path;

/// In the format of `sha256sum`.
const LIST: &str = "supabase/released.sha256";

pub struct Released {
    last_version: u64,
}

impl Released {
    /// Fails if a released migration was edited, renamed or deleted, or if another was put among them.
    pub fn verify() -> Result<Self> {
        let list = fs::read_to_string(LIST)?;
        let mut names = Vec::new();
        for line in list.lines().filter(|line| !line.trim().is_empty()) {
            let (hash, name) =
                line.trim().split_once("  ").with_context(|| format!("{LIST} has a bad line: {line}"))?;
            let contents = fs::read(Path::new("supabase/migrations").join(name));
            ensure!(
                contents.is_ok_and(|contents| sha256_hex(&contents) == hash),
                "{name} is released, and has been changed or removed. Restore it, and edit supabase/schemas instead"
            );
            names.push(name);
        }
        let last = names.iter().max().with_context(|| format!("{LIST} is empty"))?;
        let released = Self { last_version: version_of(Path::new(last))? };
        for file in migration_files()?.iter().filter(|file| released.contains(file)) {
            let is_listed = names.iter().any(|name| file.ends_with(name));
            ensure!(is_listed, "{} comes before a released migration. Give it a later number", file.display());
        }
        Ok(released)
    }

    pub fn contains(&self, migration: &Path) -> bool {
        version_of(migration).is_ok_and(|version| version <= self.last_version)
    }
}
