//! The player's folder on a real disk.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{OnceLock, mpsc};
use std::time::UNIX_EPOCH;

use store::{Entry, Job, Lock, Storage};

pub struct Disk {
    folder: PathBuf,
    /// The thread for slow work, once there has been any. It sleeps until there is more.
    worker: OnceLock<mpsc::Sender<Job>>,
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

/// Seconds since 1970.
pub fn date() -> i64 {
    web_time::SystemTime::now()
        .duration_since(web_time::UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() as i64)
}

impl Disk {
    /// The folder is not made until something is written in it.
    pub fn new(folder: &Path) -> Disk {
        Disk {
            folder: std::path::absolute(folder).unwrap_or(folder.to_owned()),
            worker: OnceLock::new(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        name.split('/')
            .fold(self.folder.clone(), |path, part| path.join(part))
    }

    fn create(&self, name: &str, options: &mut OpenOptions) -> io::Result<File> {
        let path = self.path(name);
        match options.create(true).open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
                options.open(&path)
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
        // A file that the player has linked from elsewhere stays linked, and one that they have
        // made read-only stays as it is.
        let to = fs::canonicalize(self.path(to)).unwrap_or(self.path(to));
        if fs::metadata(&to).is_ok_and(|about| about.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        match fs::rename(self.path(from), &to) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {
                let beside = to.with_added_extension("new");
                fs::copy(self.path(from), &beside)?;
                File::options().write(true).open(&beside)?.sync_data()?;
                fs::rename(beside, &to)?;
                fs::remove_file(self.path(from))?;
            }
            outcome => outcome?,
        }
        // Not every system can open a folder; those that cannot have no need to.
        to.parent()
            .and_then(|folder| File::open(folder).ok())
            .map(|folder| folder.sync_all());
        Ok(())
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

    fn later(&self, job: Job) {
        let worker = self.worker.get_or_init(|| {
            let (sender, jobs) = mpsc::channel::<Job>();
            std::thread::spawn(move || jobs.into_iter().for_each(|job| job()));
            sender
        });
        worker.send(job).unwrap_or_else(|unsent| unsent.0());
    }

    fn finish(&self) {
        if self.worker.get().is_some() {
            let (done, wait) = mpsc::channel::<()>();
            self.later(Box::new(move || drop(done)));
            let _ = wait.recv();
        }
    }

    fn locate(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    fn date(&self) -> i64 {
        date()
    }
}
