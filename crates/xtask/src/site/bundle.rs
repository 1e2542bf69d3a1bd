//! From Rust to a page's WASM and the JavaScript that loads it.

use super::files::Folder;
use super::languages::Languages;
use super::scripts::script;
use crate::{output_of, timed};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const SCRATCH: &str = ".local/bindgen";
/// What rustc uses by default. Safari has had them all since version 15.
const WASM_FEATURES: [&str; 6] =
    ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext"];

const WASM_OPT: [&str; 6] = [
    "-Oz",
    "--strip-debug",
    // The lowest addresses are the far end of Rust's stack.
    "--low-memory-unused",
    "--zero-filled-memory",
    // Like functions compress better side by side, and large ones better on their own.
    "--reorder-functions-by-name",
    "--one-caller-inline-max-function-size=60",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    /// As small as it can be, and slow to build.
    Shipped,
    /// Quick to build and large, with panic messages.
    Quick,
    /// The same with function names, and with no offline copy.
    Debug,
}

pub struct Compiled {
    folder: PathBuf,
}

impl Compiled {
    pub fn wasm(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.wasm"))
    }
}

pub fn compile(targets: &[&str], profile: Profile) -> Result<Compiled> {
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--locked", "--package", "duelz", "--features", "prerender", "--target", TARGET]);
    if profile == Profile::Shipped {
        // Rebuilding the standard library without panic messages and backtraces takes 29 KB off a page.
        // The flags are unstable, which is safe only because set-up pins one compiler release.
        cargo.args(["--release", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"]);
        cargo.env("RUSTC_BOOTSTRAP", "1");
        cargo.env("RUSTFLAGS", "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none");
    }
    timed("Compiling the app", || output_of(cargo.args(targets)))?;
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from);
    Ok(Compiled { folder: target.join(TARGET).join(if profile == Profile::Shipped { "release" } else { "debug" }) })
}

pub struct Bundle {
    pub name: String,
    pub wasm: Vec<u8>,
    pub glue: String,
    /// Holds `app.js` and `app_bg.wasm`, until this is dropped.
    folder: String,
}

pub fn bundle(wasm: &Path, profile: Profile) -> Result<Bundle> {
    let name = wasm.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let folder = format!("{SCRATCH}/{name}-{}", std::process::id());
    Folder::recreate(Path::new(&folder))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("app").web(true)?.omit_default_module_path(true);
    bindgen.remove_name_section(profile == Profile::Quick).demangle(profile != Profile::Quick);
    bindgen.remove_producers_section(true).generate(&folder)?;

    let bound = format!("{folder}/app_bg.wasm");
    if profile == Profile::Shipped {
        let features = WASM_FEATURES.map(|feature| format!("--enable-{feature}"));
        output_of(Command::new("wasm-opt").args([&bound, "-o", &bound]).args(WASM_OPT).args(features))?;
    }
    let glue = script(&format!("{folder}/app.js"), &["--global-name=duelzApp".into()])?;
    Ok(Bundle { name, wasm: fs::read(bound)?, glue, folder })
}

impl Bundle {
    /// Runs the program afresh in each language, and returns what it prints.
    pub fn run_in_node(&self, languages: &Languages) -> Result<String> {
        let catalogue = script("src/page/catalogue.ts", &["--global-name=catalogues".into()])?;
        let run = format!(
            "import fs from 'node:fs'; {catalogue}
            const module = new WebAssembly.Module(fs.readFileSync('app_bg.wasm'));
            for (const [tag, catalogue] of Object.entries({})) {{
              catalogues.installCatalogue(tag, catalogue, {});
              (await import(`./app.js?${{tag}}`)).initSync({{ module }});
            }}",
            languages.as_json(),
            languages.names()
        );
        fs::write(format!("{}/run.mjs", self.folder), run)?;
        output_of(Command::new("node").current_dir(&self.folder).arg("run.mjs"))
    }
}

impl Drop for Bundle {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
