//! Adding the files of an archive to the player's own, so that nothing of either is lost.

use std::collections::BTreeMap;
use std::fmt;
use std::io::Read;

use flate2::read::MultiGzDecoder;
use stage::words::counted;
use store::archive::File;
use store::{Home, StoreError};

use crate::folder::Files;
use crate::{LARGEST_REPLAY, merge};

const MOST_NAMED: usize = 10;

/// What an import has done.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: u32,
    /// Those that have gained turns, runs or records.
    pub updated: u32,
    /// Those that had nothing that was not here already.
    pub known: u32,
    /// Each name that was taken by something else, and the one that was used instead.
    pub renamed: Vec<(String, String)>,
}

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("the run {0} is open in another copy of Wallop")]
    InPlay(String),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What a run in progress has under the names that [`parts`] gives.
type Run = [Option<Vec<u8>>; 3];

/// In the order of writing, since a save must never point past the end of its replay.
fn parts(files: &Files) -> [String; 3] {
    [files.journal(), files.older_save(), files.save()]
}

/// If it fails, what it has added stays, and a second try adds only the rest.
pub fn import(
    home: &Home,
    games: &[&'static str],
    files: Vec<File>,
) -> Result<Imported, ImportError> {
    home.finish();
    let mut import = Import {
        home,
        done: Imported::default(),
    };
    let mut runs = BTreeMap::<String, (usize, Files, Run)>::new();
    for (place, File { name, bytes }) in files.into_iter().enumerate() {
        let owner = run_of(&name, games);
        let part = |files| parts(files).iter().position(|part| *part == name);
        match owner.as_ref().map(|files| (files, part(files))) {
            Some((files, Some(part))) => {
                let new = (place, files.clone(), Run::default());
                let (last, _, run) = runs.entry(files.journal()).or_insert(new);
                (*last, run[part]) = (place, Some(bytes));
            }
            Some((files, None)) if name == files.replay() => import.ended_run(files, &bytes)?,
            _ => import.file(&name, &bytes)?,
        }
    }
    // The run that was played last is written last, so it is the one that Continue opens.
    let mut runs: Vec<_> = runs.into_values().collect();
    runs.sort_by_key(|(last, ..)| *last);
    for (_, files, run) in &runs {
        import.run(files, run, 1)?;
    }
    Ok(import.done)
}

/// The run that a file would be part of, going by its name.
fn run_of(name: &str, games: &[&'static str]) -> Option<Files> {
    let ((game, _), (_, file)) = (name.split_once('/')?, name.rsplit_once('/')?);
    let endings = [".replay", ".save", ".save.old"];
    let id = endings
        .iter()
        .find_map(|ending| file.strip_suffix(ending))?;
    Some(Files {
        game: games.iter().find(|known| **known == game)?,
        id: id.to_owned(),
    })
}

/// Whether a finished run's replay has every turn of that journal.
fn has_all_of(replay: &[u8], journal: Option<&[u8]>) -> bool {
    journal.is_some_and(|journal| {
        let mut start = vec![0; journal.len()];
        MultiGzDecoder::new(replay).read_exact(&mut start).is_ok() && start == journal
    })
}

/// Levels and replays keep their endings, so that they open. A second sound must not be taken for one.
fn numbered(name: &str, number: u32) -> String {
    match name.rsplit_once('.') {
        _ if number == 1 => name.to_owned(),
        Some((stem, ending @ ("txt" | "replay"))) => format!("{stem}-{number}.{ending}"),
        _ => format!("{name}.imported-{}", number - 1),
    }
}

struct Import<'a> {
    home: &'a Home,
    done: Imported,
}

impl Import<'_> {
    fn file(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        for number in 1.. {
            let place = numbered(name, number);
            match self.home.read(&place, 0, bytes.len() as u64 + 1)? {
                Some(here) if here == bytes => self.done.known += 1,
                Some(_) if number == 1 && self.merged(name, bytes)? => {}
                Some(_) => continue,
                None => {
                    self.home.replace(&place, bytes, None)?;
                    self.done.added += 1;
                    if number > 1 {
                        self.done.renamed.push((name.to_owned(), place));
                    }
                }
            }
            break;
        }
        Ok(())
    }

    /// False unless it is a ledger or a history, and could be merged.
    fn merged(&mut self, name: &str, bytes: &[u8]) -> Result<bool, StoreError> {
        if !name.ends_with(".log") {
            return Ok(false);
        }
        let before = self.home.read(name, 0, u64::MAX)?;
        if merge(self.home, name, bytes) != Ok(true) {
            return Ok(false);
        }
        match self.home.read(name, 0, u64::MAX)? == before {
            true => self.done.known += 1,
            false => self.done.updated += 1,
        }
        Ok(true)
    }

    fn read_run(&self, files: &Files) -> Result<Run, StoreError> {
        let [journal, older, save] = parts(files).map(|name| self.home.read(&name, 0, u64::MAX));
        Ok([journal?, older?, save?])
    }

    /// Of two copies of a run, the one that has got further is kept. If they have gone different
    /// ways, both are, and this one takes the first free id from that number on.
    fn run(&mut self, wanted: &Files, run: &Run, first: u32) -> Result<(), StoreError> {
        let (count, journal) = (run.iter().flatten().count() as u32, run[0].as_deref());
        for number in first.. {
            let files = wanted.numbered(number);
            // A finished run keeps its id.
            if let Some(replay) = self.home.read(&files.replay(), 0, LARGEST_REPLAY)? {
                if !has_all_of(&replay, journal) {
                    continue;
                }
                self.done.known += count;
                break;
            }
            let lock = self.home.lock(&files.lock())?;
            let here = self.read_run(&files)?;
            let journals = here[0].as_deref().zip(journal);
            if here == *run || journals.is_some_and(|(ours, theirs)| ours.starts_with(theirs)) {
                self.done.known += count;
                break;
            }
            let is_further = journals.is_some_and(|(ours, theirs)| theirs.starts_with(ours));
            if lock.is_none() || !(is_further || here == Run::default()) {
                continue;
            }
            for (name, bytes) in parts(&files).iter().zip(run) {
                if let Some(bytes) = bytes {
                    self.home.replace(name, bytes, None)?;
                }
            }
            match is_further {
                true => self.done.updated += count,
                false => self.done.added += count,
            }
            if number > 1 && !is_further {
                self.done.renamed.push((wanted.journal(), files.journal()));
            }
            break;
        }
        Ok(())
    }

    /// A run that is still going here has either ended there, or needs another id to end under.
    fn ended_run(&mut self, files: &Files, replay: &[u8]) -> Result<(), ImportError> {
        if self.read_run(files)? == Run::default() {
            return Ok(self.file(&files.replay(), replay)?);
        }
        let lock = self.home.lock(&files.lock())?;
        let _lock = lock.ok_or_else(|| ImportError::InPlay(files.id.clone()))?;
        let here = self.read_run(files)?;
        if !has_all_of(replay, here[0].as_deref()) {
            let counts = (self.done.added, self.done.updated, self.done.known);
            self.run(files, &here, 2)?;
            (self.done.added, self.done.updated, self.done.known) = counts;
        }
        self.file(&files.replay(), replay)?;
        for name in parts(files).iter().rev().chain([&files.lock()]) {
            self.home.remove(name)?;
        }
        Ok(())
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (added, updated, known) = (counted(self.added, "file"), self.updated, self.known);
        writeln!(
            out,
            "{added} added, {updated} updated, {known} here already."
        )?;
        for (name, other) in self.renamed.iter().take(MOST_NAMED) {
            writeln!(out, "There were two of {name}. One is now {other}.")?;
        }
        match self.renamed.len().saturating_sub(MOST_NAMED) {
            0 => Ok(()),
            more => writeln!(out, "There were two of {more} more, and both are kept."),
        }
    }
}
