//! Export and import of all the player's files, for the command line and the page.

#[cfg(not(target_family = "wasm"))]
pub mod commands;

use anyhow::Context;
use store::Home;
use store::archive::{self, ArchiveError};

const GAMES: [&str; 4] = ["amulet", "slip", "coven", "marble"];
const REFUSED: &str = "nothing is imported";

/// What may be at the top of a player's folder.
fn own() -> Vec<&'static str> {
    [&GAMES[..], &["sounds", store::settings::FILE, "crash.txt"]].concat()
}

/// The archive, and how many files are in it. Name the last changed last.
pub fn export(home: &Home, names: &[String]) -> anyhow::Result<(Vec<u8>, usize)> {
    match archive::pack(home, names, &own()) {
        Err(ArchiveError::Foreign) => anyhow::bail!("You have no files to export yet."),
        packed => packed.context("Your folder cannot be exported"),
    }
}

/// Says what was added.
pub fn import(home: &Home, archive: &[u8]) -> anyhow::Result<String> {
    let files = archive::unpack(archive, &own()).context(REFUSED)?;
    let imported = runs::import(home, &GAMES, files)
        .context("only some of it may be imported. Importing it again will add the rest")?;
    Ok(imported.to_string())
}

/// For before an archive is read.
pub fn check_size(bytes: u64) -> anyhow::Result<()> {
    archive::check_size(bytes).context(REFUSED)
}
