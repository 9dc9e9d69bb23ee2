//! Reading the files that are named on the command line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::Context;

/// At most one byte more than `largest`, so that the reader can tell that there is too much.
pub fn read(path: &Path, largest: u64, kind: &str) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(largest + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("{}: this {kind} cannot be read", path.display()))?;
    Ok(bytes)
}

/// A file's name without its folder or its ending, safe to print.
pub fn stem(path: &Path) -> String {
    store::record::printable(&path.file_stem().unwrap_or_default().to_string_lossy(), 255)
}
