//! The tasks behind `./run`, which first puts the tools that they need on the PATH.

mod environment;
mod generate;
mod play;
mod site;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

#[derive(Parser)]
#[command(bin_name = "./run")]
struct Arguments {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Build and serve the site, with the local stack unless a Supabase project is set
    Play(play::Options),
    /// Write the deployable site to dist/
    Build,
    /// Check a Supabase project and say what to fix
    Doctor,
    /// Delete the pictures of rooms that have been idle for a day
    Sweep,
    /// Write the migrations for the deck and the problems
    Generate(generate::Options),
    /// Build the site, and its variant with a fourth puzzle, for the browser tests
    #[command(hide = true)]
    TestSites,
    /// Run a local stack for tests, on a free port
    #[command(hide = true)]
    TestStack {
        folder: PathBuf,
        #[arg(long, default_value_t = 0)]
        port: u16,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse().task) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    std::env::set_current_dir(duelz_stack::repository())?;
    match task {
        Task::Play(options) => play::play(&options),
        Task::Build => site::write_dist(&environment::Environment::load()?),
        Task::Doctor => doctor(),
        Task::Sweep => sweep(),
        Task::Generate(options) => generate::generate(&options),
        Task::TestSites => site::build_for_tests(),
        Task::TestStack { folder, port } => play::test_stack(&folder, port),
    }
}

/// The checks use the official client, so they hold whatever our own client does.
fn doctor() -> Result<()> {
    let project = environment::Environment::load()?.project()?;
    let project = project.context("set SUPABASE_URL and SUPABASE_PUBLISHABLE_KEY, in the environment or in .env")?;
    let status = Command::new("node").args(["scripts/doctor.ts", project.url(), project.key()]).status()?;
    ensure!(status.success(), "the project is not ready");
    Ok(())
}

fn sweep() -> Result<()> {
    let environment = environment::Environment::load()?;
    let settings = environment.get("SUPABASE_URL").zip(environment.get("SUPABASE_SECRET_KEY"));
    let (url, secret_key) =
        settings.context("set SUPABASE_URL and SUPABASE_SECRET_KEY, in the environment or in .env")?;
    let url = duelz_client::settings::project_url(url).map_err(|error| anyhow::anyhow!(error.cause()))?;
    ensure!(sweep_command(&url, secret_key).status()?.success(), "the sweep did not finish");
    Ok(())
}

/// The key is no argument, which other users of the machine could read.
fn sweep_command(url: &str, secret_key: &str) -> Command {
    let mut command = Command::new("node");
    command.args(["scripts/sweep.ts", url]).env("SUPABASE_SECRET_KEY", secret_key);
    command
}

fn progress(step: &str) {
    eprintln!("\x1b[33m▸\x1b[0m {step}");
}

/// Runs a tool to its end and returns what it printed. Its complaints go to the terminal.
fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("could not run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}
