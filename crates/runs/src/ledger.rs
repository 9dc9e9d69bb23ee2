//! Progress that outlasts any one run, such as best scores: values by name, in one file that copies
//! of the program can share.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::record::{self, Fault, Format};
use store::{Home, StoreError};

use crate::stored;

const LEDGER: Format = Format {
    kind: "ledger",
    version: 1,
};
const LARGEST: u64 = 64 << 20;
/// Another copy of the program holds the lock only while it writes.
const TRIES_FOR_THE_LOCK: u32 = 50_000;

#[derive(Clone, Serialize, Deserialize)]
struct Line {
    name: String,
    /// If it has one, only a value of a lower rank takes its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank: Option<i64>,
    value: Value,
}

#[derive(Default)]
struct Lines(BTreeMap<String, Line>);

impl Lines {
    /// Says whether the line was taken. A null takes a name away.
    fn add(&mut self, line: Line) -> bool {
        let old = self.0.get(&line.name).and_then(|old| old.rank);
        let is_better = old.zip(line.rank).is_none_or(|(old, new)| new < old);
        if is_better {
            self.0.insert(line.name.clone(), line);
        }
        is_better
    }

    /// All that can be read, and the first thing that was wrong.
    fn read(bytes: &[u8]) -> (Lines, Option<Fault>) {
        let (mut all, mut lines) = (Lines::default(), record::lines(bytes));
        let mut fault = match LEDGER.check(lines.next().unwrap_or_default()) {
            Err(Fault::Newer) => return (all, Some(Fault::Newer)),
            Err(Fault::Empty) | Ok(_) => None,
            Err(other) => Some(other),
        };
        for line in lines.filter(|line| !line.trim_ascii().is_empty()) {
            let parse = |text| serde_json::from_str(text).map_err(Fault::damaged);
            match record::open(line).and_then(parse) {
                Ok(line) => _ = all.add(line),
                Err(why) => _ = fault.get_or_insert(why),
            }
        }
        (all, fault)
    }
}

#[derive(Default)]
struct State {
    lines: Lines,
    unwritten: Lines,
    /// Whether the player has been told that it cannot be written.
    has_complained: bool,
}

/// Its clones share everything.
#[derive(Clone)]
pub struct Ledger {
    home: Home,
    file: String,
    state: Arc<Mutex<State>>,
}

impl Ledger {
    /// A damaged line costs only itself.
    pub fn open(home: &Home, file: &str) -> Ledger {
        home.finish();
        let bytes = home
            .read(file, 0, LARGEST)
            .map_err(|why| home.complain(why));
        let (lines, fault) = Lines::read(&bytes.ok().flatten().unwrap_or_default());
        let has_complained = fault == Some(Fault::Newer);
        if let Some(fault) = fault {
            home.complain(format!("{}: {fault}", home.locate(file)));
        }
        Ledger {
            home: home.clone(),
            file: file.to_owned(),
            state: Arc::new(Mutex::new(State {
                lines,
                has_complained,
                ..State::default()
            })),
        }
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(&self.state().lines.0.get(name)?.value).ok()
    }

    pub fn names(&self) -> Vec<String> {
        let state = self.state();
        let lines = state.lines.0.values().filter(|line| !line.value.is_null());
        lines.map(|line| line.name.clone()).collect()
    }

    /// It is written in the background.
    pub fn put(&self, name: &str, value: &impl Serialize) {
        self.add(name, None, value);
    }

    pub fn remove(&self, name: &str) {
        if self.get::<Value>(name).is_some_and(|old| !old.is_null()) {
            self.put(name, &Value::Null);
        }
    }

    /// Keeps a value if its rank is the lowest yet under that name, and says whether it is.
    pub fn improve(&self, name: &str, rank: i64, value: &impl Serialize) -> bool {
        self.add(name, Some(rank), value)
    }

    fn add(&self, name: &str, rank: Option<i64>, value: &impl Serialize) -> bool {
        let line = Line {
            name: name.to_owned(),
            rank,
            value: serde_json::to_value(value).unwrap_or_default(),
        };
        if !self.state().lines.add(line.clone()) {
            return false;
        }
        self.state().unwritten.add(line);
        let ledger = self.clone();
        self.home.later(move |_| ledger.write_or_keep());
        true
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What cannot be written now is tried again with the next change.
    fn write_or_keep(&self) -> Result<(), StoreError> {
        let mut changes = std::mem::take(&mut self.state().unwritten);
        if changes.0.is_empty() {
            return Ok(());
        }
        let outcome = self.write(&changes);
        if matches!(outcome, Ok(true)) {
            return Ok(());
        }
        let mut state = self.state();
        changes.0.append(&mut state.unwritten.0);
        state.unwritten = changes;
        match outcome {
            Err(why) if !std::mem::replace(&mut state.has_complained, true) => Err(why),
            _ => Ok(()),
        }
    }

    /// Adds changes to what the file now holds, and says whether it could.
    fn write(&self, changes: &Lines) -> Result<bool, StoreError> {
        let (home, file) = (&self.home, &self.file);
        let mut tries = (0..TRIES_FOR_THE_LOCK).map(|_| home.lock(&format!("{file}.lock")));
        let Some(_lock) = tries.find_map(Result::transpose).transpose()? else {
            return Ok(false);
        };
        let bytes = home.read(file, 0, LARGEST)?.unwrap_or_default();
        let (mut lines, fault) = Lines::read(&bytes);
        match fault {
            Some(Fault::Newer) => return Ok(false),
            Some(_) => {
                let aside = home.set_aside_all_but(file, LARGEST)?;
                home.complain(format!(
                    "{}: it has been kept as {aside}",
                    home.locate(file)
                ));
            }
            None => {}
        }
        (changes.0.values()).for_each(|line| _ = lines.add(line.clone()));
        let kept = lines.0.values().filter(|line| !line.value.is_null());
        let text = LEDGER.first_line() + &kept.map(stored::line).collect::<String>();
        home.replace(file, text.as_bytes(), None).map(|()| true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "game/progress.log";

    fn bytes(home: &Home, name: &str) -> Vec<u8> {
        home.read(name, 0, LARGEST).unwrap().unwrap()
    }

    #[test]
    fn two_copies_keep_each_others_values_and_the_better_of_two_bests() {
        let home = Home::default();
        let [one, other] = [(); 2].map(|()| Ledger::open(&home, FILE));
        one.put("a", &1);
        assert!(one.improve("best", 5, &"five") && !one.improve("best", 5, &"again"));
        other.put("b", &2);
        other.improve("best", 9, &"nine");
        other.put("c", &3);
        other.remove("c");

        let both = Ledger::open(&home, FILE);
        assert_eq!(
            ["a", "b", "c"].map(|it| both.get(it)),
            [Some(1), Some(2), None]
        );
        assert_eq!(both.get("best"), Some("five".to_owned()));
    }

    #[test]
    fn a_damaged_line_costs_only_itself_and_the_file_is_kept() {
        let home = Home::default();
        let ledger = Ledger::open(&home, FILE);
        ledger.put("a", &111_111_111);
        ledger.put("b", &2);
        let text = String::from_utf8(bytes(&home, FILE)).unwrap();
        let damaged = text.replace("111111111", "7");
        home.replace(FILE, damaged.as_bytes(), None).unwrap();

        Ledger::open(&home, FILE).put("c", &3);
        assert!(home.take_complaints()[0].contains("damaged"));
        assert_eq!(
            bytes(&home, "game/progress.log.damaged-1"),
            damaged.as_bytes()
        );
        let mended = Ledger::open(&home, FILE);
        assert_eq!(
            ["a", "b", "c"].map(|it| mended.get(it)),
            [None, Some(2), Some(3)]
        );
        assert!(home.take_complaints().is_empty());
    }

    #[test]
    fn a_newer_file_is_left_as_it_is() {
        let home = Home::default();
        home.append(FILE, b"wallop ledger 2\nnews").unwrap();
        let ledger = Ledger::open(&home, FILE);
        ledger.put("a", &1);
        assert_eq!(ledger.get("a"), Some(1));
        assert_eq!(bytes(&home, FILE), b"wallop ledger 2\nnews");
        assert!(home.take_complaints().concat().contains("newer"));
    }
}
