//! `./run play`: the site, and the local stack behind it. `./run stack` is the second alone.

use crate::environment::Environment;
use crate::local_stack::LocalStack;
use crate::site::Profile;
use crate::{maintenance, progress, site, watch};
use anyhow::{Result, bail};
use duelz_stack::gateway::Backend;
use duelz_stack::{RealtimeLimits, database, gateway};
use qrcodegen::{QrCode, QrCodeEcc};
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::Path;

const DATA_FOLDER: &str = ".local/stack";
/// As in assets/config.json.
const SUPABASE_START_PORT: u16 = 54321;

#[derive(clap::Args)]
pub struct Options {
    /// The port to serve on
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// Let phones on this network in, and print a QR code
    #[arg(long)]
    lan: bool,
    /// Rebuild whenever a source file is saved
    #[arg(long)]
    debug: bool,
    /// Serve the build that ships, which is small and takes minutes longer
    #[arg(long, conflicts_with = "debug")]
    release: bool,
}

pub fn play(options: &Options) -> Result<()> {
    let project = Environment::load()?.project()?;
    let host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    // Tried before the build, so that a taken port is reported at once, but not held during it:
    // a browser would connect and hang.
    let port = listen(host, options.port)?.local_addr()?.port();
    let (is_debug, is_release, config) = (options.debug, options.release, project.clone());
    let build = move || {
        let site = match (is_release, is_debug) {
            (true, _) => site::build("")?,
            (_, true) => site::build_quickly(".local/site-debug", Profile::Debug)?,
            _ => site::build_quickly(".local/site-quick", Profile::Quick)?,
        };
        site::write_config(&site, config.as_ref())?;
        Ok(site)
    };
    let site = build()?;
    let _watcher = is_debug.then(|| watch::rebuild_on_save(move || build().map(drop))).transpose()?;
    let (stack, backend) = match &project {
        Some(project) => {
            progress(&format!("Using the Supabase project at {}", project.url()));
            None
        }
        None => Some(start_stack()?),
    }
    .unzip();
    gateway::serve(listen(host, port)?, site, backend, || {
        if let Some(stack) = &stack {
            println!("Database: {}", stack.database_url());
            sweep_hourly(format!("http://127.0.0.1:{port}"), stack.secret_key.clone());
        }
        if options.lan {
            print_lan_address(port);
        }
        println!("Ready: http://127.0.0.1:{port}/");
    })
}

pub fn serve_for_dx() -> Result<()> {
    site::write_files_for_dx()?;
    let Ok(listener) = TcpListener::bind((Ipv4Addr::LOCALHOST, SUPABASE_START_PORT)) else {
        println!(
            "Ready: port {SUPABASE_START_PORT} is taken, so `dx serve` will use what is there, such as `supabase start`."
        );
        return Ok(());
    };
    let (stack, backend) = start_stack()?;
    gateway::serve(listener, "assets".into(), Some(backend), || {
        println!("Database: {}\nReady: now run `dx serve` in another terminal.", stack.database_url());
    })
}

fn start_stack() -> Result<(LocalStack, Backend)> {
    LocalStack::start(Path::new(DATA_FOLDER), &database::migration_files()?, RealtimeLimits::FREE_PLAN)
}

fn sweep_hourly(url: String, secret_key: String) {
    std::thread::spawn(move || {
        loop {
            // Its complaints reach the terminal, and the next hour tries again.
            let _ = crate::output_of(&mut maintenance::script("sweep", &url, &secret_key));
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
