//! What `wasm-opt` can't take out of a release bundle.

use anyhow::Result;
use walrus::Module;

/// Parts of mangled names. The linker keeps these functions, because it can't tell that they never run.
const NEVER_RUN: &[&str] = &[
    // WASM has no backtraces, so `anyhow`, which Dioxus uses, never has one to print.
    "14rustc_demangle",
    "12backtrace_rs",
    // `anyhow`'s `Debug`, which `-Zfmt-debug=none` leaves with no caller but a vtable.
    "9ErrorImpl5debug",
];

/// The same, in a page that has none of the listeners beside them. A listener's name is in the page's data.
const ONLY_FOR_LISTENERS: &[(&[&str], &[&str])] =
    &[(&["onkeydown", "onkeyup", "onkeypress"], &["15HasKeyboardData3key", "15HasKeyboardData4code"])];

/// Replaces their bodies with a trap. `wasm-bindgen` then drops whatever only they called.
pub fn drop_unreachable_functions(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(wasm)?;
    let is_in_data = |text: &&str| {
        module.data.iter().any(|data| data.value.windows(text.len()).any(|bytes| bytes == text.as_bytes()))
    };
    let unheard = ONLY_FOR_LISTENERS.iter().filter(|(listeners, _)| !listeners.iter().any(is_in_data));
    let parts: Vec<&str> = unheard.flat_map(|(_, parts)| *parts).chain(NEVER_RUN).copied().collect();
    let is_unreachable = |name: &str| parts.iter().any(|part| name.contains(part));
    let functions = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_unreachable));
    for id in functions.map(walrus::Function::id).collect::<Vec<_>>() {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
    Ok(module.emit_wasm())
}

/// `wasm-bindgen` ends each import's name with a hash, which no compression shortens. This numbers them instead.
pub fn shorten_imports(wasm: &[u8], mut glue: String) -> Result<(Vec<u8>, String)> {
    let mut module = Module::from_buffer(wasm)?;
    for (number, import) in module.imports.iter_mut().enumerate() {
        let key = format!(" {}:", import.name);
        if glue.matches(&key).count() == 1 {
            import.name = format!("i{number}");
            glue = glue.replace(&key, &format!(" {}:", import.name));
        }
    }
    Ok((module.emit_wasm(), glue))
}
