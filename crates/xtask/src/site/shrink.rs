//! What `wasm-opt` can't take out of a release bundle.

use anyhow::Result;
use walrus::Module;

// These are the ends of mangled names. List only large functions, one by one: LLVM merges small ones that are
// alike under any one of their names, and a generic one is named after the first crate that used it.

/// `anyhow`'s report of an error, and the printing of its backtrace, which WASM never has.
const BACKTRACES: [&str; 3] =
    ["9ErrorImpl5debug", "13DemangleStyleNtB6_7Display3fmtBy_", "17BacktraceFrameFmt21print_raw_with_column"];
/// Dioxus's tables of keys, which only these listeners can reach. A listener's name is in the page's data.
const KEY_TABLES: [&str; 2] = ["15HasKeyboardData3key", "15HasKeyboardData4code"];
const KEY_LISTENERS: [&str; 3] = ["onkeydown", "onkeyup", "onkeypress"];

/// Gives a trap for a body to functions that the linker kept but that never run.
/// `wasm-bindgen` then drops whatever only they called.
pub fn drop_unreachable_functions(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(wasm)?;
    let is_in_data = |text: &&str| {
        module.data.iter().any(|data| data.value.windows(text.len()).any(|bytes| bytes == text.as_bytes()))
    };
    let key_tables = if KEY_LISTENERS.iter().any(is_in_data) { &[][..] } else { &KEY_TABLES };
    let is_unreachable = |name: &str| BACKTRACES.iter().chain(key_tables).any(|end| name.ends_with(end));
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
