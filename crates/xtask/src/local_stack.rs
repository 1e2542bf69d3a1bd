//! Starts the servers of the local stack, for `./run play` and for tests.

use crate::{progress, site};
use anyhow::Result;
use duelz_stack::gateway::{self, Backend};
use duelz_stack::lite::Lite;
use duelz_stack::postgres_server::{PostgresServer, SUPERUSER};
use duelz_stack::{PUBLISHABLE_KEY, RealtimeLimits, database};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The database stops when this is dropped.
pub struct LocalStack {
    postgres: PostgresServer,
    pub secret_key: String,
}

impl LocalStack {
    /// Also returns what the gateway serves. With no `migrations` it is like a project that was just created.
    pub fn start(folder: &Path, migrations: &[PathBuf], realtime_limits: RealtimeLimits) -> Result<(Self, Backend)> {
        progress("Starting PostgreSQL");
        let folder = std::path::absolute(folder)?;
        let postgres = PostgresServer::start(&folder, &[])?;
        let database_url = postgres.url(SUPERUSER, "postgres");
        let install = if migrations.is_empty() { database::install_new_project } else { database::install_platform };
        install(&mut database::connect(&database_url)?)?;
        let applied = database::migrate(&mut database::connect(&postgres.url("postgres", "postgres"))?, migrations)?;
        if applied > 0 {
            progress(&format!("Migrations applied: {applied}"));
        }
        progress("Starting Supabase Lite");
        let lite = Lite::start(&folder, &database_url)?;
        Ok((Self { postgres, secret_key: lite.secret_key.clone() }, Backend { database_url, lite, realtime_limits }))
    }

    pub fn database_url(&self) -> String {
        self.postgres.url("postgres", "postgres")
    }
}

#[derive(clap::Args)]
pub struct TestOptions {
    folder: PathBuf,
    #[arg(long, default_value_t = 0)]
    port: u16,
    /// The version of the last migration to apply
    #[arg(long, default_value_t = u64::MAX)]
    migrations_up_to: u64,
    /// How long after the first join broadcasts begin to flow
    #[arg(long)]
    warm_up_seconds: Option<u64>,
    #[arg(long, default_value_t = RealtimeLimits::FREE_PLAN.messages_a_minute)]
    messages_a_minute: usize,
}

/// Prints one line of JSON when ready, and stops when standard input closes.
pub fn serve_for_test(options: &TestOptions) -> Result<()> {
    std::thread::spawn(|| {
        let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
        std::process::exit(0);
    });
    let limits = RealtimeLimits {
        warm_up: options.warm_up_seconds.map_or(RealtimeLimits::FREE_PLAN.warm_up, Duration::from_secs),
        messages_a_minute: options.messages_a_minute,
    };
    let migrations = database::migration_files_up_to(options.migrations_up_to)?;
    let (stack, backend) = LocalStack::start(&options.folder, &migrations, limits)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))?;
    let settings = serde_json::json!({
        "url": format!("http://{}", listener.local_addr()?),
        "key": PUBLISHABLE_KEY,
        "secretKey": stack.secret_key,
        "database": stack.database_url(),
    });
    gateway::serve(listener, site::FOLDER.into(), Some(backend), || println!("{settings}"))
}
