//! The runs that have ended. Each adds one line to a file, so copies of the program can share it.

use serde::{Deserialize, Serialize};
use store::record::{self, Fault, Format};
use store::{Home, StoreError};

use crate::folder::Files;
use crate::{Game, Standing, calendar, stored};

const HISTORY: Format = Format {
    kind: "history",
    version: 1,
};
const SUMMARY: Format = Format {
    kind: "summary",
    version: 1,
};
const LARGEST: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub id: String,
    /// When it ended, in seconds since 1970.
    pub date: i64,
    pub seed: String,
    pub standing: Standing,
}

impl Finished {
    pub(crate) fn summary(&self, details: &str) -> String {
        let Standing {
            who,
            progress,
            turn,
            score,
            ..
        } = &self.standing;
        let ended = calendar::written(self.date, "%Y-%m-%d %H:%M UTC");
        format!(
            "{}\n{who}: {progress}\n\nScore: {score}\nTurns: {turn}\nSeed: {}\nEnded: {ended}\nWatch it: wallop replay {}.replay\n\n{details}",
            SUMMARY.first_line(),
            self.seed,
            self.id,
        )
    }
}

fn version_of(bytes: &[u8]) -> Result<u32, Fault> {
    HISTORY.check(record::lines(bytes).next().unwrap_or_default())
}

pub(crate) fn add(home: &Home, game: &str, finished: &Finished) -> Result<(), StoreError> {
    let name = Files::history(game);
    // A line break comes first, in case the last line was cut short.
    let before = match version_of(&home.read(&name, 0, 64)?.unwrap_or_default()) {
        Err(Fault::Empty) => HISTORY.first_line(),
        Err(Fault::Newer) => {
            home.complain(format!("{}: {}", home.locate(&name), Fault::Newer));
            return Ok(());
        }
        _ => "\n".to_owned(),
    };
    home.append(&name, (before + &stored::line(finished)).as_bytes())?;
    home.sync(&name)
}

/// A game's finished runs, the latest first. A damaged line costs only itself.
pub fn history<G: Game>(home: &Home) -> Vec<Finished> {
    home.finish();
    let name = Files::history(G::NAME);
    let bytes = home
        .read(&name, 0, LARGEST)
        .map_err(|error| home.complain(error))
        .ok()
        .flatten()
        .unwrap_or_default();
    if version_of(&bytes) == Err(Fault::Newer) {
        home.complain(format!("{}: {}", home.locate(&name), Fault::Newer));
        return Vec::new();
    }
    let (mut runs, mut first_fault) = (Vec::<Finished>::new(), None);
    for (line, number) in record::lines(&bytes)
        .zip(1..)
        .filter(|(line, _)| !line.trim_ascii().is_empty() && !line.starts_with(b"wallop "))
    {
        match stored::open(line) {
            Ok(run) => runs.push(run),
            Err(fault) => _ = first_fault.get_or_insert((number, fault)),
        }
    }
    if let Some((number, fault)) = first_fault {
        home.complain(format!(
            "{}:{number}: {fault}. That line is left out.",
            home.locate(&name)
        ));
    }
    // A run that was being wound up when the program stopped is wound up again.
    let mut ids = std::collections::BTreeSet::new();
    runs.into_iter()
        .rev()
        .filter(|run| ids.insert(run.id.clone()))
        .collect()
}
