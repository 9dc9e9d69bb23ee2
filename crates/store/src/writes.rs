//! Writing in the background, and trying again until it works.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Folder, Warnings, Worker};

type Work = Box<dyn FnMut(&Folder) -> Result<(), String> + Send>;

/// The writes of one folder that are not done yet.
#[derive(Clone)]
pub struct WriteQueue {
    folder: Folder,
    worker: Arc<dyn Worker>,
    warnings: Warnings,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    /// Each writer's work, the oldest first.
    waiting: Vec<(u64, Work)>,
    /// Why each writer's last try failed.
    failures: BTreeMap<u64, String>,
    writers: u64,
    /// Whether the worker has been asked to run what is waiting, and has not begun.
    is_due: bool,
}

/// Keeps one thing written. Each piece of work that it is given takes the place of any earlier one
/// that is not done, so it must write all that is unwritten, and be safe to run twice.
#[derive(Clone)]
pub struct Writer {
    queue: WriteQueue,
    id: u64,
}

impl Writer {
    /// Works without holding up a frame. A failure becomes a warning, and is tried again.
    pub fn later<E: ToString>(
        &self,
        mut work: impl FnMut(&Folder) -> Result<(), E> + Send + 'static,
    ) {
        self.enqueue(Box::new(move |folder| {
            work(folder).map_err(|why| why.to_string())
        }));
        self.queue.retry();
    }

    /// Works at once, after all that came before. A failure is returned, and is tried again.
    pub fn now<E: ToString>(
        &self,
        mut work: impl FnMut(&Folder) -> Result<(), E> + Send + 'static,
    ) -> Result<(), String> {
        self.queue.finish();
        let mut work: Work = Box::new(move |folder| work(folder).map_err(|why| why.to_string()));
        self.cancel();
        // A retry may have begun since the first wait.
        self.queue.worker.wait();
        self.cancel();
        let outcome = work(&self.queue.folder);
        self.queue.note_outcome(self.id, &outcome);
        if outcome.is_err() {
            self.enqueue(work);
            self.queue.retry_in_a_while();
        }
        outcome
    }

    fn cancel(&self) {
        let mut state = self.queue.state();
        state.waiting.retain(|(id, _)| *id != self.id);
    }

    fn enqueue(&self, work: Work) {
        let mut state = self.queue.state();
        state.waiting.retain(|(id, _)| *id != self.id);
        state.waiting.push((self.id, work));
    }
}

impl WriteQueue {
    pub(crate) fn new(folder: &Folder, worker: Arc<dyn Worker>, warnings: &Warnings) -> WriteQueue {
        WriteQueue {
            folder: folder.clone(),
            worker,
            warnings: warnings.clone(),
            state: Arc::default(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn writer(&self) -> Writer {
        let mut state = self.state();
        state.writers += 1;
        Writer {
            queue: self.clone(),
            id: state.writers,
        }
    }

    /// Like [`Writer::later`], for work that no other takes the place of.
    pub fn later<E: ToString>(&self, work: impl FnMut(&Folder) -> Result<(), E> + Send + 'static) {
        self.writer().later(work);
    }

    /// Tries once more all that has failed, and waits for that and all other work.
    pub fn finish(&self) {
        self.retry();
        self.worker.wait();
    }

    /// Why something is not saved, for as long as it is not.
    pub fn unsaved(&self) -> Option<String> {
        self.state().failures.values().next().cloned()
    }

    /// Runs all that is waiting, in the background.
    pub fn retry(&self) {
        let mut state = self.state();
        if state.waiting.is_empty() || std::mem::replace(&mut state.is_due, true) {
            return;
        }
        drop(state);
        let queue = self.clone();
        self.worker.run(Box::new(move || queue.run_waiting()));
    }

    fn retry_in_a_while(&self) {
        let queue = self.clone();
        self.worker
            .run_after_a_delay(Box::new(move || queue.retry()));
    }

    fn run_waiting(&self) {
        let mut state = self.state();
        state.is_due = false;
        let waiting = std::mem::take(&mut state.waiting);
        drop(state);

        let mut failed = Vec::new();
        for (id, mut work) in waiting {
            let outcome = work(&self.folder);
            let is_news = self.note_outcome(id, &outcome);
            if let Err(why) = outcome {
                failed.push((id, work));
                if is_news {
                    self.warnings
                        .add(format!("{why}\nIt will be saved as soon as it can be."));
                }
            }
        }
        if !failed.is_empty() {
            let mut state = self.state();
            failed.retain(|(id, _)| state.waiting.iter().all(|(newer, _)| newer != id));
            state.waiting.splice(..0, failed);
            drop(state);
            self.retry_in_a_while();
        }
    }

    /// Says whether it is a failure that the player has not heard of.
    fn note_outcome(&self, id: u64, outcome: &Result<(), String>) -> bool {
        let failures = &mut self.state().failures;
        match outcome {
            Ok(()) => {
                if failures.remove(&id).is_some() {
                    self.warnings.wake();
                }
                false
            }
            Err(why) => {
                let is_known = failures.values().any(|known| known == why);
                failures.insert(id, why.clone()).is_none() && !is_known
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Home, Memory};

    fn full_disk() -> (Arc<Memory>, Home) {
        let memory = Arc::new(Memory::default());
        memory.fail_after(Some(0));
        (memory.clone(), Home::new(memory))
    }

    fn read(home: &Home, name: &str) -> Option<Vec<u8>> {
        home.folder.read(name, 0, u64::MAX).unwrap()
    }

    #[test]
    fn a_failed_write_is_reported_once_and_done_on_leaving() {
        let (memory, home) = full_disk();
        home.writes
            .later(|folder| folder.replace("a", b"kept", None));
        home.writes.finish();
        assert_eq!(home.warnings.take().len(), 1);
        assert!(
            home.writes
                .unsaved()
                .unwrap()
                .starts_with("a: cannot be written")
        );

        memory.fail_after(None);
        home.writes.finish();
        assert_eq!(read(&home, "a").unwrap(), b"kept");
        assert_eq!(
            (home.writes.unsaved(), home.warnings.take()),
            (None, vec![])
        );
    }

    #[test]
    fn any_later_write_brings_the_failed_ones_with_it() {
        let (memory, home) = full_disk();
        home.writes
            .later(|folder| folder.replace("a", b"first", None));
        memory.fail_after(None);
        home.writes
            .later(|folder| folder.replace("b", b"second", None));
        assert_eq!(read(&home, "a").unwrap(), b"first");
    }

    #[test]
    fn a_writers_failed_work_is_never_done_after_its_newer_work() {
        let (memory, home) = full_disk();
        let writer = home.writes.writer();
        writer.later(|folder| folder.replace("old", b"", None));
        let failed = writer.now(|folder| folder.replace("new", b"", None));
        assert!(failed.unwrap_err().starts_with("new: "));
        memory.fail_after(None);
        home.writes.finish();
        assert_eq!(
            (read(&home, "old"), read(&home, "new")),
            (None, Some(vec![]))
        );
    }
}
