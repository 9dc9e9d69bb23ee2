//! Runs the real program, with no display.

use std::process::{Command, Output};

pub fn run(arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wallop"));
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "WAYLAND_SOCKET",
        "WALLOP_HOME",
    ] {
        command.env_remove(name);
    }
    command.args(arguments).output().unwrap()
}

/// What a run that must succeed prints.
#[track_caller]
pub fn screen(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}
