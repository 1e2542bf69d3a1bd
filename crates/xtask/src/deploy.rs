//! `./run deploy`: takes a project from empty or out of date to ready. Every step is safe to repeat.

use crate::database_url::DatabaseUrl;
use crate::environment::Environment;
use crate::{maintenance, progress, site, supabase_cli};
use anyhow::{Context, Result, bail, ensure};
use duelz_client::settings::Settings;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

/// Each condition that the migrations rely on, and what to tell a maintainer if it is false.
const REQUIREMENTS: &[(&str, &str)] = &[
    ("current_setting('server_version_num')::int >= 150000", "Duelz needs PostgreSQL 15 or later"),
    ("current_setting('server_encoding') = 'UTF8'", "Duelz needs a database in UTF8"),
    (
        "(select count(*) = 3 from pg_roles where rolname in ('anon', 'authenticated', 'service_role')) \
         and to_regnamespace('extensions') is not null",
        "this is not a Supabase database: it lacks Supabase's roles or its extensions schema",
    ),
    ("has_database_privilege(current_database(), 'create')", "this user may not create schemas. Connect as postgres"),
    (
        "to_regclass('storage.buckets') is not null and to_regclass('storage.objects') is not null",
        "the project has no Storage tables yet. Open Storage in its dashboard, then run this again",
    ),
    (
        "to_regnamespace('private') is null \
         or exists (select from pg_class where relname = 'settings' and relnamespace = to_regnamespace('private'))",
        "another app already uses the schema \"private\". Give Duelz a project of its own",
    ),
];

/// A project may refuse these to a migration, which then goes on without them.
const REPEATED_SET_UP: &str =
    "do $$ begin call private.allow_listening(); call private.allow_uploading(); notify pgrst, 'reload schema'; end $$";

const REALTIME_CHECKS: u32 = 5;

#[derive(clap::Args)]
pub struct Options {
    /// Do not ask before changing the project
    #[arg(long)]
    yes: bool,
    /// For tests, which must leave a maintainer's dist/ alone
    #[arg(long, hide = true, default_value = site::DIST)]
    out: PathBuf,
}

pub fn deploy(options: &Options, environment: &Environment) -> Result<()> {
    let project = environment.required_project()?;
    let database = environment.get("SUPABASE_DB_URL").context(
        "set SUPABASE_DB_URL, in the environment or in .env. The dashboard shows it under Connect, as \"Session pooler\"",
    )?;
    let database = DatabaseUrl::parse(database)?;
    check_same_project(&project, &database)?;

    progress("Checking the database");
    check_requirements(&database)?;
    println!("Project:  {}\nDatabase: {database}", project.url());
    if !options.yes {
        confirm()?;
    }
    wait_for_realtime(&project, &database)?;
    progress("Applying migrations");
    supabase_cli::push(&database).context("the migrations were not all applied. Run this again to go on")?;
    supabase_cli::execute(&database, REPEATED_SET_UP)?;
    progress("Checking the project");
    maintenance::doctor(&project)?;
    site::write_dist(environment, &options.out)
}

/// A hosted project's id is in both of its URLs.
fn check_same_project(project: &Settings, database: &DatabaseUrl) -> Result<()> {
    let id = project.url().strip_prefix("https://").and_then(|host| host.strip_suffix(".supabase.co"));
    match id.filter(|id| !database.to_string().contains(id)) {
        Some(id) => bail!("SUPABASE_URL is for the project {id}, but SUPABASE_DB_URL is for another: {database}"),
        None => Ok(()),
    }
}

fn check_requirements(database: &DatabaseUrl) -> Result<()> {
    let columns =
        REQUIREMENTS.iter().enumerate().map(|(index, (condition, _))| format!("({condition}) as \"{index}\""));
    let row = supabase_cli::read(database, &format!("select {}", columns.collect::<Vec<_>>().join(", "))).context(
        "could not reach the database. Check SUPABASE_DB_URL, and that the project is not paused. \
         In a password, write % as %25 and $ as %24",
    )?;
    for (index, (_, advice)) in REQUIREMENTS.iter().enumerate() {
        ensure!(row[index.to_string()] == true, "{advice}");
    }
    Ok(())
}

fn confirm() -> Result<()> {
    ensure!(std::io::stdin().is_terminal(), "nothing was changed. With no terminal to ask in, add --yes");
    eprint!("Apply Duelz's migrations to this database? [y/N] ");
    let answer = std::io::stdin().lines().next().transpose()?.unwrap_or_default();
    ensure!(["y", "yes"].contains(&answer.trim().to_lowercase().as_str()), "nothing was changed");
    Ok(())
}

/// The first migration needs a table that only Realtime may create, which it does when a client first connects.
fn wait_for_realtime(project: &Settings, database: &DatabaseUrl) -> Result<()> {
    for attempt in 0..REALTIME_CHECKS {
        if supabase_cli::read(database, "select to_regclass('realtime.messages') is not null as found")?["found"]
            == true
        {
            return Ok(());
        } else if attempt == 0 {
            progress("Asking Realtime to create its tables");
            maintenance::connect_to_realtime(project)?;
        } else {
            std::thread::sleep(Duration::from_secs(2));
        }
    }
    bail!(
        "Realtime has not created its tables, so no migration was applied. In the project's dashboard, \
         open Realtime, then Inspector, and join any channel. Then run this again"
    )
}
