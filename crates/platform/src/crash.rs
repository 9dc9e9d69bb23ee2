//! What a panic leaves behind.

use std::backtrace::{Backtrace, BacktraceStatus};

use store::Home;

use crate::{crash_report, stderr, terminal, threads};

const FILE: &str = "crash.txt";
/// As Rust ends a program whose main thread panics.
const STATUS: i32 = 101;

/// From now on a panic on this thread, or another that is vital, ends the program with a report.
/// Nothing is saved then, since the state may be unsound, and nothing need be: each turn is written
/// as it is played. A panic on any other thread costs only what that thread was doing.
pub(crate) fn report_panics(home: &Home) {
    threads::become_vital();
    let home = home.clone();
    std::panic::set_hook(Box::new(move |panic| {
        if !threads::is_vital() {
            let thread = std::thread::current();
            let name = thread.name().unwrap_or("a device");
            return stderr::report(&format!(
                "The game went on after a fault in {name}: {panic}"
            ));
        }
        let mut report = crash_report::text(panic, &home.current_run);
        let trace = Backtrace::capture();
        if trace.status() == BacktraceStatus::Captured {
            report += &format!("\n{trace}");
        }
        if home.folder.replace(FILE, report.as_bytes(), None).is_ok() {
            report += &format!("This report is in {}", home.folder.locate(FILE));
        }
        terminal::restore();
        stderr::report(&report);
        std::process::exit(STATUS);
    }));
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::sync::mpsc;

    use super::*;
    use crate::disk;

    const FOLDER: &str = "WALLOP_TEST_CRASH_FOLDER";

    /// The hook belongs to the whole process, so the test is run again in one of its own. Gives its
    /// status, its standard error, and whether it left a report.
    fn alone(test: &str, play: fn()) -> (Option<i32>, String, bool) {
        if let Some(folder) = std::env::var_os(FOLDER) {
            report_panics(&disk::home(folder.as_ref()));
            play();
            std::process::exit(0);
        }
        let folder = tempfile::tempdir().unwrap();
        let output = Command::new(std::env::current_exe().unwrap())
            .args(["--exact", &format!("crash::tests::{test}")])
            .env(FOLDER, folder.path())
            .output()
            .unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        let has_report = folder.path().join(FILE).exists();
        (output.status.code(), errors, has_report)
    }

    #[test]
    fn a_librarys_thread_does_not_end_the_game() {
        let (status, errors, has_report) = alone("a_librarys_thread_does_not_end_the_game", || {
            let _ = std::thread::spawn(|| panic!("it was unplugged")).join();
        });
        assert_eq!((status, has_report), (Some(0), false), "{errors}");
        assert!(errors.contains("went on") && errors.contains("it was unplugged"));
    }

    #[test]
    fn the_games_thread_ends_it() {
        let (status, errors, has_report) = alone("the_games_thread_ends_it", || panic!("a bug"));
        assert_eq!((status, has_report), (Some(STATUS), true), "{errors}");
    }

    #[test]
    fn a_vital_thread_ends_it() {
        let (status, errors, has_report) = alone("a_vital_thread_ends_it", || {
            let (held, dropped) = mpsc::channel::<()>();
            threads::spawn_vital(move || panic!("a bug, with {held:?}"));
            let _ = dropped.recv();
        });
        assert_eq!((status, has_report), (Some(STATUS), true), "{errors}");
    }
}
