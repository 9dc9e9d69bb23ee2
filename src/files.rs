//! Reading the files that are named on the command line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;
use clap::error::ErrorKind;
use platform::Remote;
use platform::watch::{Watch, watch};
use stage::Notice;

/// At most one byte more than `largest`, so that the reader can tell that there is too much.
pub fn read(path: &Path, largest: u64, kind: &str) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(largest + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{}: this {kind} cannot be read", path.display()))?;
    Ok(bytes)
}

/// A file's name without its folder or its ending, safe to print.
pub fn stem(path: &Path) -> String {
    text::excerpt(&path.file_stem().unwrap_or_default().to_string_lossy(), 255)
}

/// Calls `saved` whenever a file, or a file in a folder, is saved. If it cannot, the window says so.
pub fn reload_on_save(
    path: &Path,
    remote: &Remote,
    saved: impl FnMut() + Send + 'static,
) -> Option<Watch> {
    let warn = |error| {
        let news = format!(
            "{}: changes to it will not be noticed: {error}",
            path.display()
        );
        remote.send(|stack| stack.notify(Notice::Bad(news)));
    };
    watch(path, saved).map_err(warn).ok()
}

/// What `--level` takes.
pub fn level_number(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|number| *number > 0);
    number.ok_or("levels are numbered 1, 2, 3 and so on")
}

/// Where `--level` is among so many.
pub fn level_index(number: Option<usize>, count: usize) -> Result<Option<usize>, clap::Error> {
    match number {
        Some(number) if number > count => {
            let message = format!("there is no level {number}: the last is {count}\n");
            Err(clap::Error::raw(ErrorKind::InvalidValue, message))
        }
        number => Ok(number.map(|number| number - 1)),
    }
}
