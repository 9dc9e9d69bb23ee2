//! `wallop export` and `wallop import`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use platform::disk;
use serde_json::json;
use stage::words::counted;
use store::archive;
use walkdir::WalkDir;

use crate::{Games, files};

fn folder() -> anyhow::Result<PathBuf> {
    let folder = disk::chosen_folder().or_else(disk::usual_folder);
    folder.context("There is no folder for your files. Set WALLOP_HOME to one")
}

/// Every file in a folder and those inside it, the last changed last.
fn names_in(folder: &Path) -> anyhow::Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = match entry {
            // There is no folder yet, or a link leads nowhere.
            Err(error) if error.io_error().map(|it| it.kind()) == Some(ErrorKind::NotFound) => {
                continue;
            }
            entry => entry?,
        };
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_str();
            let name = name
                .with_context(|| format!("{}: its name is not in UTF-8", entry.path().display()))?;
            let name = name.replace(std::path::MAIN_SEPARATOR, "/");
            found.push((entry.metadata()?.modified()?, name));
        }
    }
    found.sort();
    Ok(found.into_iter().map(|(_, name)| name).collect())
}

/// Gives what to print.
pub fn export(games: Games, file: &Path, json: bool) -> anyhow::Result<String> {
    let shown = file.display();
    ensure!(
        !file.exists(),
        "{shown}: it is there already, and is left as it is. Name a new file"
    );
    let folder = folder()?;
    let (archive, count) = super::export(games, &disk::home(&folder), &names_in(&folder)?)?;
    disk::replace_file(file, &archive).with_context(|| format!("{shown}: it cannot be written"))?;
    Ok(match json {
        true => format!("{}\n", json!({ "files": count })),
        false => format!("Wrote {} to {shown}\n", counted(count as u32, "file")),
    })
}

/// Gives what to print.
pub fn import(games: Games, file: &Path, json: bool) -> anyhow::Result<String> {
    let named = || file.display().to_string();
    super::check_size(file.metadata().map_or(0, |about| about.len())).with_context(named)?;
    let archive = files::read(file, archive::LARGEST, "archive")?;
    let home = disk::home(&folder()?);
    let done = super::import(games, &home, &archive).with_context(named);
    for warning in home.warnings.take() {
        platform::report(&warning);
    }
    let done = done?;
    let (added, updated, known, renamed) = (done.added, done.updated, done.known, &done.renamed);
    let object = json!({ "added": added, "updated": updated, "known": known, "renamed": renamed });
    Ok(if json {
        format!("{object}\n")
    } else {
        done.to_string()
    })
}
