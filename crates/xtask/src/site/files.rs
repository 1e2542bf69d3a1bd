//! Writing the site's files: hashed names, compressed twins and pictures.

use anyhow::{Context, Result};
use resvg::{tiny_skia, usvg};
use sha2::{Digest, Sha256};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Folder {
    path: PathBuf,
    /// Compressing is most of the time that packing takes, so a debug build leaves it out.
    pub compresses: bool,
}

impl Folder {
    pub fn recreate(path: &Path) -> Result<Self> {
        if path.exists() {
            fs::remove_dir_all(path)?;
        }
        fs::create_dir_all(path)?;
        Ok(Self { path: path.to_owned(), compresses: true })
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(&path, contents).with_context(|| format!("could not write {}", path.display()))
    }

    /// Also writes `.br` and `.gz` twins, and returns the size under brotli.
    pub fn write_compressed(&self, name: &str, contents: &[u8]) -> Result<usize> {
        self.write(name, contents)?;
        if !self.compresses || name.ends_with(".woff2") || name.ends_with(".zip") {
            return Ok(contents.len());
        }
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(contents)?;
        self.write(&format!("{name}.gz"), gzip.finish()?)?;
        let brotli = brotli(contents)?;
        self.write(&format!("{name}.br"), &brotli)?;
        Ok(brotli.len())
    }

    /// Returns the path, which holds the contents' hash, and the size under brotli.
    pub fn write_asset(&self, name: &str, contents: &[u8]) -> Result<(String, usize)> {
        let path = format!("assets/{}", name.replacen('.', &format!("-{}.", short_hash(contents)), 1));
        let size = self.write_compressed(&path, contents)?;
        Ok((path, size))
    }
}

pub fn sha256_hex(contents: &[u8]) -> String {
    Sha256::digest(contents).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn short_hash(contents: &[u8]) -> String {
    sha256_hex(contents)[..12].to_owned()
}

pub fn brotli(mut contents: &[u8]) -> Result<Vec<u8>> {
    let mut compressed = Vec::new();
    // The top quality would take half a minute on Python's 10 MB, for a tenth less.
    let quality = if contents.len() > 2_000_000 { 9 } else { 11 };
    brotli::BrotliCompress(
        &mut contents,
        &mut compressed,
        &brotli::enc::BrotliEncoderParams { quality, ..Default::default() },
    )?;
    Ok(compressed)
}

/// At any depth, in a fixed order.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_in(&path)?) } else { files.push(path) }
    }
    files.sort();
    Ok(files)
}

pub fn rasterise(svg: &[u8], width: u32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let scale = width as f32 / tree.size().width();
    let mut pixels =
        tiny_skia::Pixmap::new(width, (tree.size().height() * scale) as u32).context("an empty picture")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}
