//! Internal: all that is round the games. The command line, the launcher, replays, settings and
//! sounds are made from a table of [`GameEntry`].

// A page has no command line, and so leaves the commands that print unused.
#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod bot;
#[cfg(target_family = "wasm")]
mod browser;
mod desktop;
mod entry;
mod feel;
mod files;
mod games;
mod lab;
mod launcher;
#[cfg(any(target_family = "wasm", test))]
mod link;
#[cfg(not(target_family = "wasm"))]
mod native;
mod options;
mod program;
mod replay;
mod settings;
mod sounds;
mod transfer;

use std::io::Write;

#[cfg(target_family = "wasm")]
pub use browser::start;
pub use entry::{GameCommand, GameEntry, Games, Screens};
pub use games::GAMES;
#[cfg(not(target_family = "wasm"))]
pub use native::start;
pub use options::Options;
pub use program::Program;
pub use replay::reader as replay_reader;
pub use sounds::built_in as built_in_sounds;

/// A reader that has closed the pipe has all that it wants.
fn print(text: &str) {
    let _ = std::io::stdout().write_all(text::sanitize(text).as_bytes());
}

/// Prints a job's report, and gives what [`GameCommand::run_job`] does for one that has succeeded.
fn print_success(report: String) -> Option<bool> {
    print(&report);
    Some(true)
}
