//! Saving changes to the settings in the background.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Settings, save};
use crate::{WriteQueue, Writer};

pub struct Saver {
    writer: Writer,
    /// The settings as they were last saved, once any have changed.
    saved: Option<Arc<Mutex<Settings>>>,
}

impl Saver {
    pub fn new(writes: &WriteQueue) -> Saver {
        Saver {
            writer: writes.writer(),
            saved: None,
        }
    }

    /// Any earlier change that could not be saved is saved with this one.
    pub fn save(&mut self, old: Settings, new: Settings) {
        let saved = self.saved.get_or_insert_with(|| Arc::new(old.into()));
        let saved = Arc::clone(saved);
        self.writer.later(move |folder| {
            let mut saved = saved.lock().unwrap_or_else(PoisonError::into_inner);
            if *saved != new {
                save(folder, &saved, &new)?;
                saved.clone_from(&new);
            }
            Ok::<(), String>(())
        });
    }
}
