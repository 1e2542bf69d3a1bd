//! `./run play`: the site, and the local stack behind it.

use crate::environment::Environment;
use crate::{progress, site};
use anyhow::{Result, bail};
use duelz_stack::gateway::{self, Backend};
use duelz_stack::lite::Lite;
use duelz_stack::postgres_server::{PostgresServer, SUPERUSER};
use duelz_stack::{PUBLISHABLE_KEY, database};
use qrcodegen::{QrCode, QrCodeEcc};
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::Path;

#[derive(clap::Args)]
pub struct Options {
    /// The port to serve on
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Let phones on this network in, and print a QR code
    #[arg(long)]
    lan: bool,
}

/// The fields stop in this order.
struct LocalStack {
    lite: Lite,
    postgres: PostgresServer,
}

impl LocalStack {
    fn start(folder: &Path) -> Result<Self> {
        progress("Starting PostgreSQL");
        let folder = std::path::absolute(folder)?;
        let postgres = PostgresServer::start(&folder, &[])?;
        let superuser_url = postgres.url(SUPERUSER, "postgres");
        database::install_platform(&mut database::connect(&superuser_url)?)?;
        let mut owner = database::connect(&postgres.url("postgres", "postgres"))?;
        let applied = database::migrate(&mut owner, &database::migration_files()?)?;
        if applied > 0 {
            progress(&format!("Applied {applied} migrations"));
        }
        progress("Starting Supabase Lite");
        Ok(Self { lite: Lite::start(&folder, &superuser_url)?, postgres })
    }

    fn backend(&self) -> Backend {
        Backend { database_url: self.postgres.url(SUPERUSER, "postgres"), lite_port: self.lite.port }
    }
}

pub fn play(options: &Options) -> Result<()> {
    let project = Environment::load()?.project()?;
    let host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    // Tried before the build, so that a taken port is reported at once, but not held during it:
    // a browser would connect and hang.
    let port = listen(host, options.port)?.local_addr()?.port();
    let site = site::build("")?;
    site::write_config(&site, project.as_ref())?;
    let stack = match &project {
        Some(project) => {
            progress(&format!("Using the Supabase project at {}", project.url()));
            None
        }
        None => Some(LocalStack::start(Path::new(".local/stack"))?),
    };
    gateway::serve(listen(host, port)?, site, stack.as_ref().map(LocalStack::backend), || {
        if let Some(stack) = &stack {
            println!("Database: {}", stack.postgres.url("postgres", "postgres"));
            sweep_hourly(format!("http://127.0.0.1:{port}"), stack.lite.secret_key.clone());
        }
        if options.lan {
            print_lan_address(port);
        }
        println!("Ready: http://127.0.0.1:{port}/");
    })
}

/// Prints one line of JSON when ready, and stops when standard input closes.
pub fn test_stack(folder: &Path, port: u16) -> Result<()> {
    std::thread::spawn(|| {
        let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
        std::process::exit(0);
    });
    let stack = LocalStack::start(folder)?;
    let listener = listen(Ipv4Addr::LOCALHOST, port)?;
    let url = format!("http://{}", listener.local_addr()?);
    let database = stack.postgres.url("postgres", "postgres");
    gateway::serve(listener, site::FOLDER.into(), Some(stack.backend()), || {
        println!(
            "{}",
            serde_json::json!({ "url": url, "key": PUBLISHABLE_KEY, "secretKey": stack.lite.secret_key, "database": database })
        );
    })
}

fn sweep_hourly(url: String, secret_key: String) {
    std::thread::spawn(move || {
        loop {
            // Its complaints reach the terminal, and the next hour tries again.
            let _ = crate::output_of(&mut crate::sweep_command(&url, &secret_key));
            std::thread::sleep(std::time::Duration::from_secs(3_600));
        }
    });
}

fn listen(host: Ipv4Addr, port: u16) -> Result<TcpListener> {
    match TcpListener::bind((host, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            let other = port.checked_add(1).unwrap_or(8080);
            bail!("port {port} is taken. Stop what is using it, or choose another: ./run play --port {other}")
        }
        Err(error) => bail!("could not listen on port {port} ({error}). Choose another: ./run play --port 8080"),
        Ok(listener) => Ok(listener),
    }
}

fn print_lan_address(port: u16) {
    let mut addresses: Vec<Ipv4Addr> = (if_addrs::get_if_addrs().unwrap_or_default().iter())
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
            _ => None,
        })
        .collect();
    // Home routers use 192.168 and 10; Docker and VPNs tend to use the rest.
    addresses.sort_by_key(|address| (address.octets()[0] != 192, address.octets()[0] != 10));
    let Some(likeliest) = addresses.first() else {
        return println!("No network address found. Connect this computer to the phones' Wi-Fi, then run this again.");
    };
    if let Ok(qr) = QrCode::encode_text(&format!("http://{likeliest}:{port}/"), QrCodeEcc::Low) {
        for y in (-2..qr.size() + 2).step_by(2) {
            let cell =
                |x| [' ', '▀', '▄', '█'][usize::from(qr.get_module(x, y)) + 2 * usize::from(qr.get_module(x, y + 1))];
            println!("\x1b[30;107m{}\x1b[0m", (-2..qr.size() + 2).map(cell).collect::<String>());
        }
    }
    for address in addresses {
        println!("Phones: http://{address}:{port}/");
    }
    println!("Use that address on this computer too, so that its invite links work on phones.");
}
