//! The tasks behind `./run`, which first puts the tools that they need on the PATH.

mod database_url;
mod deploy;
mod environment;
mod generate;
mod local_stack;
mod maintenance;
mod play;
mod site;
mod supabase_cli;
mod watch;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use environment::Environment;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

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
    /// Prepare for `dx serve`, and run the local stack where `supabase start` would be
    Stack,
    /// Write the deployable site to dist/
    Build,
    /// Bring a Supabase project up to date, check it, and write the site to dist/
    Deploy(deploy::Options),
    /// Check a Supabase project and say what to fix
    Doctor,
    /// Delete the pictures of rooms that have been idle for a day
    Sweep,
    /// Print live rooms, games a day, stored bytes and each limit's headroom
    Status,
    /// Close a room and delete its picture
    Takedown {
        /// A room's code or link, or a picture's URL
        target: String,
        /// Close every room that matches, without asking
        #[arg(long)]
        yes: bool,
    },
    /// Write the migrations for supabase/schemas, the deck and the problems
    Generate(generate::Options),
    /// Build the site, and its variant with a fourth puzzle, for the browser tests
    #[command(hide = true)]
    TestSites {
        /// Build the site alone, quickly, without its offline copy
        #[arg(long)]
        debug: bool,
    },
    /// Run a local stack for tests, on a free port
    #[command(hide = true)]
    TestStack(local_stack::TestOptions),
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
        Task::Stack => play::serve_for_dx(),
        Task::Build => site::write_dist(&Environment::load()?, site::DIST.as_ref()),
        Task::Deploy(options) => deploy::deploy(&options, &Environment::load()?),
        Task::Doctor => maintenance::doctor(&Environment::load()?.required_project()?),
        Task::Sweep => maintenance::run_with_secret_key(&Environment::load()?, "sweep", &[]),
        Task::Status => maintenance::run_with_secret_key(&Environment::load()?, "status", &[]),
        Task::Takedown { target, yes } => maintenance::take_down(&Environment::load()?, &target, yes),
        Task::Generate(options) => generate::generate(&options),
        Task::TestSites { debug } => site::build_for_tests(debug),
        Task::TestStack(options) => local_stack::serve_for_test(&options),
    }
}

fn progress(step: &str) {
    eprintln!("\x1b[33m▸\x1b[0m {step}");
}

/// Announces a step that may take a while, and then says how long it took.
fn timed<T>(step: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    progress(step);
    let started = Instant::now();
    let result = work()?;
    eprintln!("  {step} took {:.1} s", started.elapsed().as_secs_f32());
    Ok(result)
}

/// Runs a tool to its end and returns what it printed. Its complaints go to the terminal.
fn output_of(command: &mut Command) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("could not run {name}"))?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}
