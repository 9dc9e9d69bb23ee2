//! What is kept between one sitting and the next. A level is known by its fingerprint, so its
//! record follows it wherever it is filed.

use runs::{Ledger, LedgerFile};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use slip_rules::{Direction, Level, Puzzle};
use store::Home;

use crate::hints::Help;

pub const PROGRESS_FILE: LedgerFile = LedgerFile {
    name: "slip/progress.log",
    steps: &[line_to_version_2],
};

/// A streak of the endless mode gets a rank, so that the longer of two is kept.
fn line_to_version_2(line: &mut Value) {
    if line["name"]
        .as_str()
        .is_some_and(|it| it.starts_with("endless "))
        && let Some(solved) = line["value"].as_i64()
    {
        line["rank"] = solved.saturating_neg().into();
    }
}

#[derive(Clone)]
pub struct Progress(Ledger);

#[derive(Serialize, Deserialize)]
struct History {
    steps: String,
    done: usize,
    #[serde(default, skip_serializing_if = "Help::is_unused")]
    help: Help,
}

#[derive(Clone, Copy)]
pub(crate) struct Win {
    pub moves: usize,
    pub had_help: bool,
}

impl Win {
    /// Three for par with no help, two for coming near par, and one for getting out at all.
    pub fn stars(self, par: Option<usize>) -> usize {
        match par {
            Some(par) if self.moves <= par && !self.had_help => 3,
            Some(par) if self.moves <= par + (par / 3).max(2) => 2,
            _ => 1,
        }
    }
}

fn win_name(level: &Level, had_help: bool) -> String {
    let kind = if had_help { "helped" } else { "best" };
    format!("{kind} {}", level.fingerprint())
}

/// Where the endless mode has got to.
#[derive(Clone, Copy)]
pub struct Streak {
    pub seed: u64,
    pub solved: u32,
}

impl Progress {
    pub fn open(home: &Home) -> Progress {
        Progress(Ledger::open_migrating(home, PROGRESS_FILE))
    }

    /// The win that has the most stars, and of two such the one with no help.
    pub(crate) fn best(&self, level: &Level, par: Option<usize>) -> Option<Win> {
        let wins = [true, false].into_iter().filter_map(|had_help| {
            let moves = self.0.get::<String>(&win_name(level, had_help))?.len();
            Some(Win { moves, had_help })
        });
        wins.max_by_key(|win| win.stars(par))
    }

    pub(crate) fn won(&self, level: &Level, moves: &[Direction], help: Help) {
        let name = win_name(level, !help.is_none());
        (self.0).improve(&name, moves.len() as i64, &Direction::spell(moves));
    }

    pub(crate) fn resume(&self, level: &Level) -> (Puzzle, Help) {
        match self.0.get(&format!("history {}", level.fingerprint())) {
            Some(History { steps, done, help }) => (Puzzle::resumed(level, &steps, done), help),
            None => (Puzzle::new(level), Help::default()),
        }
    }

    pub(crate) fn keep(&self, level: &Level, puzzle: &Puzzle, help: Help) {
        let (steps, done) = puzzle.history();
        let name = format!("history {}", level.fingerprint());
        self.0.put(&name, &History { steps, done, help });
    }

    /// The fingerprint of the one of our levels that was opened last.
    pub(crate) fn place(&self) -> Option<String> {
        self.0.get("place")
    }

    pub(crate) fn set_place(&self, level: &Level) {
        self.0.put("place", &level.fingerprint());
    }

    /// The seed of the endless mode, which the first time is `fresh`.
    pub(crate) fn own_seed(&self, fresh: u64) -> u64 {
        self.0.get("endless").unwrap_or_else(|| {
            self.0.put("endless", &fresh);
            fresh
        })
    }

    pub(crate) fn streak(&self, seed: u64) -> Streak {
        let solved = self.0.get(&format!("endless {seed}")).unwrap_or(0);
        Streak { seed, solved }
    }

    /// Takes in a win of the level that this streak had got to.
    pub(crate) fn extend_streak(&self, Streak { seed, solved }: Streak) {
        let (name, solved) = (format!("endless {seed}"), solved.saturating_add(1));
        self.0.improve(&name, -i64::from(solved), &solved);
    }

    pub(crate) fn wants_preview(&self) -> bool {
        self.0.get("preview").unwrap_or(false)
    }

    pub(crate) fn set_preview(&self, is_wanted: bool) {
        self.0.put("preview", &is_wanted);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_history_of_version_1_is_just_what_is_written_now() {
        let home = Home::default();
        let file =
            include_bytes!("../../../../tests/saves/fixtures/version-1/long/slip/progress.log");
        home.folder.append("slip/progress.log", file).unwrap();
        let (Progress(ledger), name) = (Progress::open(&home), "history b109e65fc6668a31");
        let read: History = ledger.get(name).unwrap();
        assert_eq!(Some(json!(read)), ledger.get::<Value>(name));
    }
}
