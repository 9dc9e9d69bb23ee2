//! A player's folder on a real disk, and the real program run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use platform::disk;
use store::Home;
use tempfile::TempDir;

use super::files::Files;

pub const ROGUE: [&str; 5] = ["amulet", "--seed", "23", "--class", "rogue"];
pub const CONTINUE: [&str; 4] = ["amulet", "--continue", "--keys", ""];

pub struct Folder(TempDir);

impl Folder {
    /// Its hints are off, since each shows only once and so no screen with one comes twice.
    pub fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("amulet/hints.txt", b"all");
        folder
    }

    pub fn of(files: &Files) -> Folder {
        let folder = Folder::new();
        for (name, bytes) in files.all() {
            folder.write(&name, &bytes);
        }
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn home(&self) -> Home {
        disk::home(self.root())
    }

    pub fn write(&self, name: &str, bytes: &[u8]) {
        let path = self.root().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// The replay of the only run in progress.
    pub fn journal(&self) -> PathBuf {
        let entries = fs::read_dir(self.root().join("amulet/saves")).unwrap();
        let mut paths = entries.map(|entry| entry.unwrap().path());
        paths
            .find(|path| path.extension().is_some_and(|ending| ending == "replay"))
            .unwrap()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wallop"));
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(name);
        }
        command
            .env("WALLOP_HOME", self.root())
            .current_dir(self.root())
            .args(arguments);
        command
    }

    /// What a run that must succeed, with no warning, prints.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }

    /// All that a run that must fail prints.
    #[track_caller]
    pub fn fails(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(1), "{text}");
        text
    }

    #[track_caller]
    pub fn play(&self, start: &[&str], keys: &str) -> String {
        self.run(&[start, &["--keys", keys]].concat())
    }
}

#[track_caller]
pub fn says(text: &str, words: &str) {
    assert!(text.contains(words), "no `{words}` in:\n{text}");
}
