//! The files of assets/languages, and what the site has of each.

use super::files::{Folder, files_in};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const FOLDER: &str = "assets/languages";
const ENGLISH: &str = include_str!("../../../../assets/languages/en.json");
/// These are written into the HTML, so the app's download leaves them out.
const HTML_SECTIONS: [&str; 4] = ["language", "page", "privacy", "not_found"];

type Catalogue = BTreeMap<String, BTreeMap<String, String>>;

/// By tag. Each is complete, since English fills its gaps.
pub struct Languages(pub BTreeMap<String, Catalogue>);

/// For the maintainer's commands, which share a few sentences with the site.
pub fn in_english(section: &str, key: &str) -> String {
    let english: Catalogue = serde_json::from_str(ENGLISH).expect("the English catalogue is valid");
    english[section][key].clone()
}

/// Plural forms are one entry: `moves_one` and `moves_other` are both `moves`.
fn entry_of(key: &str) -> &str {
    let is_form = |form: &str| ["zero", "one", "two", "few", "many", "other"].contains(&form);
    key.rsplit_once('_').filter(|(_, form)| is_form(form)).map_or(key, |(entry, _)| entry)
}

/// Translation tools write an empty string for what is still to be translated.
fn fill_gaps(catalogue: &mut Catalogue, english: &Catalogue) {
    for (section, sentences) in english {
        let own = catalogue.entry(section.clone()).or_default();
        own.retain(|_, sentence| !sentence.is_empty());
        let is_missing = |key: &str| !own.contains_key(key) && !own.contains_key(&format!("{}_other", entry_of(key)));
        let missing: Vec<_> = sentences.iter().filter(|(key, _)| is_missing(key)).collect();
        own.extend(missing.into_iter().map(|(key, sentence)| (key.clone(), sentence.clone())));
    }
}

/// Editors on Windows may put a byte order mark first.
fn parse(text: &str) -> Result<Catalogue> {
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}

/// Safe inside a `<script>` element.
fn inline_json(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

impl Languages {
    pub fn read() -> Result<Self> {
        let (english, mut languages) = (parse(ENGLISH)?, BTreeMap::new());
        for file in files_in(Path::new(FOLDER))?.iter().filter(|file| file.extension() == Some("json".as_ref())) {
            let read = || parse(&fs::read_to_string(file)?);
            let mut catalogue = read().with_context(|| format!("{} is not a catalogue", file.display()))?;
            fill_gaps(&mut catalogue, &english);
            languages.insert(file.file_stem().unwrap_or_default().to_string_lossy().into_owned(), catalogue);
        }
        Ok(Self(languages))
    }

    /// Each language's own name, by its tag.
    pub fn names(&self) -> Value {
        self.0.iter().map(|(tag, catalogue)| (tag, catalogue["language"]["name"].as_str())).collect()
    }

    pub fn as_json(&self) -> Value {
        json!(self.0)
    }

    /// Writes a page's download in each language, and returns their paths by tag. With the page's `wasm`, they hold only the
    /// entries whose keys are in that.
    pub fn write_catalogues(&self, site: &Folder, game: &str, wasm: Option<&[u8]>) -> Result<BTreeMap<String, String>> {
        let program = wasm.map(String::from_utf8_lossy);
        let path_of = |section: &str, key: &str| format!("{section}.{}", entry_of(key).trim_end_matches("_ordinal"));
        let mut used = BTreeSet::new();
        for (section, sentences) in
            self.0["en"].iter().filter(|(section, _)| !HTML_SECTIONS.contains(&section.as_str()))
        {
            let paths = sentences.keys().map(|key| path_of(section, key));
            used.extend(paths.filter(|path| program.as_ref().is_none_or(|program| program.contains(path))));
        }
        let mut paths = BTreeMap::new();
        for (tag, mut catalogue) in self.0.clone() {
            catalogue.retain(|section, sentences| {
                sentences.retain(|key, _| used.contains(&path_of(section, key)));
                !sentences.is_empty()
            });
            let path = site.write_asset(&format!("language-{tag}-{game}.json"), &serde_json::to_vec(&catalogue)?)?;
            paths.insert(tag, path);
        }
        Ok(paths)
    }

    /// What src/page/page-language.ts reads. `paths` is from `write_catalogues`.
    pub fn for_page(&self, game: &str, paths: &BTreeMap<String, String>) -> String {
        let describe = |tag: &str, catalogue: &Catalogue| {
            let title = catalogue.get(game).and_then(|section| section.get("title"));
            json!({
                "name": catalogue["language"]["name"],
                "direction": catalogue["language"]["direction"],
                "title": title.map_or("Duelz", String::as_str),
                "file": paths[tag],
            })
        };
        inline_json(&self.0.iter().map(|(tag, catalogue)| (tag, describe(tag, catalogue))).collect())
    }

    /// What a page says when its app can't run, by tag.
    pub fn failures(&self) -> String {
        inline_json(&self.0.iter().map(|(tag, catalogue)| (tag, json!(catalogue["page"]))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_fills_a_gap_but_adds_no_form_to_a_translated_plural() {
        let english =
            r#"{"a": {"go": "Go", "stop": "Stop", "n_one": "1 n", "n_other": "ns", "m_one": "1 m", "m_other": "ms"}}"#;
        let mut own = parse("\u{feff}{\"a\": {\"go\": \"Ya\", \"stop\": \"\", \"n_other\": \"enes\"}}").unwrap();
        fill_gaps(&mut own, &parse(english).unwrap());
        let expected = json!({"go": "Ya", "stop": "Stop", "n_other": "enes", "m_one": "1 m", "m_other": "ms"});
        assert_eq!(json!(own["a"]), expected);
    }

    #[test]
    fn a_translation_cannot_end_the_element_that_holds_it() {
        assert!(!inline_json(&json!("</script><!--")).contains('<'));
    }
}
