//! The player's folder, and all that goes with using it.

use std::sync::Arc;

use crate::{CurrentRun, Folder, Immediate, Memory, Storage, Warnings, Worker, WriteQueue};

/// Its clones share everything.
#[derive(Clone)]
pub struct Home {
    pub folder: Folder,
    pub writes: WriteQueue,
    pub warnings: Warnings,
    pub current_run: CurrentRun,
    /// Gives the calendar's time, in seconds since 1970.
    pub clock: fn() -> i64,
}

impl Default for Home {
    fn default() -> Home {
        Home::new(Arc::new(Memory::default()))
    }
}

impl Home {
    /// It writes at once, and its clock stands at 0.
    pub fn new(storage: Arc<dyn Storage>) -> Home {
        Home::with_worker(storage, Arc::new(Immediate))
    }

    pub fn with_worker(storage: Arc<dyn Storage>, worker: Arc<dyn Worker>) -> Home {
        let (folder, warnings) = (Folder::new(storage), Warnings::default());
        Home {
            writes: WriteQueue::new(&folder, worker, &warnings),
            folder,
            warnings,
            current_run: CurrentRun::default(),
            clock: || 0,
        }
    }
}
