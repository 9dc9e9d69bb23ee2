//! The replay of a run in progress, to which each turn is added as it is played.

use std::sync::Arc;

use store::{Folder, Lock, RunInfo, StoreError};

use crate::run_files::RunFiles;

pub(crate) struct Journal {
    /// Its id may change: it is reserved when the lock is taken.
    pub files: RunFiles,
    lock: Option<Lock>,
    /// How much is known to be written, and what is yet to be.
    written: u64,
    unwritten: String,
    /// Whether a crash or a failed write may have left part of a line after what is written.
    is_ragged: bool,
    /// It is told the file's name, once there is a file.
    pub info: Option<Arc<RunInfo>>,
}

impl Journal {
    /// Nothing is touched until it is flushed.
    pub fn new(files: RunFiles) -> Journal {
        Journal {
            files,
            lock: None,
            written: 0,
            unwritten: String::new(),
            is_ragged: false,
            info: None,
        }
    }

    /// One whose first `length` bytes are to be kept.
    pub fn continued(files: RunFiles, lock: Lock, length: u64) -> Journal {
        Journal {
            lock: Some(lock),
            written: length,
            is_ragged: true,
            ..Journal::new(files)
        }
    }

    pub fn add(&mut self, lines: &str) {
        self.unwritten += lines;
    }

    pub fn length(&self) -> u64 {
        self.written + self.unwritten.len() as u64
    }

    /// Writes what has been added, without waiting for the disk.
    pub fn flush(&mut self, folder: &Folder) -> Result<(), StoreError> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        self.claim(folder)?;
        if std::mem::replace(&mut self.is_ragged, true) {
            folder.truncate(&self.files.journal(), self.written)?;
        }
        folder.append(&self.files.journal(), self.unwritten.as_bytes())?;
        self.written += std::mem::take(&mut self.unwritten).len() as u64;
        self.is_ragged = false;
        self.name_in_crash_reports(folder);
        Ok(())
    }

    pub fn name_in_crash_reports(&self, folder: &Folder) {
        if let Some(run) = self.info.as_ref().filter(|_| self.lock.is_some()) {
            run.replay
                .get_or_init(|| folder.locate(&self.files.journal()));
        }
    }

    /// All that is written, without any part of a line after it.
    pub fn read(&self, folder: &Folder) -> Result<Vec<u8>, StoreError> {
        let bytes = folder.read(&self.files.journal(), 0, self.written)?;
        Ok(bytes.unwrap_or_default())
    }

    /// Files what is written among the finished replays, as a part of this one, and is then empty.
    pub fn file_part(&mut self, folder: &Folder) -> Result<(), StoreError> {
        let mut number = 1;
        while folder.read(&self.files.part(number), 0, 0)?.is_some() {
            number += 1;
        }
        folder.rename(&self.files.journal(), &self.files.part(number))?;
        self.written = 0;
        Ok(())
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }

    /// Takes an id that no other run has, adding a number to the one wished for if need be.
    fn claim(&mut self, folder: &Folder) -> Result<(), StoreError> {
        let mut number = 1;
        while self.lock.is_none() {
            let files = self.files.numbered(number);
            if let Some(lock) = folder.lock(&files.lock())? {
                let mut is_free = true;
                for name in [
                    files.journal(),
                    files.save(),
                    files.older_save(),
                    files.replay(),
                ] {
                    is_free &= folder.read(&name, 0, 0)?.is_none();
                }
                if is_free {
                    (self.files, self.lock) = (files, Some(lock));
                }
            }
            number += 1;
        }
        Ok(())
    }
}
