//! The runs that have ended. Each adds one line to a file, so copies of the program can share it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::record::{self, Fault, Format};
use store::{Home, StoreError};

use crate::folder::Files;
use crate::migration::{self, Step, set_field};
use crate::{Game, Standing, calendar, stored};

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
pub struct Finished {
    pub id: String,
    /// When it ended, in seconds since 1970.
    pub date: i64,
    pub seed: String,
    pub standing: Standing,
    /// Whether it was played with other data than the game's own. None if only its replay can tell.
    pub changed_data: Option<bool>,
}

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    run: &'a Finished,
}

impl Finished {
    /// It has no id yet.
    pub(crate) fn of<G: Game>(view: &G::View, seed: u64, date: i64) -> Finished {
        let mut standing = G::standing(view);
        if !standing.is_over {
            standing.progress += ", abandoned";
        }
        Finished {
            id: String::new(),
            date,
            seed: seed.to_string(),
            standing,
            changed_data: Some(G::has_changed_data(view)),
        }
    }

    pub(crate) fn summary(&self, details: &str) -> String {
        let Standing {
            who,
            progress,
            turn,
            score,
            ..
        } = &self.standing;
        let ended = calendar::written(self.date, "%Y-%m-%d %H:%M UTC");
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
    HISTORY.check(bytes) == Ok(None)
}

pub(crate) fn add(home: &Home, name: &str, runs: &[&Finished]) -> Result<(), StoreError> {
    let version = migration::latest(STEPS.len());
    let lines = runs.iter().map(|run| stored::line(&Line { version, run }));
    append(home, name, &lines.collect::<String>())
}

fn append(home: &Home, name: &str, lines: &str) -> Result<(), StoreError> {
    // A line break comes first, in case the last line was cut short.
    let before = match home.read(name, 0, 1)?.unwrap_or_default()[..] {
        [] => HISTORY.first_line(),
        _ => "\n".to_owned(),
    };
    home.append(name, (before + lines).as_bytes())?;
    home.sync(name)
}

/// Adds the runs of another history that this one lacks.
pub(crate) fn merge(home: &Home, name: &str, other: &[u8]) -> Result<(), StoreError> {
    #[derive(Deserialize)]
    struct Named {
        id: String,
    }
    let id_of = |json: &str| serde_json::from_str(json).ok().map(|Named { id }| id);
    let mut ids = BTreeSet::new();
    for_each_line(home, name, |line| {
        ids.extend(record::open(line).ok().and_then(id_of));
    })?;
    let theirs = record::lines(other).filter_map(|line| record::open(line).ok());
    let fresh = theirs.filter(|json| id_of(json).is_some_and(|id| ids.insert(id)));
    match fresh.map(record::seal).collect::<String>() {
        lines if lines.is_empty() => Ok(()),
        lines => append(home, name, &lines),
    }
}

/// Of a line that is longer than any of ours, only the start is given.
fn for_each_line(home: &Home, name: &str, mut take: impl FnMut(&[u8])) -> Result<(), StoreError> {
    let (mut from, mut is_within_a_line) = (0, false);
    while let Some(piece) = home.read(name, from, PIECE)?.filter(|it| !it.is_empty()) {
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
pub fn history<G: Game>(home: &Home) -> Vec<Finished> {
    home.finish();
    let name = Files::history(G::NAME);
    let (mut runs, mut number) = (Vec::<Finished>::new(), 1);
    let mut first_fault: Option<(usize, Fault, Vec<u8>)> = None;
    let read = for_each_line(home, &name, |line| {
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
        home.complain(why);
    }
    if let Some((number, fault, _)) = first_fault {
        let path = home.locate(&name);
        home.complain(format!("{path}:{number}: {fault}. That line is left out."));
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
