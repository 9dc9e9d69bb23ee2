//! Export and import of all the player's files, for the command line and the page.

#[cfg(not(target_family = "wasm"))]
pub mod commands;

use anyhow::Context;
use store::Home;
use store::archive::{self, ArchiveError};

use crate::Games;

const REFUSED: &str = "nothing is imported";

/// What may be at the top of a player's folder.
fn own(games: Games) -> Vec<&'static str> {
    let games = games.iter().map(|game| game.name);
    games
        .chain(["sounds", "lab", store::settings::FILE, "crash.txt"])
        .collect()
}

/// The archive, and how many files are in it. Name the last changed last.
pub fn export(games: Games, home: &Home, names: &[String]) -> anyhow::Result<(Vec<u8>, usize)> {
    match archive::pack(&home.folder, names, &own(games), (home.clock)()) {
        Err(ArchiveError::Foreign) => anyhow::bail!("You have no files to export yet."),
        packed => packed.context("Your folder cannot be exported"),
    }
}

pub fn import(games: Games, home: &Home, archive: &[u8]) -> anyhow::Result<runs::Imported> {
    let files = archive::unpack(archive, &own(games)).context(REFUSED)?;
    let names: Vec<_> = games.iter().map(|game| game.name).collect();
    let ledgers: Vec<_> = games
        .iter()
        .flat_map(|game| game.ledgers)
        .copied()
        .collect();
    runs::import(home, &names, &ledgers, files)
        .context("only some of it may be imported. Importing it again will add the rest")
}

/// For before an archive is read.
pub fn check_size(bytes: u64) -> anyhow::Result<()> {
    archive::check_size(bytes).context(REFUSED)
}
