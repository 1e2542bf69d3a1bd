//! The icons, the link preview and the race's gallery.

use super::files::{Folder, short_hash};
use crate::output_of;
use anyhow::Result;
use duelz_rules::race::picture::{GALLERY, SIDE};
use std::fs;
use std::path::Path;
use std::process::Command;

const CACHE: &str = ".local/pictures";

pub fn write_icons(site: &Folder) -> Result<()> {
    for name in ["icon.svg", "manifest.webmanifest"] {
        site.write(name, fs::read(Path::new("assets").join(name))?)?;
    }
    for (name, source, width) in [("icon-192", "icon", 192), ("icon-512", "icon", 512), ("preview", "preview", 1200)] {
        site.write(&format!("{name}.png"), rasterise(&format!("assets/{source}.svg"), width)?)?;
    }
    Ok(())
}

/// Stored rooms name these, so their paths hold no hash. Pixels are quicker to cut up than curves.
pub fn write_gallery(site: &Folder) -> Result<()> {
    for name in GALLERY {
        let drawing = format!("assets/pictures/{name}.svg");
        site.write(&format!("race/pictures/{name}.png"), rasterise(&drawing, SIDE)?)?;
        site.write(&format!("race/pictures/{name}.svg"), fs::read(drawing)?)?;
    }
    Ok(())
}

fn rasterise(svg: &str, width: u32) -> Result<Vec<u8>> {
    let png = format!("{CACHE}/{}-{width}.png", short_hash(&fs::read(svg)?));
    if !Path::new(&png).exists() {
        fs::create_dir_all(CACHE)?;
        output_of(Command::new("resvg").args(["--skip-system-fonts", "--width", &width.to_string(), svg, &png]))?;
    }
    Ok(fs::read(png)?)
}
