//! Storage that lasts only as long as the program: for captures, a browser, and tests, which can make
//! it fail.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use crate::{Entry, Lock, Storage};

#[derive(Default)]
pub struct Memory {
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    files: BTreeMap<String, (Vec<u8>, u128)>,
    locks: BTreeMap<String, Weak<()>>,
    changes: u128,
    /// The number of changes after which all others fail.
    room: Option<u128>,
}

impl Memory {
    /// Lets so many more changes succeed. The next is cut off halfway, and the rest fail. With
    /// `None`, all is well again.
    pub fn fail_after(&self, changes: Option<u128>) {
        let mut state = self.state();
        state.room = changes.map(|changes| state.changes + changes);
    }

    /// 0 if there is no such file.
    pub fn length(&self, name: &str) -> usize {
        self.state().file(name).map_or(0, |file| file.len())
    }

    pub fn names(&self) -> Vec<String> {
        self.state().files.keys().cloned().collect()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn change(&mut self) -> io::Result<()> {
        self.changes += 1;
        if self.room.is_some_and(|room| self.changes > room) {
            Err(ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }

    fn put(&mut self, name: &str, bytes: &[u8], keep: bool) -> io::Result<()> {
        let outcome = self.change();
        if self.room.is_none_or(|room| self.changes <= room + 1) {
            let (file, changed) = self.files.entry(name.to_owned()).or_default();
            file.truncate(if keep { file.len() } else { 0 });
            file.extend(
                &bytes[..if outcome.is_ok() {
                    bytes.len()
                } else {
                    bytes.len() / 2
                }],
            );
            *changed = self.changes;
        }
        outcome
    }

    fn file(&mut self, name: &str) -> io::Result<&mut Vec<u8>> {
        self.files
            .get_mut(name)
            .map(|(bytes, _)| bytes)
            .ok_or(ErrorKind::NotFound.into())
    }

    fn take(&mut self, name: &str) -> io::Result<(Vec<u8>, u128)> {
        self.file(name)?;
        self.change()?;
        Ok(self.files.remove(name).unwrap_or_default())
    }
}

impl Storage for Memory {
    fn read(&self, name: &str, from: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut state = self.state();
        let file = state.file(name)?;
        let within = |place: u64| place.min(file.len() as u64) as usize;
        Ok(file[within(from)..within(from.saturating_add(most))].to_vec())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.state().put(name, bytes, false)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.state().put(name, bytes, true)
    }

    fn truncate(&self, name: &str, length: u64) -> io::Result<()> {
        let mut state = self.state();
        state.change()?;
        state.file(name).map(|file| file.truncate(length as usize))
    }

    fn sync(&self, _: &str) -> io::Result<()> {
        self.state().change()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        let file = state.take(from)?;
        state.files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.state().take(name).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let state = self.state();
        let entries = state.files.iter().filter_map(|(name, (_, changed))| {
            Some(Entry {
                name: name.strip_prefix(folder)?.strip_prefix('/')?.to_owned(),
                changed: *changed,
            })
        });
        Ok(entries.collect())
    }

    fn lock(&self, name: &str) -> io::Result<Option<Lock>> {
        let mut state = self.state();
        let holder = state.locks.entry(name.to_owned()).or_default();
        Ok((holder.strong_count() == 0).then(|| {
            let lock = Arc::new(());
            *holder = Arc::downgrade(&lock);
            Box::new(lock) as Lock
        }))
    }

    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
