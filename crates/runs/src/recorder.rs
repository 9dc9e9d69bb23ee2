//! Recording and saving a run as it is played.
//!
//! Each turn is added to the run's replay at once, with one write that does not wait for the
//! disk. Every so often the whole state is saved too, in the background, so that continuing has
//! only a few turns to run again.

use std::marker::PhantomData;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use store::{Folder, Home, StoreError, Writer};

use crate::history::{self, FinishedRun};
use crate::journal::Journal;
use crate::run_files::RunFiles;
use crate::stored::{
    self, LARGEST_SNAPSHOT, REPLAY, SAVE, Snapshot, SnapshotSpacing, TOO_LONG, Turn,
};
use crate::{Game, calendar, packing};

const TURNS_BETWEEN_SAVES: u32 = 100;
/// A replay that has grown by this much goes on in a new file, so that each can be read.
pub const REPLAY_PART_BYTES: u64 = 16 << 20;

/// Work that is not done yet shares the journal, and so keeps the run locked.
#[derive(Clone)]
struct SharedJournal(Arc<Mutex<Journal>>);

impl SharedJournal {
    fn get(&self) -> MutexGuard<'_, Journal> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn flush(&self, folder: &Folder) -> Result<RunFiles, StoreError> {
        let mut journal = self.get();
        journal.flush(folder).map(|()| journal.files.clone())
    }
}

pub struct Recorder<G> {
    home: Home,
    writer: Writer,
    journal: SharedJournal,
    seed: u64,
    turns: u32,
    /// The number of turns in the last save.
    saved: Option<u32>,
    pub(crate) spacing: SnapshotSpacing,
    /// Whether the last turn could not be written.
    is_behind: bool,
    is_finished: bool,
    game: PhantomData<G>,
}

impl<G: Game> Recorder<G> {
    /// Nothing is written until there is a turn, or the run is saved.
    pub fn begin(home: &Home, seed: u64, world: &G::World, view: &G::View) -> Recorder<G> {
        let who = text::file_name(&G::standing(view).who.to_lowercase());
        let date = calendar::format_date((home.clock)(), "%Y-%m-%d-%H%M%S");
        let id = format!("{date}-{who}-{seed}");
        let mut journal = Journal::new(RunFiles { game: G::NAME, id });
        journal.add(&REPLAY.first_line());
        let mut recorder = Recorder::new(home, journal, seed, 0);
        recorder.add_snapshot(world, view);
        recorder
    }

    pub(crate) fn new(home: &Home, mut journal: Journal, seed: u64, turns: u32) -> Recorder<G> {
        journal.info = Some(home.current_run.set(G::NAME, seed));
        journal.name_in_crash_reports(&home.folder);
        Recorder {
            home: home.clone(),
            writer: home.writes.writer(),
            journal: SharedJournal(Arc::new(Mutex::new(journal))),
            seed,
            turns,
            saved: None,
            spacing: SnapshotSpacing::default(),
            is_behind: false,
            is_finished: false,
            game: PhantomData,
        }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The run's replay as it is stored, once all that is due has been written.
    pub(crate) fn replay(&self) -> Option<Vec<u8>> {
        self.home.writes.finish();
        let files = self.journal.get().files.clone();
        let read = |name: String| {
            self.home
                .folder
                .read(&name, 0, crate::LARGEST_REPLAY)
                .ok()?
        };
        read(files.journal()).or_else(|| read(files.replay()))
    }

    /// Adds an action that the rules took, with the events that it gave.
    pub fn record(&mut self, action: &G::Action, events: &[G::Event]) {
        self.turns = self.turns.saturating_add(1);
        let line = stored::line(&Turn {
            turn: self.turns,
            action,
            events,
        });
        self.spacing.add_turn(line.len());
        self.journal.get().add(&line);
        let has_failed = self.journal.flush(&self.home.folder).is_err();
        if std::mem::replace(&mut self.is_behind, has_failed) || has_failed {
            let journal = self.journal.clone();
            self.writer
                .later(move |folder| journal.flush(folder).map(drop));
        }
    }

    /// Saves the state in the background if it is time to. Call it between turns.
    pub fn autosave_if_due(&mut self, world: &G::World, view: &G::View) {
        let is_due = self.saved.map_or(self.turns > 0, |saved| {
            self.turns - saved >= TURNS_BETWEEN_SAVES
        });
        if is_due && !self.is_behind && !self.is_finished {
            self.save_later(world, view);
        }
    }

    pub(crate) fn save_later(&mut self, world: &G::World, view: &G::View) {
        let snapshot = self.snapshot(world, view);
        if self.journal.get().length() > REPLAY_PART_BYTES + snapshot.len() as u64 {
            self.begin_another_part(snapshot);
        } else {
            let work = self.save_job(snapshot);
            self.writer.later(work);
        }
    }

    /// Saves the state, and waits until that is done. The error is a sentence for the player.
    pub fn save(&mut self, world: &G::World, view: &G::View) -> Result<(), String> {
        if self.is_finished {
            self.home.writes.finish();
            return Ok(());
        }
        let work = self.save_job(self.snapshot(world, view));
        self.writer.now(work)
    }

    /// Ends the run: it gets its replay, its summary and its line in the history, and only then
    /// loses its save. If it is not over by the rules, it has been abandoned.
    pub fn finish(&mut self, view: &G::View) {
        if std::mem::replace(&mut self.is_finished, true) {
            return;
        }
        self.journal.get().info = None;
        let mut finished = FinishedRun::of::<G>(view, self.seed, (self.home.clock)());
        let (journal, details, mut is_filed) = (self.journal.clone(), G::summary(view), false);
        self.writer.later(move |folder| {
            let files = journal.flush(folder)?;
            if !is_filed {
                finished.id.clone_from(&files.id);
                let replay = journal.get().read(folder)?;
                folder.replace(&files.replay(), &packing::pack(&replay), None)?;
                let summary = text::sanitize(&finished.summary(&details));
                folder.replace(&files.summary(), summary.as_bytes(), None)?;
                history::add(folder, &RunFiles::history(files.game), &[&finished])?;
                is_filed = true;
            }
            // The replay goes last: with it gone, an older save would bring the run back to life.
            for name in [
                files.older_save(),
                files.save(),
                files.journal(),
                files.lock(),
            ] {
                folder.remove(&name)?;
            }
            journal.get().unlock();
            Ok::<(), StoreError>(())
        });
    }

    pub(crate) fn add_snapshot(&mut self, world: &G::World, view: &G::View) {
        self.add_to_replay(&self.snapshot(world, view));
    }

    fn add_to_replay(&mut self, snapshot: &str) {
        self.spacing = SnapshotSpacing::after_snapshot(snapshot.len());
        self.journal.get().add(snapshot);
    }

    fn snapshot(&self, world: &G::World, view: &G::View) -> String {
        stored::line(&Snapshot::of::<G>(self.seed, self.turns, world, view))
    }

    /// The save is waited for, since for a moment there will be no replay.
    fn begin_another_part(&mut self, snapshot: String) {
        let work = self.save_job(snapshot.clone());
        if self.writer.now(work).is_ok() && self.journal.get().file_part(&self.home.folder).is_ok()
        {
            self.journal.get().add(&REPLAY.first_line());
            self.add_to_replay(&snapshot);
        }
    }

    /// The work of saving a snapshot.
    fn save_job(
        &mut self,
        snapshot: String,
    ) -> impl FnMut(&Folder) -> Result<(), String> + Send + use<G> {
        self.saved = Some(self.turns);
        if self.spacing.is_due() {
            self.add_to_replay(&snapshot);
        }
        let journal = self.journal.clone();
        move |folder| {
            let files = journal.flush(folder).map_err(|why| why.to_string())?;
            // A save must never be ahead of its replay, even after a power cut.
            folder
                .sync(&files.journal())
                .map_err(|why| why.to_string())?;
            write_save(folder, &files, &snapshot)
        }
    }
}

pub(crate) fn write_save(folder: &Folder, files: &RunFiles, snapshot: &str) -> Result<(), String> {
    if snapshot.len() > LARGEST_SNAPSHOT {
        return Err(format!("{}: {TOO_LONG}", folder.locate(&files.save())));
    }
    let save = SAVE.first_line() + snapshot;
    let written = folder.replace(&files.save(), save.as_bytes(), Some(&files.older_save()));
    written.map_err(|why| why.to_string())
}
