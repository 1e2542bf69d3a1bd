//! Writing the site's files.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Folder {
    path: PathBuf,
}

impl Folder {
    pub fn recreate(path: &Path) -> Result<Self> {
        if path.exists() {
            fs::remove_dir_all(path)?;
        }
        fs::create_dir_all(path)?;
        Ok(Self { path: path.to_owned() })
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(&path, contents).with_context(|| format!("could not write {}", path.display()))
    }

    /// Returns the path, which holds the contents' hash.
    pub fn write_asset(&self, name: &str, contents: &[u8]) -> Result<String> {
        let path = format!("assets/{}", name.replacen('.', &format!("-{}.", short_hash(contents)), 1));
        self.write(&path, contents)?;
        Ok(path)
    }
}

pub fn sha256_hex(contents: &[u8]) -> String {
    Sha256::digest(contents).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn short_hash(contents: &[u8]) -> String {
    sha256_hex(contents)[..12].to_owned()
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
