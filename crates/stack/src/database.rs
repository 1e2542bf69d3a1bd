//! Prepares a database as Supabase would, and applies the project's migrations to it.

use anyhow::{Context, Result, ensure};
use postgres::{Client, NoTls};
use std::fs;
use std::path::{Path, PathBuf};

pub fn connect(url: &str) -> Result<Client> {
    Ok(Client::connect(url, NoTls)?)
}

/// How projects made before 30 May 2026 start: every new object in `public` is open to the API's roles.
pub const OPEN_DEFAULT_PRIVILEGES: &str = "
    alter default privileges in schema public grant all on tables to anon, authenticated, service_role;
    alter default privileges in schema public grant all on sequences to anon, authenticated, service_role;
    alter default privileges in schema public grant all on functions to anon, authenticated, service_role";

pub(crate) const REALTIME_SCHEMA: &str = include_str!("relay/realtime.sql");

/// Adds the roles and schemas of a project that Realtime has never connected to. It takes a superuser.
pub fn install_new_project(superuser: &mut Client) -> Result<()> {
    superuser.batch_execute(include_str!("platform.sql")).context("could not set up Supabase's schemas")
}

/// Like `install_new_project`, with Realtime's tables too.
pub fn install_platform(superuser: &mut Client) -> Result<()> {
    install_new_project(superuser)?;
    superuser.batch_execute(REALTIME_SCHEMA).context("could not set up Realtime's schema")
}

/// The `.sql` files in a folder of the repository, in the order in which they are applied.
pub fn sql_files(folder: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(crate::repository().join(folder)).with_context(|| format!("could not list {folder}"))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "sql"));
    files.sort();
    Ok(files)
}

pub fn migration_files() -> Result<Vec<PathBuf>> {
    sql_files("supabase/migrations")
}

/// The migrations of an earlier release, given the version of its last one.
pub fn migration_files_up_to(last_version: u64) -> Result<Vec<PathBuf>> {
    let mut files = migration_files()?;
    files.retain(|file| version_of(file).is_ok_and(|version| version <= last_version));
    Ok(files)
}

pub fn version_of(migration: &Path) -> Result<u64> {
    let stem = migration.file_stem().unwrap_or_default().to_string_lossy();
    let version = stem.split_once('_').and_then(|(version, _)| version.parse().ok());
    version.with_context(|| format!("{stem}.sql should be named <digits>_<topic>.sql"))
}

/// Applies each pending file in its own transaction, and returns how many there were.
pub fn migrate(owner: &mut Client, files: &[PathBuf]) -> Result<usize> {
    let mut applied = 0;
    for file in files {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let version = version_of(file)?.to_string();
        let name = stem.split_once('_').map(|(_, name)| name);
        let sql = fs::read_to_string(file)?;
        let mut transaction = owner.transaction()?;
        // The Supabase CLI records a file as separate statements, without what stands between them.
        let recorded = r"select translate(array_to_string(statements, ''), E' \r\n;', '') = translate($2, E' \r\n;', '')
                         from supabase_migrations.schema_migrations where version = $1";
        if let Some(row) = transaction.query_opt(recorded, &[&version, &sql])? {
            ensure!(
                row.get::<_, bool>(0),
                "{stem}.sql changed after it was applied. Undo the change, or delete .local/stack to start empty"
            );
            continue;
        }
        transaction.batch_execute(&sql).with_context(|| format!("{stem}.sql failed"))?;
        let record = "insert into supabase_migrations.schema_migrations values ($1, array[$2], $3)";
        transaction.execute(record, &[&version, &sql, &name])?;
        transaction.commit()?;
        applied += 1;
    }
    Ok(applied)
}
