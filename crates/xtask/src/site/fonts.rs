//! The Latin subsets that take over when Google Fonts can't be reached.

use super::files::Folder;
use anyhow::Result;
use std::fs;

const FACES: [(&str, u16); 3] = [("Inter", 400), ("Space Grotesk", 700), ("JetBrains Mono", 700)];

/// Returns the paths written, with the style sheet first.
pub fn write(site: &Folder) -> Result<Vec<String>> {
    let (mut paths, mut css, mut licences) = (Vec::new(), String::new(), String::new());
    for (family, weight) in FACES {
        let id = family.to_lowercase().replace(' ', "-");
        let package = format!("node_modules/@fontsource/{id}");
        let font = fs::read(format!("{package}/files/{id}-latin-{weight}-normal.woff2"))?;
        let (path, _) = site.write_asset(&format!("{id}.woff2"), &font)?;
        css += &format!(
            "@font-face{{font-family:\"{family}\";font-weight:{weight};font-display:swap;src:url(../{path})}}\n"
        );
        licences += &format!("{family}\n\n{}\n\n", fs::read_to_string(format!("{package}/LICENSE"))?);
        paths.push(path);
    }
    site.write("font-licences.txt", licences)?;
    paths.insert(0, site.write_asset("fonts.css", css.as_bytes())?.0);
    Ok(paths)
}
