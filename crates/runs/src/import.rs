//! Adding the files of an archive to the player's own, so that nothing of either is lost.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use stage::words::counted;
use store::archive::File;
use store::{Home, StoreError, record};

use crate::run_files::RunFiles;
use crate::stored::Snapshot;
use crate::{LARGEST_REPLAY, LedgerFile, history, ledger, packing, saved, stored};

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
type RunBytes = [Option<Vec<u8>>; 3];

/// In the order of writing, since a save must never point past the end of its replay.
fn parts(files: &RunFiles) -> [String; 3] {
    [files.journal(), files.older_save(), files.save()]
}

/// If it fails, what it has added stays, and a second try adds only the rest.
pub fn import(
    home: &Home,
    games: &[&'static str],
    ledgers: &[LedgerFile],
    mut files: Vec<File>,
) -> Result<Imported, ImportError> {
    home.writes.finish();
    let mut import = Import {
        home,
        ledgers,
        done: Imported::default(),
        replays: BTreeMap::new(),
        listings: BTreeMap::new(),
    };
    let latest: Vec<RunFiles> = games
        .iter()
        .filter_map(|game| saved::latest(home, game))
        .collect();
    // Summaries and histories come after the replays, to know which of those have been given other ids.
    files.sort_by_key(|file| is_history(&file.name) || file.name.ends_with(".txt"));
    let mut runs = BTreeMap::<String, (usize, RunFiles, RunBytes)>::new();
    for (place, File { name, bytes }) in files.into_iter().enumerate() {
        let owner = run_of(&name, games);
        let part = |files| parts(files).iter().position(|part| *part == name);
        match owner.as_ref().map(|files| (files, part(files))) {
            Some((files, Some(part))) => {
                let new = (place, files.clone(), RunBytes::default());
                let (last, _, run) = runs.entry(files.journal()).or_insert(new);
                (*last, run[part]) = (place, Some(bytes));
            }
            Some((files, None)) if name == files.replay() => import.ended_run(files, &bytes)?,
            _ => _ = import.file(&import.beside_its_replay(name), &bytes)?,
        }
    }
    // Continue opens the run that was written last: the one that it did before, or else the archive's latest.
    let mut runs: Vec<_> = runs.into_values().collect();
    runs.sort_by_key(|(last, ..)| *last);
    for (_, files, run) in &runs {
        import.run(files, run, 1)?;
    }
    for files in &latest {
        import.touch_journal(files)?;
    }
    Ok(import.done)
}

/// The run that a file would be part of, going by its name.
fn run_of(name: &str, games: &[&'static str]) -> Option<RunFiles> {
    let ((game, _), (_, file)) = (name.split_once('/')?, name.rsplit_once('/')?);
    let endings = [".replay", ".save", ".save.old"];
    let id = endings
        .iter()
        .find_map(|ending| file.strip_suffix(ending))?;
    Some(RunFiles {
        game: games.iter().find(|known| **known == game)?,
        id: id.to_owned(),
    })
}

/// Whether one replay has the seed and every sound turn of another. Mending and packing change only their bytes.
fn has_all_of(replay: Option<&[u8]>, other: Option<&[u8]>) -> bool {
    let turns = |bytes: Option<&[u8]>| {
        let (text, _) = packing::unpack(bytes?).ok()?;
        let sound = record::lines(&text).filter_map(|line| record::open(line).ok());
        let turn_or_seed = |json: &str| match stored::turn_number(json) {
            Some(_) => Some(json.to_owned()),
            None => Some(Snapshot::read(json).ok()?.seed().ok()?.to_string()),
        };
        Some(sound.filter_map(turn_or_seed).collect::<BTreeSet<_>>())
    };
    (turns(replay).zip(turns(other))).is_some_and(|(all, some)| all.is_superset(&some))
}

fn is_history(name: &str) -> bool {
    name.ends_with("/history.log")
}

/// Levels and replays keep their endings, so that they open. A second sound must not be taken for one.
fn numbered(name: &str, number: u32) -> String {
    match name.rsplit_once('.') {
        _ if number == 1 => name.to_owned(),
        Some((stem, ending @ ("txt" | "replay"))) => format!("{stem}-{number}.{ending}"),
        _ => format!("{name}.imported-{}", number - 1),
    }
}

/// A name without the numbers that imports on either side may have added to it.
fn unnumbered(name: &str) -> (&str, &str) {
    let name = name.split(".imported-").next().unwrap_or(name);
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    (
        stem.trim_end_matches(|it: char| it == '-' || it.is_ascii_digit()),
        ending,
    )
}

struct Import<'a> {
    home: &'a Home,
    ledgers: &'a [LedgerFile],
    done: Imported,
    /// The name that each of the archive's finished replays has here.
    replays: BTreeMap<String, String>,
    /// What each folder held when it was last listed.
    listings: BTreeMap<String, Vec<String>>,
}

impl Import<'_> {
    /// The files here that may be that one under another number.
    fn namesakes(&mut self, name: &str) -> Result<Vec<String>, StoreError> {
        let (folder, file) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        if !self.listings.contains_key(folder) {
            let entries = self.home.folder.list(folder.trim_end_matches('/'))?;
            let names = entries.into_iter().map(|entry| entry.name).collect();
            self.listings.insert(folder.to_owned(), names);
        }
        let others = self.listings[folder].iter().filter(|other| *other != file);
        let alike = others.filter(|other| unnumbered(other) == unnumbered(file));
        Ok(alike.map(|other| format!("{folder}{other}")).collect())
    }

    /// Gives the name that the file has here.
    fn file(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let (folder, mut number) = (&self.home.folder, 0);
        for place in [name.to_owned()].into_iter().chain(self.namesakes(name)?) {
            if folder.read(&place, 0, bytes.len() as u64 + 1)?.as_deref() == Some(bytes) {
                self.done.known += 1;
                return Ok(place);
            }
        }
        loop {
            number += 1;
            let place = numbered(name, number);
            match folder.read(&place, 0, bytes.len() as u64 + 1)? {
                Some(here) if here == bytes => self.done.known += 1,
                Some(_) if number == 1 && self.merged(name, bytes)? => {}
                Some(_) => continue,
                // A run in progress will want that name when it ends.
                None if number > 1
                    && folder
                        .read(&place.replace("/replays/", "/saves/"), 0, 0)?
                        .is_some() =>
                {
                    continue;
                }
                None => {
                    folder.replace(&place, bytes, None)?;
                    self.done.added += 1;
                    if number > 1 {
                        self.done.renamed.push((name.to_owned(), place.clone()));
                    }
                }
            }
            return Ok(place);
        }
    }

    /// A summary takes the id that its replay has here. Any other file keeps its name.
    fn beside_its_replay(&self, name: String) -> String {
        let place = name
            .strip_suffix(".txt")
            .and_then(|stem| self.replays.get(&format!("{stem}.replay")));
        let stem = place.and_then(|place| place.strip_suffix(".replay"));
        stem.map_or(name, |stem| format!("{stem}.txt"))
    }

    fn replay(&mut self, files: &RunFiles, bytes: &[u8]) -> Result<(), StoreError> {
        let place = self.file(&files.replay(), bytes)?;
        self.replays.insert(files.replay(), place);
        Ok(())
    }

    /// False unless it is a history, a ledger or a list of hints, and could be merged.
    fn merged(&mut self, name: &str, bytes: &[u8]) -> Result<bool, StoreError> {
        let folder = &self.home.folder;
        let before = folder.read(name, 0, u64::MAX)?.unwrap_or_default();
        if is_history(name) && history::is_history(bytes) {
            let replays = name.replace("history.log", "replays/");
            history::merge(folder, name, bytes, |id| {
                let place = self.replays.get(&format!("{replays}{id}.replay"));
                let here = place.and_then(|it| it.strip_prefix(&replays)?.strip_suffix(".replay"));
                here.unwrap_or(id).to_owned()
            })?;
        } else if name.ends_with(".log") && ledger::is_ledger(bytes) {
            let known = self.ledgers.iter().find(|ledger| ledger.name == name);
            let steps = known.map_or(&[][..], |ledger| ledger.steps);
            if ledger::merge(self.home, name, steps, bytes).is_err() {
                return Ok(false);
            }
        } else if name.ends_with("/hints.txt")
            && let (Ok(ours), Ok(theirs)) = (str::from_utf8(&before), str::from_utf8(bytes))
        {
            for hint in theirs
                .lines()
                .filter(|hint| !hint.is_empty() && ours.lines().all(|it| it != *hint))
            {
                folder.append(name, format!("\n{hint}").as_bytes())?;
            }
        } else {
            return Ok(false);
        }
        match folder.read(name, 0, u64::MAX)? == Some(before) {
            true => self.done.known += 1,
            false => self.done.updated += 1,
        }
        Ok(true)
    }

    /// Writes a run's replay again as it is, if another run has been written since.
    fn touch_journal(&self, files: &RunFiles) -> Result<(), StoreError> {
        let folder = &self.home.folder;
        if saved::latest(self.home, files.game).is_some_and(|latest| latest.id != files.id)
            && let Some(journal) = folder.read(&files.journal(), 0, u64::MAX)?
            && let Some(_lock) = folder.lock(&files.lock())?
        {
            folder.replace(&files.journal(), &journal, None)?;
        }
        Ok(())
    }

    fn read_run(&self, files: &RunFiles) -> Result<RunBytes, StoreError> {
        let [journal, older, save] =
            parts(files).map(|name| self.home.folder.read(&name, 0, u64::MAX));
        Ok([journal?, older?, save?])
    }

    /// Of two copies of a run, the one that has got further is kept. If they have gone different
    /// ways, both are, and this one takes the first free id from that number on.
    fn run(&mut self, wanted: &RunFiles, run: &RunBytes, first: u32) -> Result<(), StoreError> {
        let (count, journal) = (run.iter().flatten().count() as u32, run[0].as_deref());
        let namesakes = [
            self.namesakes(&wanted.replay())?,
            self.namesakes(&wanted.journal())?,
        ]
        .concat();
        let namesakes = namesakes
            .iter()
            .filter_map(|name| run_of(name, &[wanted.game]));
        let own = (first..).map(|number| (wanted.numbered(number), Some(number)));
        for (files, number) in namesakes.map(|files| (files, None)).chain(own) {
            // A finished run keeps its id.
            if let Some(replay) = self.home.folder.read(&files.replay(), 0, LARGEST_REPLAY)? {
                if !has_all_of(Some(&replay), journal) {
                    continue;
                }
                self.done.known += count;
                break;
            }
            let lock = self.home.folder.lock(&files.lock())?;
            let here = self.read_run(&files)?;
            if here == *run || has_all_of(here[0].as_deref(), journal) {
                self.done.known += count;
                break;
            }
            let is_further = has_all_of(journal, here[0].as_deref());
            if lock.is_none() || !(is_further || number.is_some() && here == RunBytes::default()) {
                continue;
            }
            for (name, bytes) in parts(&files).iter().zip(run) {
                if let Some(bytes) = bytes {
                    self.home.folder.replace(name, bytes, None)?;
                }
            }
            self.listings.clear();
            match is_further {
                true => self.done.updated += count,
                false => self.done.added += count,
            }
            if number > Some(1) && !is_further {
                self.done.renamed.push((wanted.journal(), files.journal()));
            }
            break;
        }
        Ok(())
    }

    /// A run that is still going here has either ended there, or needs another id to end under.
    fn ended_run(&mut self, files: &RunFiles, replay: &[u8]) -> Result<(), ImportError> {
        for place in self.namesakes(&files.replay())? {
            if self.home.folder.read(&place, 0, LARGEST_REPLAY)?.as_deref() == Some(replay) {
                return Ok(self.replay(files, replay)?);
            }
        }
        let namesakes = self.namesakes(&files.journal())?;
        for other in namesakes
            .iter()
            .filter_map(|name| run_of(name, &[files.game]))
        {
            if let Some(_lock) = self.home.folder.lock(&other.lock())?
                && has_all_of(Some(replay), self.read_run(&other)?[0].as_deref())
            {
                // It is that run under another id, and is removed only once its end is here.
                self.replay(&other, replay)?;
                let place = self.replays.remove(&other.replay()).unwrap_or_default();
                self.replays.insert(files.replay(), place);
                return Ok(self.remove_run(&other)?);
            }
        }
        if self.read_run(files)? == RunBytes::default() {
            return Ok(self.replay(files, replay)?);
        }
        let lock = self.home.folder.lock(&files.lock())?;
        let _lock = lock.ok_or_else(|| ImportError::InPlay(files.id.clone()))?;
        let here = self.read_run(files)?;
        if !has_all_of(Some(replay), here[0].as_deref()) {
            let counts = (self.done.added, self.done.updated, self.done.known);
            self.run(files, &here, 2)?;
            (self.done.added, self.done.updated, self.done.known) = counts;
        }
        self.replay(files, replay)?;
        Ok(self.remove_run(files)?)
    }

    fn remove_run(&self, files: &RunFiles) -> Result<(), StoreError> {
        let mut names = parts(files).into_iter().rev().chain([files.lock()]);
        names.try_for_each(|name| self.home.folder.remove(&name))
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
