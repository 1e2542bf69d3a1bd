//! docs/api.md is the intended list of what players may call, and of how they may be refused.

const DOCUMENT: &str = include_str!("../../../docs/api.md");

/// Each function has a heading with its arguments.
pub fn documented_functions() -> Vec<String> {
    let headings = DOCUMENT.lines().filter_map(|line| line.strip_prefix("### `"));
    let mut functions: Vec<String> = headings.map(|heading| heading.trim_end_matches('`').to_owned()).collect();
    functions.sort();
    functions
}

pub fn documented_refusals() -> Vec<&'static str> {
    let (_, rest) = DOCUMENT.split_once("\n## Refusals").unwrap();
    let (table, _) = rest.split_once("\n## ").unwrap();
    table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}
