//! Files that released programs wrote. A fixture is never written again: each release whose formats
//! differ adds a folder. The large ones are gzipped.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::MultiGzDecoder;
use store::Storage;

use super::files::Files;

pub fn path(fixture: &str) -> PathBuf {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    tests.join("saves/fixtures").join(fixture)
}

/// A folder's files, as a player's.
pub fn files(fixture: &str) -> Files {
    let files = Files::new();
    add(&files, &path(fixture), "");
    files
}

fn add(files: &Files, folder: &Path, prefix: &str) {
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            add(files, &entry.path(), &format!("{name}/"));
            continue;
        }
        let bytes = fs::read(entry.path()).unwrap();
        let written = match name.strip_suffix(".gz") {
            Some(name) => files.memory.write(name, &unpacked(&bytes)),
            None => files.memory.write(&name, &bytes),
        };
        written.unwrap();
    }
}

pub fn unpacked(bytes: &[u8]) -> Vec<u8> {
    let mut decoder = MultiGzDecoder::new(bytes);
    if decoder.header().is_none() {
        return bytes.to_vec();
    }
    let mut text = Vec::new();
    decoder.read_to_end(&mut text).unwrap();
    text
}
