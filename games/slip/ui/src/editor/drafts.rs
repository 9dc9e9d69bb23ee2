//! The unsaved work that outlives a crash. Each editor that has a file open has a draft to itself.

use std::convert::Infallible;

use runs::Ledger;
use serde::{Deserialize, Serialize};
use slip_rules::Set;
use store::{Home, Lock};

/// In the player's folder.
pub const OWN_SETS: &str = "slip/sets";
const FILE: &str = "slip/drafts.log";
const LOCKS: &str = "slip/locks";
/// Between a path and the number of its second or later draft. No path has it.
const NUMBERED: &str = "//";

#[derive(Serialize, Deserialize)]
struct Stored {
    /// The checksum of the file that it was made from.
    of: u32,
    text: String,
}

/// One editor's place among the drafts of a file.
pub struct Draft {
    home: Home,
    ledger: Ledger,
    name: String,
    lock: Option<Lock>,
    /// Whether the file has another, which no editor has open.
    pub has_a_rival: bool,
}

/// The lock on what is done under some name.
pub fn lock_name(name: &str) -> String {
    format!("{LOCKS}/{}.lock", text::fingerprint(name))
}

impl Draft {
    /// Takes up one that was left behind, or else an empty place.
    pub fn claim(home: &Home, path: &str) -> Draft {
        let mut left = Ledger::open(home, FILE).names();
        let own = own_set(path).filter(|_| path.starts_with(&home.folder.locate(OWN_SETS)));
        left.retain(|name| path_of(name) == path || own.is_some() && own_set(path_of(name)) == own);
        let claim = |name: String| match home.folder.lock(&lock_name(&name)) {
            Ok(None) => None,
            // Where no lock can be made, no one holds one.
            lock => Some((name, lock.ok().flatten())),
        };
        let numbered = (2..).map(|number| format!("{path}{NUMBERED}{number}"));
        let places = left
            .iter()
            .cloned()
            .chain([path.to_owned()])
            .chain(numbered);
        let (name, lock) = places.filter_map(claim).next().unwrap_or_default();
        let mut others = left.into_iter().filter(|other| *other != name);
        Draft {
            home: home.clone(),
            // Its last holder may have written to it until a moment ago.
            ledger: Ledger::open(home, FILE),
            has_a_rival: others.any(|other| claim(other).is_some()),
            name,
            lock,
        }
    }

    /// With the checksum of the file that it was made from. It may be too long for a file.
    pub fn get(&self) -> Option<(Set, u32)> {
        let Stored { of, text } = self.ledger.get(&self.name)?;
        Some((Set::parse(&text).ok()?, of))
    }

    pub fn put(&self, set: &Set, of: u32) {
        let text = set.to_string();
        self.ledger.put(&self.name, &Stored { of, text });
    }

    pub fn remove(&self) {
        self.ledger.remove(&self.name);
    }
}

impl Drop for Draft {
    /// The place is given up only after what is waiting to be written to it.
    fn drop(&mut self) {
        let mut lock = self.lock.take();
        self.home.writes.later(move |_| {
            lock.take();
            Ok::<(), Infallible>(())
        });
    }
}

fn path_of(name: &str) -> &str {
    let numbered = name.rsplit_once(NUMBERED);
    let numbered = numbered.filter(|(_, number)| number.parse::<u32>().is_ok());
    numbered.map_or(name, |(path, _)| path)
}

/// The name of the set, if the path is in a player's folder of sets. That folder may since have been
/// moved, or its files imported.
fn own_set(path: &str) -> Option<&str> {
    let mut parts = path.rsplit(['/', '\\']);
    let name = parts.next()?;
    parts.take(2).eq(OWN_SETS.rsplit('/')).then_some(name)
}

/// The player's own sets that have any.
pub fn own_sets(home: &Home) -> Vec<String> {
    let names = Ledger::open(home, FILE).names();
    let sets = names.iter().filter_map(|it| own_set(path_of(it)));
    sets.map(str::to_owned).collect()
}
