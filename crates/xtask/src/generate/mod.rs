//! `./run generate`: writes the migrations for supabase/schemas, the deck and the problem files.

mod characters;
mod data;
mod released;
mod schema;

use anyhow::{Context, Result, ensure};
use duelz_stack::database::{migration_files, version_of};
use released::Released;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const HEADER: &str = "-- Written by `./run generate`. Change its source, not this file.\n\n";
const CHARACTERS_FILE: &str = "supabase/schemas/11_characters.sql";

#[derive(clap::Args)]
pub struct Options {
    /// Change nothing, and fail if a migration is out of date or a released one has changed
    #[arg(long)]
    check: bool,
    /// Replace the last generated migration instead of adding one, unless it is released
    #[arg(long, conflicts_with = "check")]
    rewrite: bool,
}

pub fn generate(options: &Options) -> Result<()> {
    let released = Released::verify()?;
    let may_replace = |file: &PathBuf| options.rewrite && !released.contains(file);

    let characters = format!("{HEADER}{}", characters::functions());
    if fs::read_to_string(CHARACTERS_FILE)? != characters {
        ensure!(!options.check, "{CHARACTERS_FILE} is out of date. Run: ./run generate");
        write(Path::new(CHARACTERS_FILE), &characters)?;
    }

    // A later migration may build on the schema's, so that one is replaced only while it is the last.
    let mut migrations = migration_files()?;
    let replaced = migrations.pop_if(|last| has_topic(last, "schema") && may_replace(last));
    let changes = schema::changes_since(&migrations)?;
    replaced.map(fs::remove_file).transpose()?;
    if let Some(sql) = changes {
        ensure!(!options.check, "the migrations lack these changes to supabase/schemas. Run: ./run generate\n\n{sql}");
        write(&next_migration("schema")?, &format!("{HEADER}{sql}"))?;
    }

    for (topic, sql) in [("duel_deck", data::duel_deck()), ("leet99_problems", data::problems()?)] {
        let sql = format!("{HEADER}{sql}");
        let newest = migration_files()?.into_iter().rfind(|file| has_topic(file, topic));
        let newest = newest.with_context(|| format!("no migration ends in _{topic}.sql"))?;
        if fs::read_to_string(&newest)? != sql {
            ensure!(!options.check, "{} is out of date. Run: ./run generate", newest.display());
            write(&if may_replace(&newest) { newest } else { next_migration(topic)? }, &sql)?;
        }
    }
    Ok(())
}

fn has_topic(migration: &Path, topic: &str) -> bool {
    let stem = migration.file_stem().unwrap_or_default().to_string_lossy();
    stem.split_once('_').is_some_and(|(_, name)| name == topic)
}

/// Named by the time, as the Supabase CLI does it, but always after the last one.
fn next_migration(topic: &str) -> Result<PathBuf> {
    let now: u64 = crate::output_of(Command::new("date").args(["-u", "+%Y%m%d%H%M%S"]))?.trim().parse()?;
    let last = version_of(migration_files()?.last().context("there are no migrations")?)?;
    Ok(format!("supabase/migrations/{}_{topic}.sql", now.max(last + 1)).into())
}

fn write(file: &Path, sql: &str) -> Result<()> {
    fs::write(file, sql)?;
    println!("Wrote {}", file.display());
    Ok(())
}
