//! Which run is being played, for the report of a crash.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

pub struct RunInfo {
    pub game: &'static str,
    pub seed: u64,
    /// The path of its replay, once there is one.
    pub replay: OnceLock<String>,
}

/// Its clones share everything.
#[derive(Clone, Default)]
pub struct CurrentRun(Arc<Mutex<Weak<RunInfo>>>);

impl CurrentRun {
    /// This run is the current one for as long as the result is kept.
    pub fn set(&self, game: &'static str, seed: u64) -> Arc<RunInfo> {
        let replay = OnceLock::new();
        let run = Arc::new(RunInfo { game, seed, replay });
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Arc::downgrade(&run);
        run
    }

    /// It never waits, so a panic may call it.
    pub fn get(&self) -> Option<Arc<RunInfo>> {
        self.0.try_lock().ok()?.upgrade()
    }
}
