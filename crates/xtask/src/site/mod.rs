//! Builds the static site.

mod bundle;
mod files;
mod fonts;
mod python;
mod shrink;

pub use files::sha256_hex;

use crate::environment::Environment;
use crate::{output_of, progress};
use anyhow::{Result, ensure};
use base64::Engine;
use bundle::{Compiled, Profile};
use duelz_client::settings::Settings;
use duelz_rules::race::picture::{GALLERY, SIDE};
use files::{Folder, files_in};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const FOLDER: &str = ".local/site";
pub const DIST: &str = "dist";

/// The service worker stores these as it installs.
const OFFLINE_PAGES: [&str; 2] = ["duel", "practice"];

struct Page {
    /// Names the binary, and the game in storage.
    game: &'static str,
    /// Below the top of the site, with its slash.
    folder: &'static str,
    title: &'static str,
    description: &'static str,
    styles: &'static [&'static str],
    faces: &'static [fonts::Face],
    /// Writes the page's JavaScript libraries, and returns a script to run before its own.
    tools: Option<fn(&Folder) -> Result<String>>,
    /// Of its WASM and JavaScript under brotli. The build fails above it.
    budget_bytes: usize,
}

const PAGES: &[Page] = &[
    Page {
        game: "duel",
        folder: "",
        title: "Duelz",
        description: "Three puzzles. Thirty seconds each. Fastest brain wins.",
        styles: &["common", "base", "home", "round", "results"],
        faces: fonts::DUELZ,
        tools: None,
        budget_bytes: 198_000,
    },
    Page {
        game: "practice",
        folder: "practice/",
        title: "Duelz",
        description: "Three puzzles. Thirty seconds each. Can you beat the time?",
        styles: &["common", "base", "round", "results", "practice"],
        faces: fonts::DUELZ,
        tools: None,
        budget_bytes: 190_000,
    },
    Page {
        game: "party",
        folder: "party/",
        title: "Puzzle Party",
        description: "Three puzzles for the whole group at once. Fastest brain wins.",
        styles: &["common", "base", "group", "lobby", "round", "results", "party"],
        faces: fonts::DUELZ,
        tools: None,
        budget_bytes: 230_000,
    },
    Page {
        game: "race",
        folder: "race/",
        title: "Puzzle Race",
        description: "Race your friends to finish a jigsaw of your own photo.",
        styles: &[
            "common",
            "base",
            "group",
            "lobby",
            "race-room",
            "race-board",
            "race-sizes",
            "race-motion",
            "race-results",
        ],
        faces: fonts::DUELZ,
        tools: None,
        budget_bytes: 260_000,
    },
    Page {
        game: "leet99",
        folder: "leet99/",
        title: "Leet 99",
        description: "A battle royale for coders: solve small Python functions, and outlast 98 rivals.",
        styles: &[
            "common",
            "leet99",
            "group",
            "leet99-room",
            "leet99-workstation",
            "leet99-match",
            "leet99-minimap",
            "leet99-after-match",
            "leet99-phone",
            "leet99-big-screen",
        ],
        faces: fonts::PLEX,
        tools: Some(python::write),
        budget_bytes: 470_000,
    },
];

/// `site_url` makes the link preview's picture absolute. It may be empty.
pub fn build(site_url: &str) -> Result<PathBuf> {
    build_into(FOLDER, Profile::Release, site_url)
}

pub fn build_for_debugging() -> Result<PathBuf> {
    build_into(".local/site-debug", Profile::Debug, "")
}

fn build_into(folder: &str, profile: Profile, site_url: &str) -> Result<PathBuf> {
    let compiled = bundle::compile(&["--bins"], profile)?;
    let games: Vec<PathBuf> = PAGES.iter().map(|page| compiled.wasm(page.game)).collect();
    assemble(Path::new(folder), &compiled, &games, site_url)?;
    Ok(folder.into())
}

pub fn build_for_tests(is_debug: bool) -> Result<()> {
    if is_debug {
        return write_config(&build_into(FOLDER, Profile::Debug, "")?, None);
    }
    write_config(&build("")?, None)?;
    let compiled = bundle::compile(&["--example", "fourth-puzzle"], Profile::Release)?;
    assemble(Path::new(".local/site-with-fourth-puzzle"), &compiled, &[compiled.wasm("examples/fourth-puzzle")], "")
}

pub fn write_dist(environment: &Environment, folder: &Path) -> Result<()> {
    let project = environment.project()?;
    let site_url = environment.get("SITE_URL").map(|url| format!("{}/", url.trim_end_matches('/'))).unwrap_or_default();
    let is_address = site_url.starts_with("http") && !site_url.contains(['"', '<', ' ']);
    ensure!(site_url.is_empty() || is_address, "SITE_URL should look like https://example.com/duelz/");
    let site = build(&site_url)?;
    let dist = Folder::recreate(folder)?;
    for file in files_in(&site)? {
        dist.write(&file.strip_prefix(&site)?.to_string_lossy(), fs::read(&file)?)?;
    }
    write_config(folder, project.as_ref())?;
    match project {
        Some(project) => println!("Wrote dist/, for the project at {}", project.url()),
        None => println!(
            "Wrote dist/. Put your project's URL and publishable key in dist/config.json before you upload it."
        ),
    }
    Ok(())
}

/// It has no compressed twin, which would go stale when a maintainer edits it.
pub fn write_config(site: &Path, project: Option<&Settings>) -> Result<()> {
    let config = serde_json::to_string_pretty(project.unwrap_or(&Settings::default()))?;
    Ok(fs::write(site.join("config.json"), config + "\n")?)
}

/// `games` holds each page's WASM. A site that was made from the same inputs is left as it is.
fn assemble(path: &Path, compiled: &Compiled, games: &[PathBuf], site_url: &str) -> Result<()> {
    let mut inputs = [files_in(Path::new("assets"))?, files_in(Path::new("src/page"))?, games.to_vec()].concat();
    inputs.extend([compiled.wasm("prerender"), "package-lock.json".into()]);
    inputs.extend([files_in(Path::new("crates/xtask/src/site"))?, files_in(Path::new(python::SOURCES))?].concat());
    let contents = inputs.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let build = files::short_hash(&[&contents.concat(), site_url.as_bytes()].concat());
    if fs::read_to_string(path.join("build.txt")).is_ok_and(|built| built == build) {
        return Ok(());
    }

    progress("Packing the site");
    let is_release = compiled.profile == Profile::Release;
    let mut site = Folder::recreate(path)?;
    site.compresses = is_release;
    let boot = script("src/page/boot.ts", &[])?;
    let boot_hash = script_hash(&boot);
    let mut offline_files = BTreeSet::new();
    for (page, wasm) in PAGES.iter().zip(games) {
        // The tests' example has generators in it, which the page that it stands in for has not.
        let has_budget = is_release && *wasm == compiled.wasm(page.game);
        let (bundle, fonts) = (bundle::bundle(wasm, compiled.profile)?, fonts::write(&site, page.faces)?);
        let glue = page.tools.map(|write| write(&site)).transpose()?.unwrap_or_default() + &bundle.glue;
        let (wasm, wasm_bytes) = site.write_asset(&format!("{}.wasm", page.game), &bundle.wasm)?;
        let (glue, glue_bytes) = site.write_asset(&format!("{}.js", page.game), glue.as_bytes())?;
        if has_budget {
            let bytes = wasm_bytes + glue_bytes + files::brotli(boot.as_bytes())?.len();
            progress(&format!("{}: {bytes} bytes of WASM and JavaScript under brotli", page.game));
            ensure!(bytes <= page.budget_bytes, "that is over its budget of {} bytes", page.budget_bytes);
        }

        let values = [
            ("title", page.title),
            ("description", page.description),
            ("game", page.game),
            ("root", if page.folder.is_empty() { "./" } else { "../" }),
            ("site_url", if site_url.is_empty() && !page.folder.is_empty() { "../" } else { site_url }),
            ("build", &build),
            ("wasm", &wasm),
            ("glue", &glue),
            ("fonts", &fonts[0]),
            ("google_fonts", &fonts::google_query(page.faces)),
            ("boot_hash", &boot_hash),
            ("boot", &boot),
            ("styles", &styles(page)?),
            ("screens", &bundle::prerender(compiled, page.game)?),
        ];
        let template = fs::read_to_string("src/page/page.html")?;
        let html = values.iter().fold(template, |html, (name, value)| html.replace(&format!("{{{{{name}}}}}"), value));
        site.write_compressed(&format!("{}index.html", page.folder), html.as_bytes())?;
        if OFFLINE_PAGES.contains(&page.game) {
            offline_files.extend([format!("./{}", page.folder), wasm, glue].into_iter().chain(fonts));
        }
    }

    // In development an offline copy would hide each rebuild.
    if is_release {
        let offline_files = Vec::from_iter(offline_files);
        let constants = [format!("--define:BUILD=\"{build}\""), format!("--define:OFFLINE_FILES={offline_files:?}")];
        site.write_compressed(
            "service-worker.js",
            script("src/page/worker/service-worker.ts", &constants)?.as_bytes(),
        )?;
    }
    write_pictures(&site)?;
    // Last, so that a build that was interrupted is made again.
    site.write("build.txt", build)
}

fn script(entry: &str, options: &[String]) -> Result<String> {
    output_of(bundle::esbuild().args([entry, "--format=iife"]).args(options))
}

/// As a content security policy names an inline script.
fn script_hash(script: &str) -> String {
    base64::engine::general_purpose::STANDARD.encode(Sha256::digest(script))
}

fn styles(page: &Page) -> Result<String> {
    let minified = |name| output_of(Command::new("esbuild").args([&format!("assets/styles/{name}.css"), "--minify"]));
    page.styles.iter().map(minified).collect()
}

fn write_pictures(site: &Folder) -> Result<()> {
    for name in ["icon.svg", "manifest.webmanifest"] {
        site.write(name, fs::read(Path::new("assets").join(name))?)?;
    }
    for (name, source, width) in [("icon-192", "icon", 192), ("icon-512", "icon", 512), ("preview", "preview", 1200)] {
        site.write(&format!("{name}.png"), files::rasterise(&fs::read(format!("assets/{source}.svg"))?, width)?)?;
    }
    // Stored rooms name these, so their paths hold no hash. Pixels are quicker to cut up than curves.
    for name in GALLERY {
        let drawing = fs::read(format!("assets/pictures/{name}.svg"))?;
        site.write(&format!("race/pictures/{name}.png"), files::rasterise(&drawing, SIDE)?)?;
        site.write_compressed(&format!("race/pictures/{name}.svg"), &drawing)?;
    }
    Ok(())
}
