//! The licences that must go with a copy of the program.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::run;

/// Ours, and then each text that a crate in the program comes with, once.
pub fn gather(system: &str) -> Result<String> {
    let tree = [
        "tree",
        "--locked",
        "-p",
        "wallop-arcade",
        "-p",
        "unpack",
        "-e",
        "normal,no-proc-macro",
        "--prefix",
        "none",
        "--target",
        system,
    ];
    let used = run("cargo", &tree)?;
    let about = run(
        "cargo",
        &[
            "metadata",
            "--locked",
            "--format-version",
            "1",
            "--filter-platform",
            system,
        ],
    )?;
    let about: Value = serde_json::from_str(&about)?;

    let mut texts: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in about["packages"]
        .as_array()
        .context("cargo lists no packages")?
    {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if field("source").is_empty() || !used.lines().any(|line| line.starts_with(&name)) {
            continue;
        }
        let mut own = licences_in(&Path::new(field("manifest_path")).with_file_name(""), 2)?;
        if own.is_empty() {
            own.push(format!("Under the licence {}.", field("license")));
        }
        own.into_iter()
            .for_each(|text| texts.entry(text).or_default().push(name.clone()));
    }
    let mut all = format!(
        "Wallop is under either of the first two licences. The rest are of what it is built from.\n\n{}",
        licences_in(Path::new("."), 0)?.join("\n\n")
    );
    for (text, names) in texts {
        all += &format!("\n\n==== {}\n\n{text}", names.join(", "));
    }
    Ok(all)
}

/// A font's licence is beside the font, so folders are looked in too.
fn licences_in(folder: &Path, depth: u32) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_dir() {
            if let Some(depth) = depth.checked_sub(1) {
                texts.extend(licences_in(&entry.path(), depth)?);
            }
        } else if ["LICEN", "COPYING", "NOTICE"]
            .iter()
            .any(|it| name.starts_with(it))
        {
            texts.push(
                String::from_utf8_lossy(&fs::read(entry.path())?)
                    .trim()
                    .to_owned(),
            );
        }
    }
    texts.sort();
    Ok(texts)
}
