//! From Rust to a page's WASM and the JavaScript that loads it.

use super::files::Folder;
use super::shrink;
use crate::{output_of, progress};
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

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    /// Quick to build and large, with panic messages and function names.
    Debug,
}

pub struct Compiled {
    folder: PathBuf,
    pub profile: Profile,
}

impl Compiled {
    pub fn wasm(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.wasm"))
    }
}

pub struct Bundle {
    pub wasm: Vec<u8>,
    pub glue: String,
}

pub fn compile(targets: &[&str], profile: Profile) -> Result<Compiled> {
    progress("Compiling the app");
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--locked", "--package", "duelz", "--features", "prerender", "--target", TARGET]);
    if profile == Profile::Release {
        // Rebuilding the standard library without panic messages and backtraces takes 29 KB off the
        // bundle. The flags are unstable, which is safe only because set-up pins one compiler release.
        cargo.args(["--release", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"]);
        cargo.env("RUSTC_BOOTSTRAP", "1");
        // The last makes `{:?}` print nothing, so the app must not build text with it.
        cargo.env("RUSTFLAGS", "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none");
    }
    output_of(cargo.args(targets))?;
    let folder = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| "target".into(), PathBuf::from);
    Ok(Compiled {
        folder: folder.join(TARGET).join(if profile == Profile::Release { "release" } else { "debug" }),
        profile,
    })
}

pub fn esbuild() -> Command {
    let mut command = Command::new("esbuild");
    command.args(["--bundle", "--minify", "--target=es2022", "--log-level=error"]);
    command
}

/// Writes `app.js` and `app_bg.wasm`.
fn bind(wasm: &Path) -> Result<()> {
    Folder::recreate(Path::new(SCRATCH))?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("app").web(true)?.omit_default_module_path(true);
    bindgen.remove_producers_section(true).generate(SCRATCH)
}

/// The glue is a classic script, which browsers run whatever type the host gives it.
pub fn bundle(wasm: &Path, profile: Profile) -> Result<Bundle> {
    let (bound, glue) = (format!("{SCRATCH}/app_bg.wasm"), format!("{SCRATCH}/app.js"));
    if profile == Profile::Release {
        let trimmed = wasm.with_extension("trimmed.wasm");
        fs::write(&trimmed, shrink::drop_unreachable_functions(&fs::read(wasm)?)?)?;
        bind(&trimmed)?;
        let (module, script) = shrink::shorten_imports(&fs::read(&bound)?, fs::read_to_string(&glue)?)?;
        fs::write(&bound, module)?;
        fs::write(&glue, script)?;
        let features = WASM_FEATURES.map(|feature| format!("--enable-{feature}"));
        output_of(Command::new("wasm-opt").args([&bound, "-o", &bound]).args(WASM_OPT).args(features))?;
    } else {
        bind(wasm)?;
    }
    let glue = output_of(esbuild().arg(glue).args(["--format=iife", "--global-name=duelzApp"]))?;
    Ok(Bundle { wasm: fs::read(bound)?, glue })
}

/// A game's first screens as HTML.
pub fn prerender(compiled: &Compiled, game: &str) -> Result<String> {
    bind(&compiled.wasm("prerender"))?;
    let run = "import { initSync } from './app.js'; import fs from 'node:fs'; initSync({ module: fs.readFileSync('app_bg.wasm') })";
    let mut node = Command::new("node");
    let screens = output_of(node.current_dir(SCRATCH).args(["--input-type=module", "--eval", run]))?;
    Ok(screens.lines().filter_map(|line| line.strip_prefix(game)).collect())
}
