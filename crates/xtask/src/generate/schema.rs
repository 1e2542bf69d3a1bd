//! Compares the database that the migrations make with the one that supabase/schemas describes.

use crate::supabase_cli;
use anyhow::{Context, Result, ensure};
use duelz_stack::database::{self, OPEN_DEFAULT_PRIVILEGES, sql_files};
use duelz_stack::postgres_server::{PostgresServer, SUPERUSER};
use std::fs;
use std::path::PathBuf;

/// A project may refuse changes to Supabase's own schemas, so a generated migration makes none.
const OUR_SCHEMAS: &str = "public,private";

/// The SQL that takes a database from `migrations` to today's schema, if they differ.
pub fn changes_since(migrations: &[PathBuf]) -> Result<Option<String>> {
    let folder = std::path::absolute(format!(".local/scratch/generate-{}", std::process::id()))?;
    let changes = compare(&PostgresServer::start(&folder, &["fsync=off"])?, migrations);
    fs::remove_dir_all(folder)?;
    changes.map(|sql| (!sql.is_empty()).then(|| format!("{sql}\nnotify pgrst, 'reload schema';\n")))
}

fn compare(server: &PostgresServer, migrations: &[PathBuf]) -> Result<String> {
    let mut changes = String::new();
    // The second pass adds the revokes that only a project with open default privileges needs.
    for (name, defaults) in [("closed", ""), ("open", OPEN_DEFAULT_PRIVILEGES)] {
        let migrated = build(server, &format!("{name}_migrated"), defaults, migrations)?;
        let wanted = build(server, &format!("{name}_wanted"), defaults, &sql_files("supabase/schemas")?)?;
        let apply = |sql: &str| -> Result<()> {
            let applied = database::connect(&migrated)?.batch_execute(sql);
            applied.with_context(|| format!("this migration fails, so write it by hand:\n\n{sql}"))
        };
        apply(&changes)?;
        let rest = supabase_cli::diff(&migrated, &wanted, Some(OUR_SCHEMAS))?;
        apply(&rest)?;
        changes += &rest;
        if defaults.is_empty() {
            let rest = supabase_cli::diff(&migrated, &wanted, None)?;
            ensure!(rest.is_empty(), "these changes to supabase/schemas need a hand-written migration:\n\n{rest}");
        }
    }
    Ok(changes)
}

/// Returns the URL of a new database with these files applied.
fn build(server: &PostgresServer, name: &str, defaults: &str, files: &[PathBuf]) -> Result<String> {
    database::connect(&server.url(SUPERUSER, "postgres"))?.batch_execute(&format!("create database {name}"))?;
    database::install_platform(&mut database::connect(&server.url(SUPERUSER, name))?)?;
    let url = format!("{}?sslmode=disable", server.url("postgres", name));
    let mut owner = database::connect(&url)?;
    owner.batch_execute(defaults)?;
    for file in files {
        owner.batch_execute(&fs::read_to_string(file)?).with_context(|| format!("{} failed", file.display()))?;
    }
    Ok(url)
}
