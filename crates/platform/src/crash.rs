//! What a panic leaves behind.

use std::backtrace::{Backtrace, BacktraceStatus};

use store::Home;

use crate::{host, terminal};

const FILE: &str = "crash.txt";
/// As Rust ends a program whose main thread panics.
const STATUS: i32 = 101;

/// From now on a panic, on any thread, ends the program with a report. Nothing is saved then, since
/// the state may be unsound, and nothing need be: each turn is written as it is played.
pub(crate) fn report_panics(home: &Home) {
    let home = home.clone();
    std::panic::set_hook(Box::new(move |panic| {
        let mut report = home.crash_report(panic);
        let trace = Backtrace::capture();
        if trace.status() == BacktraceStatus::Captured {
            report += &format!("\n{trace}");
        }
        if home.replace(FILE, report.as_bytes(), None).is_ok() {
            report += &format!("This report is in {}", home.locate(FILE));
        }
        terminal::restore();
        host::report(&report);
        std::process::exit(STATUS);
    }));
}
