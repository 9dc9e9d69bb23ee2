//! Which threads the game cannot go on without.
//!
//! Libraries start threads for their devices, and some panic when one is unplugged. Those cannot
//! be marked, so it is the game's own that are.

use std::cell::Cell;
use std::thread;

thread_local! {
    static IS_VITAL: Cell<bool> = const { Cell::new(false) };
}

/// Starts a thread on which a panic ends the program.
pub(crate) fn spawn_vital(work: impl FnOnce() + Send + 'static) {
    thread::spawn(move || {
        become_vital();
        work();
    });
}

pub(crate) fn become_vital() {
    IS_VITAL.set(true);
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn is_vital() -> bool {
    IS_VITAL.get()
}

/// Starts a thread for a device. If `work` panics it is begun again, after a pause that doubles
/// each time.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn spawn_for_device(name: &str, mut work: impl FnMut() + Send + 'static) {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    let mut pause = std::time::Duration::from_millis(250);
    // A thread that cannot start leaves the game without the device.
    let _ = thread::Builder::new().name(name.to_owned()).spawn(move || {
        while catch_unwind(AssertUnwindSafe(&mut work)).is_err() {
            thread::sleep(pause);
            pause = pause.saturating_mul(2);
        }
    });
}
