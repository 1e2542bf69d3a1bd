//! The Privacy page and the one for a wrong address. Each holds every language.

use super::files::Folder;
use super::languages::Languages;
use super::scripts::script;
use anyhow::Result;
use std::fs;

const PRIVACY_TOPICS: [&str; 5] = ["stored", "photos", "address", "device", "fonts"];

pub fn write(languages: &Languages, site: &Folder) -> Result<()> {
    let mut privacy = vec![("h1", "title".to_owned()), ("p", "summary".to_owned())];
    for topic in PRIVACY_TOPICS {
        privacy.extend([("h2", format!("{topic}_heading")), ("p", topic.to_owned())]);
    }
    site.write("privacy.html", text_page(languages, r#"<a href="./">Duelz</a>"#, "privacy", &privacy)?)?;
    let not_found = [("h1", "title".to_owned()), ("p", "advice".to_owned())];
    site.write("404.html", text_page(languages, "", "not_found", &not_found)?)
}

/// `parts` are elements, each with the key of its text.
fn text_page(languages: &Languages, start: &str, section: &str, parts: &[(&str, String)]) -> Result<String> {
    let mut html = start.to_owned();
    for (tag, catalogue) in &languages.0 {
        let direction = if catalogue["language"]["direction"] == "rtl" { "rtl" } else { "ltr" };
        html += &format!(r#"<article lang="{tag}" dir="{direction}"{}>"#, if tag == "en" { "" } else { " hidden" });
        for (element, key) in parts {
            html += &format!("<{element}>{}</{element}>", html_escape::encode_text(&catalogue[section][key]));
        }
        html += "</article>";
    }
    let page = fs::read_to_string("src/page/text-page.html")?;
    Ok(page.replace("{{script}}", &script("src/page/text-page.ts", &[])?).replace("{{articles}}", &html))
}
