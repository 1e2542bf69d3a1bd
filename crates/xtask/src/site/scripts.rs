//! JavaScript and CSS, through esbuild.

use crate::output_of;
use anyhow::Result;
use base64::Engine;
use sha2::{Digest, Sha256};
use std::process::Command;

fn esbuild(entry: &str) -> Command {
    let mut command = Command::new("esbuild");
    command.args([entry, "--bundle", "--minify", "--log-level=error"]);
    command.arg(format!("--target={}", include_str!("../../../../scripts/oldest-browsers.txt").trim()));
    command
}

/// A classic script, which browsers run whatever type the host gives it.
pub fn script(entry: &str, options: &[String]) -> Result<String> {
    output_of(esbuild(entry).arg("--format=iife").args(options))
}

pub fn styles(game: &str) -> Result<String> {
    output_of(&mut esbuild(&format!("assets/styles/pages/{game}.css")))
}

/// As a content security policy names an inline script.
pub fn script_hash(script: &str) -> String {
    base64::engine::general_purpose::STANDARD.encode(Sha256::digest(script))
}
