//! A player's files in memory, and ways to meddle with them.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::Arc;

use amulet_ui::Amulet;
use flate2::Compression;
use flate2::write::GzEncoder;
use runs::{Replay, Verdict};
use serde_json::Value;
use store::{Home, Memory, Storage, record};

use super::player::Player;

pub struct Files {
    pub memory: Arc<Memory>,
    pub home: Home,
}

impl Files {
    pub fn new() -> Files {
        let memory = Arc::new(Memory::default());
        Files {
            home: Home::new(memory.clone()),
            memory,
        }
    }

    /// What is left by a crash after so many turns. There are saves of turns 1, 101, 201 and so on.
    pub fn after(turns: usize) -> Files {
        let files = Files::new();
        Player::after(&files.home, turns);
        files
    }

    pub fn copy(&self) -> Files {
        let copy = Files::new();
        for (name, bytes) in self.all() {
            copy.memory.write(&name, &bytes).unwrap();
        }
        copy
    }

    pub fn all(&self) -> BTreeMap<String, Vec<u8>> {
        let names = self.memory.names().into_iter();
        names.map(|name| (name.clone(), self.read(&name))).collect()
    }

    /// The name of the only file that ends so.
    #[track_caller]
    pub fn name(&self, ending: &str) -> String {
        let mut names = self.memory.names();
        names.retain(|name| name.ends_with(ending));
        assert_eq!(names.len(), 1, "`{ending}` in {:?}", self.memory.names());
        names.remove(0)
    }

    #[track_caller]
    pub fn read(&self, ending: &str) -> Vec<u8> {
        self.memory.read(&self.name(ending), 0, u64::MAX).unwrap()
    }

    /// Changes a file, and gives what it then holds.
    pub fn change(&self, ending: &str, change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut bytes = self.read(ending);
        change(&mut bytes);
        self.memory.write(&self.name(ending), &bytes).unwrap();
        bytes
    }

    pub fn warnings(&self) -> String {
        self.home.warnings.take().join("\n")
    }

    /// Checks that the only replay has so many turns, and that they play as they were recorded.
    #[track_caller]
    pub fn verifies(&self, turns: usize) {
        let replay = Replay::<Amulet>::read(&self.read(".replay")).unwrap();
        assert_eq!(replay.verify(), Ok(Verdict::Same { turns }));
    }
}

/// A file with one line changed, counting from 1, and given the right checksum. A replay's head is
/// line 2.
pub fn edited(file: &[u8], number: usize, edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = record::lines(file).collect();
    let mut json = serde_json::from_str(record::open(lines[number - 1]).unwrap()).unwrap();
    edit(&mut json);
    let sealed = record::seal(&json.to_string());
    lines[number - 1] = sealed.as_bytes();
    lines.concat()
}

/// Changes one line's bytes, counting from 1.
pub fn in_line(file: &mut Vec<u8>, number: usize, change: impl FnOnce(&mut Vec<u8>)) {
    let mut lines: Vec<Vec<u8>> = record::lines(file).map(<[u8]>::to_vec).collect();
    change(&mut lines[number - 1]);
    *file = lines.concat();
}

/// As a later Wallop might write it.
pub fn make_newer(file: &mut Vec<u8>) {
    *file = edited(file, 2, |record| record["version"] = 9.into());
    in_line(file, 1, |line| *line.iter_mut().nth_back(1).unwrap() = b'9');
}

pub fn flip_a_middle_bit(file: &mut [u8]) {
    file[file.len() / 2] ^= 1;
}

pub fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
