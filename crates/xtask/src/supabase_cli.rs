//! The pinned Supabase CLI, which reaches a database by its URL and needs neither Docker nor a login.

use crate::database_url::DatabaseUrl;
use crate::output_of;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::process::{Command, Stdio};

fn cli(arguments: &[&str]) -> Result<Command> {
    // It would write a folder of its own into the user's home.
    let home = std::path::absolute(".local/supabase-home")?;
    std::fs::create_dir_all(&home)?;
    let mut command = Command::new("node_modules/.bin/supabase");
    command.args(arguments).args(["--agent", "no"]).stdin(Stdio::null());
    command.env("HOME", home).env("SUPABASE_NO_UPDATE_NOTIFIER", "1").env_remove("SUPABASE_DB_URL");
    Ok(command)
}

/// The password goes in the environment, because other users of the machine can read a command's arguments.
fn on_database(database: &DatabaseUrl, arguments: &[&str]) -> Result<Command> {
    let mut command = cli(arguments)?;
    command.arg(format!("--remote={database}")).env("PGPASSWORD", database.password());
    Ok(command)
}

/// The CLI names its target on every run, so what it says is shown only if it fails.
fn quietly(command: &mut Command) -> Result<String> {
    let output = command.output().context("could not run the Supabase CLI")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8(output.stdout)?)
}

/// The first row of a query that changes nothing.
pub fn read(database: &DatabaseUrl, sql: &str) -> Result<Value> {
    let rows = quietly(&mut on_database(database, &["db", "query", "--read-only", "--output", "json", sql])?)?;
    Ok(serde_json::from_str::<Value>(&rows)?[0].take())
}

pub fn execute(database: &DatabaseUrl, sql: &str) -> Result<()> {
    quietly(&mut on_database(database, &["db", "query", "--yes", sql])?).map(drop)
}

/// Applies each pending migration in a transaction of its own.
pub fn push(database: &DatabaseUrl) -> Result<()> {
    output_of(&mut on_database(database, &["db", "push", "--yes", "--skip-vault"])?).map(drop)
}

/// The SQL that makes one database's schema like another's, grants included. It is empty if they are alike.
pub fn diff(from: &str, to: &str, only_schemas: Option<&str>) -> Result<String> {
    let mut command = cli(&["db", "diff", "--use-pg-delta", "--from", from, "--to", to])?;
    let sql = quietly(command.args(only_schemas.iter().flat_map(|schemas| ["--schema", schemas])))?;
    Ok(if sql.trim().is_empty() { String::new() } else { format!("{}\n", sql.trim()) })
}
