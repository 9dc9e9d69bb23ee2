//! What a platform must supply.

use std::any::Any;
use std::io;

/// How the name of a file ends while it is being written. No file of the player's ends so.
pub const DRAFT_ENDING: &str = ".wallop-draft";

/// It is held until it is dropped, or the process ends.
pub type Lock = Box<dyn Any + Send>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Without its folder.
    pub name: String,
    /// Larger for what was changed later.
    pub changed: u128,
}

/// Named runs of bytes. A name has `/` between its folders, which are made as needed. What is not
/// there gives [`io::ErrorKind::NotFound`].
pub trait Storage: Send + Sync {
    /// Up to `most` bytes, beginning `from` bytes in.
    fn read(&self, name: &str, from: u64, most: u64) -> io::Result<Vec<u8>>;

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// It must not wait for the disk. What it adds outlives the process, if not the machine.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn truncate(&self, name: &str, length: u64) -> io::Result<()>;

    /// Waits until what has been written would outlive the machine.
    fn sync(&self, name: &str) -> io::Result<()>;

    /// All at once, in place of any file named `to`.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    /// Whatever goes wrong, the file is afterwards either all old or all new. With `keep_as`, the
    /// old one gets that name, and for a moment is only there.
    fn replace(&self, name: &str, bytes: &[u8], keep_as: Option<&str>) -> io::Result<()> {
        let draft = format!("{name}{DRAFT_ENDING}");
        let steps = || {
            self.write(&draft, bytes)?;
            self.sync(&draft)?;
            match keep_as.map(|older| self.rename(name, older)) {
                Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
                _ => self.rename(&draft, name),
            }
        };
        steps().inspect_err(|_| drop(self.remove(&draft)))
    }

    fn remove(&self, name: &str) -> io::Result<()>;

    fn list(&self, folder: &str) -> io::Result<Vec<Entry>>;

    /// None if another copy of the program holds it.
    fn lock(&self, name: &str) -> io::Result<Option<Lock>>;

    /// Like `lock`, but gives the other copy a moment to finish.
    fn wait_for_lock(&self, name: &str) -> io::Result<Option<Lock>> {
        self.lock(name)
    }

    /// Where a person would find it.
    fn locate(&self, name: &str) -> String;
}
