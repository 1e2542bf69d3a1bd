//! Builds the static site.

mod bundle;
mod files;
mod fonts;
mod languages;
mod pack;
mod pages;
mod pictures;
mod python;
mod scripts;
mod text_pages;

pub use bundle::Profile;
pub use files::sha256_hex;
pub use languages::in_english;

use crate::environment::Environment;
use anyhow::{Result, ensure};
use duelz_client::settings::Settings;
use files::{Folder, files_in};
use pack::{Plan, pack};
use pages::PAGES;
use std::fs;
use std::path::{Path, PathBuf};

pub const FOLDER: &str = ".local/site";
pub const DIST: &str = "dist";

/// The site that ships. `site_url` makes the link preview's picture absolute, and may be empty.
pub fn build(site_url: &str) -> Result<PathBuf> {
    let mut targets = vec!["--bin", "prerender"];
    targets.extend(PAGES.iter().flat_map(|page| ["--bin", page.game]));
    let compiled = bundle::compile(&targets, Profile::Shipped)?;
    let pages = PAGES.iter().map(|page| (page, compiled.wasm(page.game))).collect();
    let plan = Plan { pages, prerender: compiled.wasm("prerender"), profile: Profile::Shipped, site_url };
    pack(Path::new(FOLDER), &plan)?;
    Ok(FOLDER.into())
}

/// Every page shares one program, which is neither optimised nor compressed.
pub fn build_quickly(folder: &str, profile: Profile) -> Result<PathBuf> {
    let wasm = bundle::compile(&["--bin", "duelz"], profile)?.wasm("duelz");
    let pages = PAGES.iter().map(|page| (page, wasm.clone())).collect();
    pack(Path::new(folder), &Plan { pages, prerender: wasm, profile, site_url: "" })?;
    Ok(folder.into())
}

pub fn build_for_tests(is_debug: bool) -> Result<()> {
    let site = if is_debug { build_quickly(FOLDER, Profile::Debug)? } else { build("")? };
    write_config(&site, None)?;

    let compiled = bundle::compile(&["--bin", "prerender", "--example", "fourth-puzzle"], Profile::Quick)?;
    let pages = vec![(&PAGES[0], compiled.wasm("examples/fourth-puzzle"))];
    let plan = Plan { pages, prerender: compiled.wasm("prerender"), profile: Profile::Debug, site_url: "" };
    pack(Path::new(".local/site-with-fourth-puzzle"), &plan)
}

/// What `dx serve` can't make for itself. src/development.rs loads it.
pub fn write_files_for_dx() -> Result<()> {
    let folder = Folder::recreate(Path::new(pack::FILES_FOR_DX))?;
    pictures::write_gallery(&folder)?;
    let names = format!("--define:LANGUAGES={}", languages::Languages::read()?.names());
    folder.write("page.js", python::write(&folder)? + &scripts::script("src/page/dx.ts", &[names])?)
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
