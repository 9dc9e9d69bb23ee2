//! The runs that have ended. Each adds one line to a file, so copies of the program can share it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::record::{self, Fault, Format};
use store::{Folder, Home, StoreError};

use crate::migration::{self, Step, set_field};
use crate::run_files::RunFiles;
use crate::{Game, RunStatus, calendar, stored};

const STEPS: [Step; 1] = [|run| set_field(run, "", "changed_data", Value::Null)];
/// Each line has its own version, since old lines are never rewritten.
const HISTORY: Format = Format {
    kind: "history",
    version: 1,
};
const SUMMARY: Format = Format {
    kind: "summary",
    version: 1,
};
/// The file can be of any length, so it is read in pieces. No line is longer than one.
const PIECE: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FinishedRun {
    pub id: String,
    /// When it ended, in seconds since 1970.
    pub date: i64,
    pub seed: String,
    pub standing: RunStatus,
    /// Whether it was played with other data than the game's own. None if only its replay can tell.
    pub changed_data: Option<bool>,
}

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    run: &'a FinishedRun,
}

impl FinishedRun {
    /// It has no id yet.
    pub(crate) fn of<G: Game>(view: &G::View, seed: u64, date: i64) -> FinishedRun {
        let mut standing = G::standing(view);
        if !standing.is_over {
            standing.progress += ", abandoned";
        }
        FinishedRun {
            id: String::new(),
            date,
            seed: seed.to_string(),
            standing,
            changed_data: Some(G::has_changed_data(view)),
        }
    }

    pub(crate) fn summary(&self, details: &str) -> String {
        let RunStatus {
            who,
            progress,
            turn,
            score,
            ..
        } = &self.standing;
        let ended = calendar::format_date(self.date, "%Y-%m-%d %H:%M UTC");
        let mark = match self.changed_data {
            Some(true) => " (with changed data)",
            Some(false) | None => "",
        };
        format!(
            "{}\n{who}: {progress}\n\nScore: {score}{mark}\nTurns: {turn}\nSeed: {}\nEnded: {ended}\nWatch it: wallop replay {}.replay\n\n{details}",
            SUMMARY.first_line(),
            self.seed,
            self.id,
        )
    }
}

pub(crate) fn is_history(bytes: &[u8]) -> bool {
    HISTORY.check(bytes).is_ok()
}

pub(crate) fn add(folder: &Folder, name: &str, runs: &[&FinishedRun]) -> Result<(), StoreError> {
    let version = migration::latest(STEPS.len());
    let lines = runs.iter().map(|run| stored::line(&Line { version, run }));
    append(folder, name, &lines.collect::<String>())
}

fn append(folder: &Folder, name: &str, lines: &str) -> Result<(), StoreError> {
    // A line break comes first, in case the last line was cut short.
    let before = match folder.read(name, 0, 1)?.unwrap_or_default()[..] {
        [] => HISTORY.first_line(),
        _ => "\n".to_owned(),
    };
    folder.append(name, (before + lines).as_bytes())?;
    folder.sync(name)
}

/// Adds the runs of another history that this one lacks. `id_here` gives the id that each has here.
pub(crate) fn merge(
    folder: &Folder,
    name: &str,
    other: &[u8],
    id_here: impl Fn(&str) -> String,
) -> Result<(), StoreError> {
    let parse = |line: &[u8]| {
        let run: Value = serde_json::from_str(record::open(line).ok()?).ok()?;
        Some((run["id"].as_str()?.to_owned(), run))
    };
    let mut ids = BTreeSet::new();
    for_each_line(folder, name, |line| ids.extend(parse(line).map(|it| it.0)))?;
    let mut lines = String::new();
    for (id, mut run) in record::lines(other).filter_map(parse) {
        let id = id_here(&id);
        run["id"] = id.as_str().into();
        if ids.insert(id) {
            lines += &stored::line(&run);
        }
    }
    match lines.is_empty() {
        true => Ok(()),
        false => append(folder, name, &lines),
    }
}

/// Of a line that is longer than any of ours, only the start is given.
fn for_each_line(
    folder: &Folder,
    name: &str,
    mut take: impl FnMut(&[u8]),
) -> Result<(), StoreError> {
    let (mut from, mut is_within_a_line) = (0, false);
    while let Some(piece) = folder.read(name, from, PIECE)?.filter(|it| !it.is_empty()) {
        let is_full = piece.len() as u64 == PIECE;
        let last_break = match is_full && piece.contains(&b'\n') {
            true => piece.iter().rposition(|byte| *byte == b'\n'),
            false => None,
        };
        let whole = &piece[..last_break.map_or(piece.len(), |place| place + 1)];
        let rest_of_a_line = usize::from(is_within_a_line);
        record::lines(whole)
            .skip(rest_of_a_line)
            .for_each(&mut take);
        is_within_a_line = !whole.ends_with(b"\n");
        from += whole.len() as u64;
    }
    Ok(())
}

/// A game's finished runs, the latest first. A damaged line costs only itself.
pub fn history<G: Game>(home: &Home) -> Vec<FinishedRun> {
    home.writes.finish();
    let name = RunFiles::history(G::NAME);
    let (mut runs, mut number) = (Vec::<FinishedRun>::new(), 1);
    let mut first_fault: Option<(usize, Fault, Vec<u8>)> = None;
    let read = for_each_line(&home.folder, &name, |line| {
        let text = line.trim_ascii();
        let outcome = match record::open(line) {
            Ok(json) => migration::read_versioned(json, &STEPS).map(|run| runs.push(run)),
            Err(_) if text.is_empty() || number == 1 || text.starts_with(b"wallop ") => Ok(()),
            Err(fault) => Err(fault),
        };
        match outcome {
            Err(fault) => _ = first_fault.get_or_insert_with(|| (number, fault, text.to_vec())),
            // A line that a full disk cut short is written again, and nothing is lost.
            Ok(()) => _ = first_fault.take_if(|(.., cut)| text.starts_with(cut)),
        }
        number += usize::from(line.ends_with(b"\n"));
    });
    if let Err(why) = read {
        home.warnings.add(why);
    }
    if let Some((number, fault, _)) = first_fault {
        let path = home.folder.locate(&name);
        home.warnings
            .add(format!("{path}:{number}: {fault}. That line is left out."));
    }
    // Imported runs are added at the end, whenever they were played.
    runs.sort_by_key(|run| run.date);
    // A run that was being wound up when the program stopped is wound up again.
    let mut ids = BTreeSet::new();
    runs.into_iter()
        .rev()
        .filter(|run| ids.insert(run.id.clone()))
        .collect()
}
