//! A maintainer's checks and jobs. They are scripts that use the official client, so they work
//! whatever our own client does.

use crate::environment::Environment;
use anyhow::{Context, Result, anyhow, ensure};
use duelz_client::settings::{Settings, project_url};
use std::process::Command;

pub fn doctor(project: &Settings) -> Result<()> {
    let status = Command::new("node").args(["scripts/doctor.ts", project.url(), project.key()]).status()?;
    ensure!(status.success(), "the project is not ready");
    Ok(())
}

/// Joins a channel and leaves again. Whether the join worked does not matter.
pub fn connect_to_realtime(project: &Settings) -> Result<()> {
    crate::output_of(Command::new("node").args(["scripts/connect-to-realtime.ts", project.url(), project.key()]))
        .map(drop)
}

pub fn sweep(environment: &Environment) -> Result<()> {
    let settings = environment.get("SUPABASE_URL").zip(environment.get("SUPABASE_SECRET_KEY"));
    let (url, secret_key) =
        settings.context("set SUPABASE_URL and SUPABASE_SECRET_KEY, in the environment or in .env")?;
    let url = project_url(url).map_err(|error| anyhow!(error.cause()))?;
    ensure!(sweep_command(&url, secret_key).status()?.success(), "the sweep did not finish");
    Ok(())
}

/// The key goes in the environment, because other users of the machine can read a command's arguments.
pub fn sweep_command(url: &str, secret_key: &str) -> Command {
    let mut command = Command::new("node");
    command.args(["scripts/sweep.ts", url]).env("SUPABASE_SECRET_KEY", secret_key);
    command
}
