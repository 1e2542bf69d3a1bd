//! Supabase Lite, which answers REST calls from the database and keeps Storage on the local disk.

use crate::process::{Server, free_port};
use anyhow::Result;
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};

pub struct Lite {
    pub port: u16,
    /// New on each start, since phones on the network can reach the gateway.
    pub secret_key: String,
    folder: PathBuf,
    server: Option<Server>,
}

impl Lite {
    pub fn start(folder: &Path, database_url: &str) -> Result<Self> {
        let port = free_port()?;
        let project = folder.join("lite");
        fs::create_dir_all(project.join("supabase"))?;
        let (key, secret_key) = (crate::PUBLISHABLE_KEY, format!("sb_secret_{}", random_hex()?));
        let jwt_secret = random_hex()?;
        // Lite ignores a role's own settings, so its connections get the timeout that `anon` has on Supabase.
        let config = format!(
            "[api]\nport = {port}\n\n[db]\ndriver = \"postgres\"\nurl = \"{database_url}?statement_timeout=3s\"\n\n\
             [auth]\nenabled = true\npublishable_key = \"{key}\"\nsecret_key = \"{secret_key}\"\n\
             jwt_secret = \"{jwt_secret}\"\n\n[storage]\nenabled = true\n"
        );
        fs::write(project.join("supabase/config.toml"), config)?;
        let mut lite = Self { port, secret_key, folder: folder.to_owned(), server: None };
        lite.restart()?;
        Ok(lite)
    }

    /// Lite lists the database's functions only when it starts.
    pub fn restart(&mut self) -> Result<()> {
        self.server = None;
        let project = self.folder.join("lite");
        // After SIGTERM, Lite can wait for ever on a call whose caller has gone. It holds no data of its own.
        let mut command = Server::command("KILL");
        command.arg("node").arg(crate::repository().join("node_modules/@supabase/lite/dist/cli/index.js"));
        command.args(["--no-telemetry", "start", "--no-admin", "--host", "127.0.0.1"]);
        command.current_dir(&project).env("DO_NOT_TRACK", "1").env("EXPERIMENTAL_STORAGE", "1");
        // It would write a folder of its own into the user's home.
        command.env("HOME", std::path::absolute(&project)?);
        let mut server = Server::spawn("Supabase Lite", &mut command, &self.folder.join("lite.log"))?;
        server.wait_until(|| self.answers_a_call().unwrap_or(false))?;
        self.server = Some(server);
        Ok(())
    }

    /// Lite grants its roles' privileges during its first call to the database, and two such calls at once
    /// collide. So it is ready only once it has answered one. This one works before any migration.
    fn answers_a_call(&self) -> std::io::Result<bool> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port))?;
        let key = crate::PUBLISHABLE_KEY;
        let headers = format!("host: localhost\r\napikey: {key}\r\nauthorization: Bearer {key}\r\n");
        write!(stream, "GET /storage/v1/bucket HTTP/1.0\r\n{headers}\r\n")?;
        let mut reply = String::new();
        stream.read_to_string(&mut reply)?;
        Ok(reply.split(' ').nth(1) == Some("200"))
    }
}

fn random_hex() -> Result<String> {
    Ok(format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?))
}
