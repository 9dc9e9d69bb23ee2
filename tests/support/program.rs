//! Runs the real program, with no display.

use std::path::Path;
use std::process::{Command, Output};

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wallop"));
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "WALLOP_HOME",
    ] {
        command.env_remove(name);
    }
    command.args(arguments);
    command
}

pub fn run(arguments: &[&str]) -> Output {
    command(arguments).output().unwrap()
}

/// What a run that must succeed prints.
#[track_caller]
pub fn screen(arguments: &[&str]) -> String {
    printed(run(arguments))
}

/// The same, with a player's folder.
#[track_caller]
pub fn screen_in(home: &Path, arguments: &[&str]) -> String {
    printed(
        command(arguments)
            .env("WALLOP_HOME", home)
            .output()
            .unwrap(),
    )
}

#[track_caller]
fn printed(output: Output) -> String {
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}
