//! Prepares a database as Supabase would, and applies the project's migrations to it.

use anyhow::{Context, Result, ensure};
use postgres::{Client, NoTls};
use std::fs;
use std::path::PathBuf;

pub fn connect(url: &str) -> Result<Client> {
    Ok(Client::connect(url, NoTls)?)
}

/// Adds Supabase's roles and schemas. It takes a superuser.
pub fn install_platform(superuser: &mut Client) -> Result<()> {
    superuser.batch_execute(include_str!("platform.sql")).context("could not set up Supabase's schemas")
}

pub fn migration_files() -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(crate::repository().join("supabase/migrations"))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "sql"));
    files.sort();
    Ok(files)
}

/// Applies each pending file in its own transaction, and returns how many there were.
pub fn migrate(owner: &mut Client, files: &[PathBuf]) -> Result<usize> {
    let mut applied = 0;
    for file in files {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let (version, name) = (stem.split_once('_'))
            .filter(|(version, _)| version.parse::<u64>().is_ok())
            .with_context(|| format!("{stem}.sql should be named <digits>_<topic>.sql"))?;
        let sql = fs::read_to_string(file)?;
        let mut transaction = owner.transaction()?;
        let recorded = "select statements = array[$2] from supabase_migrations.schema_migrations where version = $1";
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
