//! Bad news from any thread, kept until it can be shown to the player.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// Its clones share everything.
#[derive(Clone, Default)]
pub struct Warnings {
    unread: Arc<Mutex<Vec<String>>>,
    waker: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

impl Warnings {
    pub fn add(&self, warning: impl ToString) {
        self.unread().push(warning.to_string());
        self.wake();
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.unread())
    }

    /// Says how to wake a sleeping window when there is something to show.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        let _ = self.waker.set(Box::new(wake));
    }

    pub(crate) fn wake(&self) {
        if let Some(wake) = self.waker.get() {
            wake();
        }
    }

    fn unread(&self) -> MutexGuard<'_, Vec<String>> {
        self.unread.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
