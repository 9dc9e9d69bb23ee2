//! The `wallop` program: the launcher, and a file of commands for each game.

// A page has no command line, and so leaves the commands that print unused.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod amulet;
mod bot;
#[cfg(target_family = "wasm")]
mod browser;
mod coven;
mod desktop;
mod feel;
mod files;
mod lab;
mod launcher;
#[cfg(any(target_family = "wasm", test))]
mod link;
mod marble;
#[cfg(not(target_family = "wasm"))]
mod native;
mod options;
mod program;
mod replay;
mod settings;
mod slip;
mod sounds;
mod transfer;

use std::io::Write;

#[cfg(target_family = "wasm")]
fn main() {
    browser::start();
}

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    native::start()
}

/// A reader that has closed the pipe has all that it wants.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text::harmless(text).as_bytes());
}
