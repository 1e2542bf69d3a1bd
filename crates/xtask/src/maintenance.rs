//! A maintainer's checks and jobs. They are scripts that use the official client, so they work
//! whatever our own client does.

use crate::environment::Environment;
use crate::site::in_english;
use anyhow::{Context, Result, anyhow, ensure};
use duelz_client::settings::{Settings, project_url};
use duelz_rules::code::RoomCode;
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

/// `target` is a room's code or link, or a picture's URL.
pub fn take_down(environment: &Environment, target: &str, is_agreed: bool) -> Result<()> {
    let code = RoomCode::parse(target).ok();
    ensure!(code.is_some() || target.contains(".jpg"), "give a room's code or link, or a picture's URL");
    let mut arguments = vec![code.as_ref().map_or(target, RoomCode::as_str)];
    arguments.extend(is_agreed.then_some("--yes"));
    run_with_secret_key(environment, "takedown", &arguments)
}

/// Runs `scripts/<name>.ts`.
pub fn run_with_secret_key(environment: &Environment, name: &str, arguments: &[&str]) -> Result<()> {
    let settings = environment.get("SUPABASE_URL").zip(environment.get("SUPABASE_SECRET_KEY"));
    let (url, secret_key) =
        settings.context("set SUPABASE_URL and SUPABASE_SECRET_KEY, in the environment or in .env")?;
    let url = project_url(url).map_err(|error| anyhow!(in_english("config", error.into())))?;
    ensure!(script(name, &url, secret_key).args(arguments).status()?.success(), "the {name} did not finish");
    Ok(())
}

/// The key goes in the environment, because other users of the machine can read a command's arguments.
pub fn script(name: &str, url: &str, secret_key: &str) -> Command {
    let mut command = Command::new("node");
    command.args([&format!("scripts/{name}.ts"), url]).env("SUPABASE_SECRET_KEY", secret_key);
    command
}
