//! The runs that can be continued.

use std::collections::BTreeSet;

use store::Home;
use store::record;

use crate::recovery::Contents;
use crate::run_files::RunFiles;
use crate::stored::{LARGEST_SNAPSHOT, Snapshot};
use crate::{Game, RunStatus};

/// The ids of the runs that can be continued, the last played first.
pub fn saved_runs<G: Game>(home: &Home) -> Vec<String> {
    ids(home, G::NAME)
}

/// The run that Continue opens.
pub(crate) fn latest(home: &Home, game: &'static str) -> Option<RunFiles> {
    let id = ids(home, game).into_iter().next()?;
    Some(RunFiles { game, id })
}

fn ids(home: &Home, game: &'static str) -> Vec<String> {
    home.writes.finish();
    let entries = home
        .folder
        .list(&RunFiles::saves(game))
        .map_err(|error| home.warnings.add(error))
        .unwrap_or_default();
    let with_a_save: BTreeSet<&str> = entries
        .iter()
        .filter_map(|entry| id_of_save(&entry.name))
        .collect();
    let has_begun = |id: &str| {
        let files = RunFiles {
            game,
            id: id.to_owned(),
        };
        with_a_save.contains(id) || !is_head_cut_short(home, &files)
    };

    let mut listed = BTreeSet::new();
    entries
        .iter()
        .filter_map(|entry| id_of_save(&entry.name).or(entry.name.strip_suffix(".replay")))
        .filter(|id| listed.insert(*id) && has_begun(id))
        .map(str::to_owned)
        .collect()
}

fn id_of_save(name: &str) -> Option<&str> {
    name.strip_suffix(".save")
        .or(name.strip_suffix(".save.old"))
}

/// A crash or a full disk can stop a run's very first write. What that leaves must not stand in
/// front of the runs that can be continued.
fn is_head_cut_short(home: &Home, files: &RunFiles) -> bool {
    let Ok(Some(bytes)) = home
        .folder
        .read(&files.journal(), 0, LARGEST_SNAPSHOT as u64)
    else {
        return false;
    };
    let has_head = record::lines(&bytes)
        .nth(1)
        .is_some_and(|line| line.ends_with(b"\n"));
    !has_head && bytes.len() < LARGEST_SNAPSHOT
}

/// How a run would stand if it were continued, or else how it stood when it was last saved.
pub(crate) fn standing<G: Game>(home: &Home, files: &RunFiles) -> Option<RunStatus> {
    let contents = Contents::read(home, files).ok()?;
    let latest = contents.recover::<G>().ok().and_then(|it| it.latest);
    let saved = || (contents.snapshots()).find_map(|json| Snapshot::read(json).ok());
    (latest.map(|state| G::standing(&state.view))).or_else(|| Some(saved()?.standing))
}
