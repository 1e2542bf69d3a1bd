//! Leet 99's JavaScript: the editor, and Python in its sandbox.

use super::files::Folder;
use super::scripts::{script, script_hash};
use anyhow::Result;
use serde_json::{Value, json};
use std::fs;

pub const SOURCES: &str = "src/leet99/tools";
const PYODIDE: &str = "node_modules/pyodide";

/// Writes the files that are fetched once the page is live, and returns the script that fetches them.
pub fn write(site: &Folder) -> Result<String> {
    let mut lock: Value = serde_json::from_slice(&fs::read(format!("{PYODIDE}/pyodide-lock.json"))?)?;
    lock["packages"] = json!({});
    // A frame with no origin can start only classic workers, so Pyodide's modules are bundled into one.
    let options = [
        "--loader:.py=text",
        "--external:node:*",
        "--external:ws",
        "--define:import.meta.url=\"https://python.invalid/\"",
    ];
    let lock = format!("--define:LOCK_FILE={}", json!(lock.to_string()));
    let worker =
        script(&format!("{SOURCES}/worker/worker.ts"), &[options.map(String::from).as_slice(), &[lock]].concat())?;

    let frame_script = script(&format!("{SOURCES}/sandbox.ts"), &[])?;
    let frame = fs::read_to_string(format!("{SOURCES}/sandbox.html"))?;
    let frame = frame.replace("{{script_hash}}", &script_hash(&frame_script)).replace("{{script}}", &frame_script);

    let mut files = json!({});
    for (role, name, contents) in [
        // The page checks each file's size, and `dx serve` would minify a `.js` file again.
        ("worker", "python.txt", worker.into_bytes()),
        ("sandbox", "python.html", frame.into_bytes()),
        ("wasm", "python.wasm", fs::read(format!("{PYODIDE}/pyodide.asm.wasm"))?),
        ("stdlib", "python.zip", fs::read(format!("{PYODIDE}/python_stdlib.zip"))?),
    ] {
        files[role] = json!([site.write_asset(name, &contents)?, contents.len()]);
    }
    script(
        &format!("{SOURCES}/tools.ts"),
        &["--global-name=duelzTools".into(), format!("--define:PYTHON_FILES={files}")],
    )
}
