//! Child processes that never outlive the program that started them.

use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const START_TIMEOUT: Duration = Duration::from_secs(90);

/// Runs "$@" and signals it when standard input closes, which happens however the parent ends.
const WATCHDOG: &str = r#"
signal=$1; shift
exec 3<&0
"$@" & server=$!
{ read -r _ <&3; kill -s "$signal" "$server"; } & watcher=$!
wait "$server"
kill "$watcher" 2>/dev/null
"#;

pub struct Server {
    name: &'static str,
    child: Child,
    log: PathBuf,
}

impl Server {
    /// The returned command takes the server's program and arguments.
    pub fn command(stop_signal: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", WATCHDOG, "watchdog", stop_signal].map(OsStr::new));
        command
    }

    pub fn spawn(name: &'static str, command: &mut Command, log: &Path) -> Result<Self> {
        let output = File::create(log).with_context(|| format!("could not write {}", log.display()))?;
        // In a group of its own it misses the terminal's Ctrl-C, so servers stop in our order.
        command.stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(output).process_group(0);
        let child = command.spawn().with_context(|| format!("could not start {name}"))?;
        Ok(Self { name, child, log: log.to_owned() })
    }

    pub fn wait_until(&mut self, mut is_ready: impl FnMut() -> bool) -> Result<()> {
        let started = Instant::now();
        while !is_ready() {
            if self.child.try_wait()?.is_some() || started.elapsed() > START_TIMEOUT {
                let log = fs::read_to_string(&self.log).unwrap_or_default();
                bail!("{} did not start. {} says:\n{log}", self.name, self.log.display());
            }
            std::thread::sleep(Duration::from_millis(40));
        }
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // Waiting closes standard input first, which wakes the watchdog.
        let _ = self.child.wait();
    }
}

/// The server binds it a moment later. Meanwhile the system may give any port of its own range to a connection,
/// so this one is from below that range.
pub fn free_port() -> Result<u16> {
    loop {
        let port = 15_000 + (getrandom::u32()? % 17_000) as u16;
        match TcpListener::bind(("127.0.0.1", port)) {
            Err(error) if error.kind() == std::io::ErrorKind::AddrInUse => {}
            bound => return Ok(bound?.local_addr()?.port()),
        }
    }
}
