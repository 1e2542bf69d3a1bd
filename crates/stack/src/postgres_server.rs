//! A private PostgreSQL server on loopback, with its data in one folder.

use crate::process::{Server, free_port};
use anyhow::{Context, Result, bail, ensure};
use nix::unistd::{Uid, User};
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

/// As on Supabase, the superuser is not `postgres`, the role that runs migrations.
pub const SUPERUSER: &str = "supabase_admin";

pub struct PostgresServer {
    port: u16,
    _server: Server,
    _lock: File,
}

impl PostgresServer {
    /// Makes the data folder on first use. `settings` are `name=value` pairs.
    pub fn start(folder: &Path, settings: &[&str]) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        if lock.try_lock().is_err() {
            bail!("another local stack is using {}. Stop it with Ctrl-C, then run this again", folder.display());
        }
        let data = folder.join("postgres");
        let runner = unprivileged_runner(&data)?;
        if !data.join("PG_VERSION").exists() {
            let initdb = Command::new("env")
                .args(&runner)
                .args(["initdb", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync", "-U", SUPERUSER])
                // Hosted projects sort and fold text this way. An older folder keeps the C locale that it was made with.
                .args(["--locale-provider=icu", "--icu-locale=en-US"])
                .arg(&data)
                .output()?;
            ensure!(initdb.status.success(), "initdb failed:\n{}", String::from_utf8_lossy(&initdb.stderr));
        }

        let port = free_port()?;
        let mut command = Server::command("INT");
        command.args(&runner).args(["postgres", "-h", "127.0.0.1", "-k", "", "-p", &port.to_string(), "-D"]);
        command.arg(&data).args(settings.iter().flat_map(|setting| ["-c", setting])).env("LC_ALL", "C");
        let mut server = Server::spawn("PostgreSQL", &mut command, &folder.join("postgres.log"))?;
        server.wait_until(|| crate::database::connect(&url(port, SUPERUSER, "postgres")).is_ok())?;
        Ok(Self { port, _server: server, _lock: lock })
    }

    pub fn url(&self, role: &str, database: &str) -> String {
        url(self.port, role, database)
    }
}

fn url(port: u16, role: &str, database: &str) -> String {
    format!("postgresql://{role}@127.0.0.1:{port}/{database}")
}

/// PostgreSQL refuses to run as root. This gives the words to put before its commands.
fn unprivileged_runner(data: &Path) -> Result<Vec<String>> {
    if !Uid::effective().is_root() {
        return Ok(Vec::new());
    }
    let works = |runner: &str| {
        let mut probe = Command::new("env");
        probe.args(runner.split(' ')).args(["postgres", "--version"]).stdout(Stdio::null()).stderr(Stdio::null());
        probe.status().is_ok_and(|status| status.success())
    };
    // A user namespace also works below a home folder that other users can't enter.
    let mut runner = "unshare -U --map-user=1000 --map-group=1000".to_owned();
    if !works(&runner) {
        let nobody = User::from_name("nobody")?.context("PostgreSQL can't run as root. Run this as another user")?;
        runner = format!("setpriv --reuid={} --regid={} --clear-groups", nobody.uid, nobody.gid);
        ensure!(works(&runner), "PostgreSQL can't run as root, or as nobody in this folder. Run this as another user");
        fs::create_dir_all(data)?;
        std::os::unix::fs::chown(data, Some(nobody.uid.as_raw()), Some(nobody.gid.as_raw()))?;
    }
    Ok(runner.split(' ').map(str::to_owned).collect())
}
