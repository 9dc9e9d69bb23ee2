//! The runs that can be continued.

use std::collections::BTreeSet;

use store::Home;
use store::record;

use crate::folder::Files;
use crate::stored::{LONGEST_LINE, Snapshot};
use crate::{Game, Standing, recovery};

/// The ids of the runs that can be continued, the last played first.
pub fn saved_runs<G: Game>(home: &Home) -> Vec<String> {
    home.finish();
    let entries = home
        .list(&Files::saves(G::NAME))
        .map_err(|error| home.complain(error))
        .unwrap_or_default();
    let with_a_save: BTreeSet<&str> = entries
        .iter()
        .filter_map(|entry| id_of_save(&entry.name))
        .collect();
    let has_begun = |id: &str| {
        let files = Files {
            game: G::NAME,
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
fn is_head_cut_short(home: &Home, files: &Files) -> bool {
    let Ok(Some(bytes)) = home.read(&files.journal(), 0, LONGEST_LINE) else {
        return false;
    };
    let has_head = record::lines(&bytes)
        .nth(1)
        .is_some_and(|line| line.ends_with(b"\n"));
    !has_head && (bytes.len() as u64) < LONGEST_LINE
}

/// How a run stood when it was last saved.
pub(crate) fn standing(home: &Home, files: &Files) -> Option<Standing> {
    recovery::starts(files).iter().find_map(|(name, format)| {
        let bytes = home.read(name, 0, LONGEST_LINE).ok()??;
        Some(Snapshot::read(*format, &bytes).ok()?.0.standing)
    })
}
