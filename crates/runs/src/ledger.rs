//! Progress that outlasts any one run, such as best scores: values by name, in one file that copies
//! of the program can share.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::record::{self, Fault, Format};
use store::{Folder, Home, Lock, Warnings, Writer};

use crate::migration::{self, Step};
use crate::stored;

/// The versions of what a ledger holds are its owner's, and each line has its own.
const LEDGER: Format = Format {
    kind: "ledger",
    version: 1,
};
const LARGEST: u64 = 64 << 20;
/// A file is written afresh once it has doubled, and grown by at least so many bytes.
const LEAST_GROWTH: u64 = 64 << 10;
const TOO_LARGE: Fault = Fault::TooLarge("a ledger can be 64 MiB at most");

/// A ledger whose lines have changed shape.
#[derive(Clone, Copy)]
pub struct LedgerFile {
    pub name: &'static str,
    /// Each is given a whole line: its `name`, its `value` and perhaps its `rank`.
    pub steps: &'static [Step],
}

#[derive(Clone, Serialize, Deserialize)]
struct Line {
    /// None is version 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    name: String,
    /// If it has one, only a value of a lower rank takes its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rank: Option<i64>,
    value: Value,
}

#[derive(Clone, Default)]
struct Lines(BTreeMap<String, Line>);

/// What lines of the latest version say theirs is.
fn version_after(steps: &[Step]) -> Option<u32> {
    Some(migration::latest(steps.len())).filter(|version| *version > 1)
}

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

    fn text(&self) -> String {
        self.0.values().map(stored::line).collect()
    }

    /// All that can be read, and the first thing that was wrong.
    fn read(bytes: &[u8], steps: &[Step]) -> (Lines, Option<Fault>) {
        let mut all = Lines::default();
        let mut fault = match LEDGER.check(bytes) {
            Err(Fault::Newer) => return (all, Some(Fault::Newer)),
            Err(Fault::Empty) => None,
            Err(fault) => Some(fault),
            Ok(flaw) => flaw,
        };
        let version = version_after(steps);
        let parse =
            |json| migration::read_versioned(json, steps).map(|line| Line { version, ..line });
        for (index, line) in record::lines(bytes).enumerate() {
            match record::open(line).and_then(parse) {
                Ok(line) => _ = all.add(line),
                Err(Fault::Newer) => fault = Some(Fault::Newer),
                // A line with no end was being added as the program stopped.
                Err(_) if index == 0 || line.trim_ascii().is_empty() || !line.ends_with(b"\n") => {}
                Err(why) => _ = fault.get_or_insert(why),
            }
        }
        (
            all,
            fault.or((bytes.len() as u64 > LARGEST).then_some(TOO_LARGE)),
        )
    }
}

/// Changes what a ledger's file holds now, and gives its length. Hold its lock. The error is a sentence for the player.
fn rewrite(
    folder: &Folder,
    warnings: &Warnings,
    file: &str,
    steps: &[Step],
    change: impl FnOnce(&mut Lines),
) -> Result<u64, String> {
    let path = folder.locate(file);
    let bytes = folder.read(file, 0, LARGEST + 1);
    let bytes = bytes.map_err(|why| why.to_string())?.unwrap_or_default();
    let (mut lines, fault) = Lines::read(&bytes, steps);
    let drop_the_removed = |lines: &mut Lines| lines.0.retain(|_, line| !line.value.is_null());
    drop_the_removed(&mut lines);
    change(&mut lines);
    drop_the_removed(&mut lines);
    let text = LEDGER.first_line() + &lines.text();
    let written = match fault {
        Some(Fault::Newer) => return Err(format!("{path}: {}", Fault::Newer)),
        _ if text.len() as u64 > LARGEST => return Err(format!("{path}: {TOO_LARGE}")),
        Some(_) => folder.mend(file, text.as_bytes()).map(|aside| {
            warnings.add(format!(
                "{path} is mended. As it was, it is kept as {aside}."
            ));
        }),
        None => folder.replace(file, text.as_bytes(), None),
    };
    written
        .map(|()| text.len() as u64)
        .map_err(|why| why.to_string())
}

fn lock(folder: &Folder, file: &str) -> Result<Lock, String> {
    (folder.wait_for_lock(&format!("{file}.lock"))).map_err(|why| why.to_string())
}

/// A sound file, as this copy of the program last knew it.
#[derive(Clone, Copy)]
struct Extent {
    length: u64,
    /// The length past which it is written afresh.
    most: u64,
}

impl Extent {
    /// `needed` is what it would take with no line that a later one has replaced.
    fn new(length: u64, needed: u64) -> Extent {
        let most = (needed + needed.max(LEAST_GROWTH)).min(LARGEST);
        Extent { length, most }
    }

    /// Adds lines to the file, unless another copy has changed it or it is due to be written afresh.
    fn append(self, folder: &Folder, file: &str, text: &str) -> Option<Extent> {
        let length = self.length + text.len() as u64;
        let end = folder.read(file, self.length.checked_sub(1)?, 2).ok()??;
        (length <= self.most && end == b"\n").then_some(())?;
        folder
            .append(file, text.as_bytes())
            .and_then(|()| folder.sync(file))
            .ok()?;
        Some(Extent { length, ..self })
    }
}

pub(crate) fn is_ledger(bytes: &[u8]) -> bool {
    LEDGER.check(bytes).is_ok()
}

/// Takes another ledger's better ranks, and the names that this one lacks.
pub(crate) fn merge(home: &Home, file: &str, steps: &[Step], other: &[u8]) -> Result<(), String> {
    let (theirs, fault) = Lines::read(other, steps);
    if fault == Some(Fault::Newer) {
        return Err(Fault::Newer.to_string());
    }
    home.writes.finish();
    let _lock = lock(&home.folder, file)?;
    rewrite(&home.folder, &home.warnings, file, steps, |ours| {
        for line in theirs.0.into_values() {
            let old = ours.0.get(&line.name);
            if old.is_none_or(|old| old.rank.is_some() && line.rank.is_some()) {
                ours.add(line);
            }
        }
    })
    .map(drop)
}

#[derive(Default)]
struct State {
    lines: Lines,
    unwritten: Lines,
    extent: Option<Extent>,
}

/// Its clones share everything.
#[derive(Clone)]
pub struct Ledger {
    writer: Writer,
    warnings: Warnings,
    file: String,
    steps: &'static [Step],
    state: Arc<Mutex<State>>,
}

impl Ledger {
    /// A damaged line costs only itself.
    pub fn open(home: &Home, file: &str) -> Ledger {
        Ledger::with_steps(home, file, &[])
    }

    pub fn open_migrating(home: &Home, file: LedgerFile) -> Ledger {
        Ledger::with_steps(home, file.name, file.steps)
    }

    fn with_steps(home: &Home, file: &str, steps: &'static [Step]) -> Ledger {
        home.writes.finish();
        let bytes = home.folder.read(file, 0, LARGEST + 1);
        let bytes = bytes.map_err(|why| home.warnings.add(why)).ok().flatten();
        let bytes = bytes.unwrap_or_default();
        let (lines, fault) = Lines::read(&bytes, steps);
        // Lines are taken to be of about one length.
        let (length, count) = (
            bytes.len() as u64,
            record::lines(&bytes).count().max(1) as u64,
        );
        let needed = length * lines.0.len() as u64 / count;
        let extent = fault.is_none().then(|| Extent::new(length, needed));
        if let Some(fault) = fault {
            home.warnings
                .add(format!("{}: {fault}", home.folder.locate(file)));
        }
        Ledger {
            writer: home.writes.writer(),
            warnings: home.warnings.clone(),
            file: file.to_owned(),
            steps,
            state: Arc::new(Mutex::new(State {
                lines,
                extent,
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
            version: version_after(self.steps),
            name: name.to_owned(),
            rank,
            value: serde_json::to_value(value).unwrap_or_default(),
        };
        if !self.state().lines.add(line.clone()) {
            return false;
        }
        self.state().unwritten.add(line);
        let ledger = self.clone();
        self.writer.later(move |folder| ledger.write(folder));
        true
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self, folder: &Folder) -> Result<(), String> {
        let mut changes = std::mem::take(&mut self.state().unwritten);
        if changes.0.is_empty() {
            return Ok(());
        }
        let write = || {
            let (_lock, known) = (lock(folder, &self.file)?, self.state().extent.take());
            let add =
                |lines: &mut Lines| (changes.0.values()).for_each(|it| _ = lines.add(it.clone()));
            let afresh = || rewrite(folder, &self.warnings, &self.file, self.steps, add);
            let extent = match known.and_then(|it| it.append(folder, &self.file, &changes.text())) {
                Some(extent) => extent,
                None => afresh().map(|length| Extent::new(length, length))?,
            };
            self.state().extent = Some(extent);
            Ok(())
        };
        write().inspect_err(|_: &String| {
            let mut state = self.state();
            changes.0.append(&mut state.unwritten.0);
            state.unwritten = changes;
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "game/progress.log";

    fn bytes(home: &Home, name: &str) -> Vec<u8> {
        home.folder.read(name, 0, LARGEST).unwrap().unwrap()
    }

    #[test]
    fn an_import_brings_what_was_removed_here() {
        let [home, elsewhere] = [(); 2].map(|()| Home::default());
        let ledger = Ledger::open(&home, FILE);
        ledger.put("draft", &1);
        ledger.remove("draft");
        Ledger::open(&elsewhere, FILE).put("draft", &2);
        assert_eq!(merge(&home, FILE, &[], &bytes(&elsewhere, FILE)), Ok(()));
        assert_eq!(Ledger::open(&home, FILE).get("draft"), Some(2));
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
        home.folder.replace(FILE, damaged.as_bytes(), None).unwrap();

        Ledger::open(&home, FILE).put("c", &3);
        assert!(home.warnings.take()[0].contains("damaged"));
        assert_eq!(
            bytes(&home, "game/progress.log.damaged-1"),
            damaged.as_bytes()
        );
        let mended = Ledger::open(&home, FILE);
        assert_eq!(
            ["a", "b", "c"].map(|it| mended.get(it)),
            [None, Some(2), Some(3)]
        );
        assert!(home.warnings.take().is_empty());
    }

    #[test]
    fn a_change_adds_only_its_line_until_the_file_has_doubled() {
        let home = Home::default();
        let ledger = Ledger::open(&home, FILE);
        (0..3000).for_each(|it| ledger.put(&format!("level {it}"), &it));
        let (ledger, mut before) = (Ledger::open(&home, FILE), bytes(&home, FILE));
        let (needed, mut rewrites) = (before.len(), 0);
        for number in 0..8000 {
            ledger.put("level 7", &number);
            let after = bytes(&home, FILE);
            rewrites += usize::from(!after.starts_with(&before));
            assert!(after.len() < 2 * needed + 100);
            before = after;
        }
        assert_eq!(rewrites, 2);
        assert_eq!(Ledger::open(&home, FILE).get("level 7"), Some(7999));
    }

    #[test]
    fn a_line_that_was_cut_short_is_dropped_silently_and_joined_to_no_other() {
        let home = Home::default();
        Ledger::open(&home, FILE).put("a", &1);
        home.folder.append(FILE, b"0123abcd {\"name\":\"a").unwrap();
        Ledger::open(&home, FILE).put("b", &2);
        let ledger = Ledger::open(&home, FILE);
        assert_eq!(["a", "b"].map(|it| ledger.get(it)), [Some(1), Some(2)]);
        assert!(home.warnings.take().is_empty());
    }

    #[test]
    fn a_newer_file_is_left_as_it_is() {
        let home = Home::default();
        home.folder.append(FILE, b"wallop ledger 2\nnews").unwrap();
        let ledger = Ledger::open(&home, FILE);
        ledger.put("a", &1);
        assert_eq!(ledger.get("a"), Some(1));
        assert_eq!(bytes(&home, FILE), b"wallop ledger 2\nnews");
        assert!(home.warnings.take().concat().contains("newer"));
    }

    #[test]
    fn a_flipped_version_digit_stops_nothing() {
        let home = Home::default();
        Ledger::open(&home, FILE).put("a", &1);
        let text = String::from_utf8(bytes(&home, FILE)).unwrap();
        let flipped = text.replace("ledger 1", "ledger 3");
        home.folder.replace(FILE, flipped.as_bytes(), None).unwrap();

        Ledger::open(&home, FILE).put("b", &2);
        assert!(!home.warnings.take().concat().contains("newer"));
        let mended = Ledger::open(&home, FILE);
        assert_eq!(["a", "b"].map(|it| mended.get(it)), [Some(1), Some(2)]);
    }

    #[test]
    fn a_step_is_taken_once_and_what_it_gives_is_newer_to_the_version_before() {
        const DOUBLING: [Step; 1] =
            [|line| line["value"] = (2 * line["value"].as_i64().unwrap()).into()];
        let home = Home::default();
        Ledger::open(&home, FILE).put("a", &1);
        Ledger::with_steps(&home, FILE, &DOUBLING).put("b", &5);
        let again = Ledger::with_steps(&home, FILE, &DOUBLING);
        assert_eq!(["a", "b"].map(|it| again.get(it)), [Some(2), Some(5)]);

        let newer = bytes(&home, FILE);
        Ledger::open(&home, FILE).put("a", &9);
        assert_eq!(bytes(&home, FILE), newer);
        assert!(home.writes.unsaved().unwrap().contains("newer"));
    }

    #[test]
    fn a_change_that_met_a_busy_lock_is_reported_and_written_once_it_is_free() {
        let home = Home::default();
        let lock = home.folder.lock("game/progress.log.lock").unwrap();
        Ledger::open(&home, FILE).put("a", &1);
        assert!(home.warnings.take()[0].contains("another copy of Wallop"));
        drop(lock);
        assert_eq!(Ledger::open(&home, FILE).get("a"), Some(1));
        assert_eq!(home.writes.unsaved(), None);
    }

    #[test]
    fn it_never_grows_past_what_can_be_read() {
        let home = Home::default();
        let ledger = Ledger::open(&home, FILE);
        ledger.put("a", &1);
        let before = bytes(&home, FILE);
        ledger.put("huge", &"x".repeat(LARGEST as usize));
        assert!(bytes(&home, FILE) == before);
        assert!(home.writes.unsaved().unwrap().contains("64 MiB"));
    }

    #[test]
    fn merging_takes_better_ranks_and_new_names_and_keeps_the_rest() {
        let [home, elsewhere] = [(); 2].map(|()| Home::default());
        let [ours, theirs] = [&home, &elsewhere].map(|home| Ledger::open(home, FILE));
        for (ledger, whose, ranks) in [(ours, "ours", [1, 9]), (theirs, "theirs", [2, 8])] {
            ledger.put("both", &whose);
            ledger.put(whose, &whose);
            ledger.improve("first", ranks[0], &whose);
            ledger.improve("second", ranks[1], &whose);
        }
        assert_eq!(merge(&home, FILE, &[], &bytes(&elsewhere, FILE)), Ok(()));
        let merged = Ledger::open(&home, FILE);
        let names = ["both", "ours", "theirs", "first", "second"];
        let values = names.map(|it| merged.get::<String>(it).unwrap());
        assert_eq!(values, ["ours", "ours", "theirs", "ours", "theirs"]);
    }
}
