//! Makes a Rust item of each entry in the English catalogue, so that a mistyped key or placeholder doesn't compile,
//! and an unused key is dead code.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::{env, fs};

const ENGLISH: &str = "assets/languages/en.json";
/// The build writes these into the HTML, and the app never sees them.
const OTHER_SECTIONS: [&str; 4] = ["language", "page", "privacy", "not_found"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut sections: BTreeMap<String, BTreeMap<String, String>> = serde_json::from_str(&fs::read_to_string(ENGLISH)?)?;
    sections.retain(|section, _| !OTHER_SECTIONS.contains(&section.as_str()));

    let mut code = String::new();
    for (section, entries) in sections {
        writeln!(code, "pub mod {section} {{")?;
        for (key, sentence) in entries {
            // The form "other" stands for all of an entry's plural forms.
            if !["_one", "_two", "_few"].iter().any(|form| key.ends_with(form)) {
                let mut names: BTreeSet<&str> = placeholders(&sentence).collect();
                names.extend(key.ends_with("_other").then_some("count"));
                let key = key.trim_end_matches("_other").trim_end_matches("_ordinal");
                writeln!(code, "{}", item(&section, key, &names))?;
            }
        }
        writeln!(code, "}}")?;
    }
    Ok(fs::write(env::var("OUT_DIR")? + "/keys.rs", code)?)
}

fn placeholders(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.split("{{").filter_map(|part| Some(part.split_once("}}")?.0))
}

/// A constant or, for a sentence with placeholders, a struct with a field for each.
fn item(section: &str, key: &str, names: &BTreeSet<&str>) -> String {
    let (mut fields, mut pairs, count) = (String::new(), String::new(), names.len());
    for name in names {
        fields += &format!("pub {name}: crate::language::Value, ");
        pairs += &format!(r#"("{name}", self.{name}), "#);
    }
    if count == 0 {
        return format!(r#"pub const {key}: &str = "{section}.{key}";"#);
    }
    format!(
        r#"pub struct {key} {{ {fields} }}
        impl {key} {{
            pub const KEY: &str = "{section}.{key}";
            pub fn values(self) -> [(&'static str, crate::language::Value); {count}] {{ [{pairs}] }}
        }}"#
    )
}
