//! A folder of files: reading with limits, and writing so that a crash loses nothing.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use crate::{Entry, Lock, Storage};

#[derive(Debug, thiserror::Error)]
#[error("{file}: cannot be {verb}: {cause}")]
pub struct StoreError {
    file: String,
    verb: &'static str,
    cause: io::Error,
}

/// A [`Storage`] whose errors name their files. Cheap to clone.
#[derive(Clone)]
pub struct Folder {
    storage: Arc<dyn Storage>,
}

impl Folder {
    pub fn new(storage: Arc<dyn Storage>) -> Folder {
        Folder { storage }
    }

    pub fn locate(&self, name: &str) -> String {
        self.storage.locate(name)
    }

    /// Up to `most` bytes, beginning `from` bytes in, or None if there is no such file.
    pub fn read(&self, name: &str, from: u64, most: u64) -> Result<Option<Vec<u8>>, StoreError> {
        self.explain(
            name,
            "read",
            none_if_missing(self.storage.read(name, from, most)),
        )
    }

    /// The files in a folder, the last changed first.
    pub fn list(&self, folder: &str) -> Result<Vec<Entry>, StoreError> {
        let mut entries = self
            .explain(folder, "read", none_if_missing(self.storage.list(folder)))?
            .unwrap_or_default();
        entries.sort_by(|a, b| (b.changed, &b.name).cmp(&(a.changed, &a.name)));
        Ok(entries)
    }

    pub fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.explain(name, "written", self.storage.append(name, bytes))
    }

    pub fn truncate(&self, name: &str, length: u64) -> Result<(), StoreError> {
        self.explain(
            name,
            "written",
            none_if_missing(self.storage.truncate(name, length)).map(drop),
        )
    }

    pub fn sync(&self, name: &str) -> Result<(), StoreError> {
        self.explain(name, "written", self.storage.sync(name))
    }

    /// Whatever goes wrong, the file is afterwards either all old or all new. With `keep_as`, the
    /// old one gets that name, and for a moment is only there. Hold a lock that covers the name.
    pub fn replace(
        &self,
        name: &str,
        bytes: &[u8],
        keep_as: Option<&str>,
    ) -> Result<(), StoreError> {
        self.explain(name, "written", self.storage.replace(name, bytes, keep_as))
    }

    pub fn rename(&self, name: &str, to: &str) -> Result<(), StoreError> {
        self.explain(name, "moved", self.storage.rename(name, to))
    }

    pub fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.explain(
            name,
            "removed",
            none_if_missing(self.storage.remove(name)).map(drop),
        )
    }

    /// Moves a damaged file out of the way, and says where to.
    pub fn set_aside(&self, name: &str) -> Result<String, StoreError> {
        let aside = self.name_for_damaged(name)?;
        self.explain(name, "set aside", self.storage.rename(name, &aside))?;
        Ok(without_folder(&aside))
    }

    /// Like [`Folder::set_aside`], but puts `mended` in the file's place.
    pub fn mend(&self, name: &str, mended: &[u8]) -> Result<String, StoreError> {
        let aside = self.name_for_damaged(name)?;
        self.replace(name, mended, Some(&aside))?;
        Ok(without_folder(&aside))
    }

    fn name_for_damaged(&self, name: &str) -> Result<String, StoreError> {
        let mut number = 1;
        while self
            .read(&format!("{name}.damaged-{number}"), 0, 0)?
            .is_some()
        {
            number += 1;
        }
        Ok(format!("{name}.damaged-{number}"))
    }

    /// None if another copy of the program holds it.
    pub fn lock(&self, name: &str) -> Result<Option<Lock>, StoreError> {
        self.explain(name, "written", self.storage.lock(name))
    }

    /// The lock that copies of the program take while they rewrite a file that they share.
    pub fn wait_for_lock(&self, name: &str) -> Result<Lock, StoreError> {
        let busy = || io::Error::new(ErrorKind::WouldBlock, "another copy of Wallop is using it");
        let lock = self.storage.wait_for_lock(name);
        self.explain(name, "taken", lock.and_then(|lock| lock.ok_or_else(busy)))
    }

    fn explain<T>(
        &self,
        name: &str,
        verb: &'static str,
        outcome: io::Result<T>,
    ) -> Result<T, StoreError> {
        outcome.map_err(|cause| StoreError {
            file: self.locate(name),
            verb,
            cause,
        })
    }
}

fn without_folder(name: &str) -> String {
    name.rsplit('/').next().unwrap_or_default().to_owned()
}

fn none_if_missing<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}
