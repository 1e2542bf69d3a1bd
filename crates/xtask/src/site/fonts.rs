//! The Latin subsets that take over when Google Fonts can't be reached.

use super::files::Folder;
use anyhow::Result;
use std::fs;

/// A family and its weight.
pub type Face = (&'static str, u16);

pub const DUELZ: &[Face] = &[("Inter", 400), ("Space Grotesk", 700), ("JetBrains Mono", 700)];
pub const PLEX: &[Face] = &[("IBM Plex Sans", 400), ("IBM Plex Mono", 400)];

pub fn google_query(faces: &[Face]) -> String {
    faces.iter().map(|(family, weight)| format!("family={}:wght@{weight}&amp;", family.replace(' ', "+"))).collect()
}

/// Returns the paths written, with the style sheet first.
pub fn write(site: &Folder, faces: &[Face]) -> Result<Vec<String>> {
    let (mut paths, mut css) = (Vec::new(), String::new());
    for (family, weight) in faces {
        let id = family.to_lowercase().replace(' ', "-");
        let package = format!("node_modules/@fontsource/{id}");
        let font = fs::read(format!("{package}/files/{id}-latin-{weight}-normal.woff2"))?;
        let path = site.write_asset(&format!("{id}.woff2"), &font)?;
        css += &format!(
            "@font-face{{font-family:\"{family}\";font-weight:{weight};font-display:swap;src:url(../{path})}}\n"
        );
        site.write(&format!("licences/{id}.txt"), fs::read(format!("{package}/LICENSE"))?)?;
        paths.push(path);
    }
    paths.insert(0, site.write_asset("fonts.css", css.as_bytes())?);
    Ok(paths)
}
