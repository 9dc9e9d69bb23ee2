//! `wallop export` and `wallop import`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use platform::disk::{self, Disk};
use stage::words::counted;
use store::{Home, archive};
use walkdir::WalkDir;

use crate::files;

fn folder() -> anyhow::Result<PathBuf> {
    let folder = disk::chosen_folder().or_else(disk::usual_folder);
    folder.context("There is no folder for your files. Set WALLOP_HOME to one")
}

fn home_in(folder: &Path) -> Home {
    Home::new(Arc::new(Disk::new(folder)))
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
pub fn export(file: &Path) -> anyhow::Result<String> {
    let shown = file.display();
    ensure!(
        !file.exists(),
        "{shown}: it is there already, and is left as it is. Name a new file"
    );
    let name = file.file_name().and_then(|name| name.to_str());
    let name = name.with_context(|| format!("{shown}: name a file, such as wallop.zip"))?;
    let folder = folder()?;
    let (archive, count) = super::export(&home_in(&folder), &names_in(&folder)?)?;
    home_in(&std::path::absolute(file)?.with_file_name("")).replace(name, &archive, None)?;
    Ok(format!(
        "Wrote {} to {shown}\n",
        counted(count as u32, "file")
    ))
}

/// Gives what to print.
pub fn import(file: &Path) -> anyhow::Result<String> {
    let named = || file.display().to_string();
    super::check_size(file.metadata().map_or(0, |about| about.len())).with_context(named)?;
    let archive = files::read(file, archive::LARGEST, "archive")?;
    let home = home_in(&folder()?);
    let said = super::import(&home, &archive).with_context(named);
    for complaint in home.take_complaints() {
        platform::host::report(&complaint);
    }
    said
}
