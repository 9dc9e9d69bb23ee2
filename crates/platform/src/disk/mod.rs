//! The player's folder on a real disk.

mod replace;
mod worker;

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use store::{Entry, Home, Lock, Storage};

pub use replace::{replace_file, replace_file_from};
use replace::{replace_keeping, sync_folder};
use worker::WorkerThread;

/// The pauses between tries at a busy lock. The system's own wait has no end, and the holder may
/// have been suspended.
const LOCK_PAUSES_MS: [u64; 10] = [1, 2, 4, 8, 16, 32, 64, 125, 250, 500];

pub struct Disk {
    folder: PathBuf,
}

/// The folder that `WALLOP_HOME` names, if it is set.
pub fn chosen_folder() -> Option<PathBuf> {
    std::env::var_os("WALLOP_HOME")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
}

/// Where this system keeps a program's data for a user, if it has such a place.
pub fn usual_folder() -> Option<PathBuf> {
    Some(directories::BaseDirs::new()?.data_dir().join("wallop"))
}

/// The player's files in a folder, written in the background.
pub fn home(folder: &Path) -> Home {
    Home {
        clock: crate::clock::date,
        ..Home::with_worker(
            Arc::new(Disk::new(folder)),
            Arc::new(WorkerThread::default()),
        )
    }
}

impl Disk {
    /// The folder is not made until something is written in it.
    pub fn new(folder: &Path) -> Disk {
        Disk {
            folder: std::path::absolute(folder).unwrap_or(folder.to_owned()),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split('/')
            .fold(self.folder.clone(), |path, part| path.join(part))
    }

    fn path_in_a_folder(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder)).map(|()| path)
    }

    fn create(&self, name: &str, options: &mut OpenOptions) -> io::Result<File> {
        match options.create(true).open(self.path(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                options.open(self.path_in_a_folder(name)?)
            }
            outcome => outcome,
        }
    }
}

impl Storage for Disk {
    fn read(&self, name: &str, from: u64, most: u64) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(self.path(name))?, Vec::new());
        file.seek(SeekFrom::Start(from))?;
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.create(name, OpenOptions::new().write(true).truncate(true))?
            .write_all(bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.create(name, OpenOptions::new().append(true))?
            .write_all(bytes)
    }

    fn truncate(&self, name: &str, length: u64) -> io::Result<()> {
        OpenOptions::new()
            .write(true)
            .open(self.path(name))?
            .set_len(length)
    }

    fn sync(&self, name: &str) -> io::Result<()> {
        OpenOptions::new()
            .write(true)
            .open(self.path(name))?
            .sync_data()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let to = self.path_in_a_folder(to)?;
        fs::rename(self.path(from), &to)?;
        sync_folder(to.parent().unwrap_or(&self.folder));
        Ok(())
    }

    fn replace(&self, name: &str, bytes: &[u8], keep_as: Option<&str>) -> io::Result<()> {
        let keep_as = keep_as.map(|older| self.path(older));
        replace_keeping(&self.path_in_a_folder(name)?, bytes, keep_as.as_deref())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>> {
        let entries = fs::read_dir(self.path(folder))?.filter_map(|entry| {
            let entry = entry.ok()?;
            let changed = entry
                .metadata()
                .ok()?
                .modified()
                .ok()?
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            Some(Entry {
                name: entry.file_name().into_string().ok()?,
                changed: changed.as_nanos(),
            })
        });
        Ok(entries.collect())
    }

    fn lock(&self, name: &str) -> io::Result<Option<Lock>> {
        let file = self.create(name, OpenOptions::new().write(true))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks, which is no reason not to save on them.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Box::new(file))),
        }
    }

    fn wait_for_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        for pause in LOCK_PAUSES_MS {
            match self.lock(name)? {
                None => std::thread::sleep(Duration::from_millis(pause)),
                lock => return Ok(lock),
            }
        }
        self.lock(name)
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }
}
