//! Learning that a file has been saved, with no polling.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{RecursiveMode, Watcher};

/// An editor saves in several steps, of which the first may leave the file empty or gone.
const QUIET: Duration = Duration::from_millis(60);

/// Watching goes on until this is dropped.
pub struct Watch {
    _watcher: notify::RecommendedWatcher,
}

/// Calls `saved`, on another thread, each time that the file, or any in it if it is a folder, has
/// changed and then been left alone.
pub fn watch(
    file: &Path,
    mut saved: impl FnMut() + Send + 'static,
) -> Result<Watch, notify::Error> {
    // Many editors replace the file, so it is its folder that is watched.
    let file = file.canonicalize().or_else(|_| {
        // It may be yet to be made.
        let file = std::path::absolute(file)?;
        let folder = file.parent().unwrap_or(&file).canonicalize();
        folder.map(|folder| folder.join(file.file_name().unwrap_or_default()))
    })?;
    let folder = file
        .parent()
        .filter(|_| !file.is_dir())
        .unwrap_or(&file)
        .to_owned();
    let (changed, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let is_watched = |path: &PathBuf| path.starts_with(&file);
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_watched)) {
            let _ = changed.send(());
        }
    })?;
    watcher.watch(&folder, RecursiveMode::NonRecursive)?;
    crate::threads::spawn_vital(move || {
        while changes.recv().is_ok() {
            while changes.recv_timeout(QUIET).is_ok() {}
            saved();
        }
    });
    Ok(Watch { _watcher: watcher })
}
