//! What the player is told after a crash.

use std::fmt::Display;

use store::CurrentRun;

/// What went wrong, and what has become of the run in play.
pub(crate) fn text(fault: impl Display, current_run: &CurrentRun) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let report = format!("Wallop {version} has crashed: {fault}\n");
    let Some(run) = current_run.get() else {
        return report + "Your progress was kept as you played.\n";
    };
    let replay = match run.replay.get() {
        Some(path) => format!(
            "Replay: {path}\nThe run is not lost: choose Continue on the game's title screen."
        ),
        None => "No turn had been played.".to_owned(),
    };
    format!("{report}Game: {}\nSeed: {}\n{replay}\n", run.game, run.seed)
}
