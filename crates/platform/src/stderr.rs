//! Bad news for standard error. It is never written over a game in a terminal.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// While standard error is held back, what is waiting to be written to it.
static HELD: Mutex<Option<String>> = Mutex::new(None);

fn held() -> MutexGuard<'static, Option<String>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a line: at once, or when it is no longer held back.
pub fn report(news: &str) {
    let line = text::sanitize(news) + "\n";
    match &mut *held() {
        Some(waiting) => waiting.push_str(&line),
        None => _ = io::stderr().write_all(line.as_bytes()),
    }
}

pub(crate) fn hold() {
    held().get_or_insert_default();
}

pub(crate) fn release() {
    let waiting = held().take().unwrap_or_default();
    let _ = io::stderr().write_all(waiting.as_bytes());
}
