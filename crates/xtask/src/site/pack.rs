//! Puts a site's folder together from its compiled programs.

use super::bundle::{self, Bundle, Profile};
use super::files::{Folder, files_in, short_hash};
use super::languages::Languages;
use super::pages::Page;
use super::scripts::{script, script_hash, styles};
use super::{fonts, pictures, python, text_pages};
use crate::{output_of, timed};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const FILES_FOR_DX: &str = "assets/generated";
/// They go into the site as they are.
const HOST_FILES: &str = "assets/site";
const COMPRESS: &str = "scripts/compress.ts";
/// The service worker stores these as it installs.
const OFFLINE_PAGES: [&str; 2] = ["duel", "practice"];

pub struct Plan<'a> {
    /// Each with its WASM.
    pub pages: Vec<(&'a Page, PathBuf)>,
    /// The WASM that prints the first screens.
    pub prerender: PathBuf,
    pub profile: Profile,
    pub site_url: &'a str,
}

/// What all the pages of a site share.
struct Shared<'a> {
    site: Folder,
    build: &'a str,
    site_url: &'a str,
    boot: String,
    first_screens: String,
    languages: Languages,
}

/// A site that was made from the same inputs is left as it is.
pub fn pack(path: &Path, plan: &Plan) -> Result<()> {
    let build = hash_inputs(plan)?;
    if fs::read_to_string(path.join("build.txt")).is_ok_and(|built| built == build) {
        return Ok(());
    }
    timed("Packing the site", || write_site(path, plan, &build))
}

fn programs<'a>(plan: &'a Plan) -> BTreeSet<&'a Path> {
    plan.pages.iter().map(|(_, wasm)| wasm.as_path()).chain([plan.prerender.as_path()]).collect()
}

fn hash_inputs(plan: &Plan) -> Result<String> {
    let mut files: Vec<PathBuf> = vec!["package-lock.json".into(), COMPRESS.into()];
    files.extend(programs(plan).into_iter().map(Path::to_owned));
    for folder in ["assets", "src/page", "crates/xtask/src/site", python::SOURCES] {
        files.extend(files_in(Path::new(folder))?.into_iter().filter(|file| !file.starts_with(FILES_FOR_DX)));
    }
    let mut contents = format!("{:?} {}", plan.profile, plan.site_url).into_bytes();
    for file in files {
        contents.extend(fs::read(file)?);
    }
    Ok(short_hash(&contents))
}

fn write_site(path: &Path, plan: &Plan, build: &str) -> Result<()> {
    let bundles: BTreeMap<&Path, Bundle> = std::thread::scope(|scope| {
        let start = |wasm| {
            // A program that only prints the first screens is not worth optimising.
            let is_page = plan.pages.iter().any(|(_, page_wasm)| page_wasm == wasm);
            let profile = if is_page { plan.profile } else { Profile::Quick };
            (wasm, scope.spawn(move || bundle::bundle(wasm, profile)))
        };
        let threads: Vec<(&Path, _)> = programs(plan).into_iter().map(start).collect();
        threads
            .into_iter()
            .map(|(wasm, thread)| Ok((wasm, thread.join().expect("bundling panicked")?)))
            .collect::<Result<_>>()
    })?;
    let (site, languages) = (Folder::recreate(path)?, Languages::read()?);
    let shared = Shared {
        first_screens: bundles[plan.prerender.as_path()].run_in_node(&languages)?,
        site,
        languages,
        build,
        site_url: plan.site_url,
        boot: script("src/page/boot.ts", &[])?,
    };

    let (mut offline_files, mut offline_catalogues) = (BTreeSet::new(), BTreeMap::<String, Vec<String>>::new());
    for (page, wasm) in &plan.pages {
        let bundle = &bundles[wasm.as_path()];
        let own_wasm = (plan.profile == Profile::Shipped).then_some(bundle.wasm.as_slice());
        let catalogues = shared.languages.write_catalogues(&shared.site, page.game, own_wasm)?;
        let files = write_page(page, bundle, &catalogues, &shared)?;
        if OFFLINE_PAGES.contains(&page.game) {
            offline_files.extend(files);
            catalogues.into_iter().for_each(|(tag, path)| offline_catalogues.entry(tag).or_default().push(path));
        }
    }
    // An offline copy would hide each rebuild.
    if plan.profile != Profile::Debug {
        let offline_files = serde_json::to_string(&offline_files)?;
        let constants = [
            format!("--define:BUILD=\"{build}\""),
            format!("--define:OFFLINE_FILES={offline_files}"),
            format!("--define:CATALOGUES={}", serde_json::to_string(&offline_catalogues)?),
        ];
        shared.site.write("service-worker.js", script("src/page/worker/service-worker.ts", &constants)?)?;
    }
    for file in files_in(Path::new(HOST_FILES))? {
        shared.site.write(&file.strip_prefix(HOST_FILES)?.to_string_lossy(), fs::read(&file)?)?;
    }
    text_pages::write(&shared.languages, &shared.site)?;
    pictures::write_icons(&shared.site)?;
    pictures::write_gallery(&shared.site)?;
    if plan.profile == Profile::Shipped {
        output_of(Command::new("node").arg(COMPRESS).arg(path))?;
    }
    // Last, so that a build that was interrupted is made again.
    shared.site.write("build.txt", build)
}

/// Returns the paths of all that the page needs to open offline.
fn write_page(
    page: &Page,
    bundle: &Bundle,
    catalogues: &BTreeMap<String, String>,
    shared: &Shared,
) -> Result<Vec<String>> {
    let Shared { site, build, site_url, boot, first_screens, languages } = shared;
    let tools = match page.tools {
        Some(write_tools) => write_tools(site)?,
        None => String::new(),
    };
    let wasm = site.write_asset(&format!("{}.wasm", bundle.name), &bundle.wasm)?;
    let glue = site.write_asset(&format!("{}.js", page.game), (tools + &bundle.glue).as_bytes())?;
    let fonts = fonts::write(site, page.faces)?;
    let screens: String = first_screens.lines().filter_map(|line| line.strip_prefix(page.game)).collect();

    let mut html = fs::read_to_string("src/page/page.html")?;
    for (name, value) in [
        ("title", page.title),
        ("description", page.description),
        ("game", page.game),
        ("root", if page.folder.is_empty() { "./" } else { "../" }),
        ("site_url", if site_url.is_empty() && !page.folder.is_empty() { "../" } else { site_url }),
        ("build", build),
        ("wasm", &wasm),
        ("glue", &glue),
        ("fonts", &fonts[0]),
        ("google_fonts", &fonts::google_query(page.faces)),
        ("boot_hash", &script_hash(boot)),
        ("boot", boot),
        ("styles", &styles(page.game)?),
        ("languages", &languages.for_page(page.game, catalogues)),
        ("failures", &languages.failures()),
        ("screens", &screens),
    ] {
        html = html.replace(&format!("{{{{{name}}}}}"), value);
    }
    site.write(&format!("{}index.html", page.folder), html)?;
    Ok([vec![format!("./{}", page.folder), wasm, glue], fonts].concat())
}
