//! Recording and saving a run as it is played.
//!
//! Each turn is added to the run's replay at once, with one write that does not wait for the
//! disk. Every so often the whole state is saved too, in the background, so that continuing has
//! only a few turns to run again.

use std::marker::PhantomData;
use std::sync::Arc;

use store::{Home, InPlay, Lock, StoreError};

use crate::folder::Files;
use crate::history::{self, Finished};
use crate::stored::{self, REPLAY, SAVE, Snapshot, Turn};
use crate::{Game, calendar, replay};

const TURNS_BETWEEN_SAVES: u32 = 100;

pub struct Recorder<G> {
    home: Home,
    /// None once it is finished.
    in_play: Option<Arc<InPlay>>,
    seed: u64,
    /// Its id is only a wish until there is a lock.
    files: Files,
    lock: Option<Lock>,
    turns: u32,
    /// The number of turns in the last save.
    saved: Option<u32>,
    /// How much of the replay is known to be written, and what is yet to be.
    written: u64,
    unwritten: String,
    /// Whether a crash or a failed write may have left part of a line after what is written.
    is_ragged: bool,
    /// Whether the player knows that turns are not being written.
    has_complained: bool,
    game: PhantomData<G>,
}

/// Where a continued run has got to in its files.
pub(crate) struct Place {
    pub files: Files,
    pub lock: Lock,
    pub turns: u32,
    /// The length of its replay, or None if that has to begin afresh.
    pub written: Option<u64>,
}

impl<G: Game> Recorder<G> {
    /// Nothing is written until there is a turn, or the run is saved.
    pub fn begin(home: &Home, seed: u64, world: &G::World, view: &G::View) -> Recorder<G> {
        let who = G::standing(view)
            .who
            .to_lowercase()
            .replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
        let id = format!(
            "{}-{who}-{seed}",
            calendar::written(home.date(), "%Y-%m-%d-%H%M%S")
        );
        Recorder {
            home: home.clone(),
            seed,
            in_play: Some(home.play(G::NAME, seed)),
            files: Files { game: G::NAME, id },
            lock: None,
            turns: 0,
            saved: None,
            written: 0,
            unwritten: Snapshot::of::<G>(seed, 0, world, view).file(REPLAY),
            is_ragged: false,
            has_complained: false,
            game: PhantomData,
        }
    }

    pub(crate) fn at(
        place: Place,
        home: &Home,
        seed: u64,
        world: &G::World,
        view: &G::View,
    ) -> Recorder<G> {
        let head = || Snapshot::of::<G>(seed, place.turns, world, view).file(REPLAY);
        let in_play = home.play(G::NAME, seed);
        in_play.replay.get_or_init(|| place.files.journal());
        Recorder {
            home: home.clone(),
            seed,
            in_play: Some(in_play),
            turns: place.turns,
            saved: None,
            written: place.written.unwrap_or(0),
            unwritten: if place.written.is_some() {
                String::new()
            } else {
                head()
            },
            files: place.files,
            lock: Some(place.lock),
            is_ragged: true,
            has_complained: false,
            game: PhantomData,
        }
    }

    /// Adds an action that the rules took, with the events that it gave.
    pub fn record(&mut self, action: &G::Action, events: &[G::Event]) {
        self.turns = self.turns.saturating_add(1);
        self.unwritten += &stored::line(&Turn {
            turn: self.turns,
            action,
            events,
        });
        if let Err(error) = self.write_out()
            && !self.has_complained
        {
            self.has_complained = true;
            self.home.complain(format!(
                "{error}\nThe run goes on, and will be saved as soon as it can be."
            ));
        }
    }

    /// Saves the state in the background if it is time to. Call it between turns.
    pub fn keep_up(&mut self, world: &G::World, view: impl FnOnce() -> G::View) {
        let is_due = self.saved.map_or(self.turns > 0, |saved| {
            self.turns - saved >= TURNS_BETWEEN_SAVES
        });
        if is_due && self.unwritten.is_empty() && self.in_play.is_some() {
            let job = self.saving(world, &view());
            self.home.later(job);
        }
    }

    /// Saves the state, and waits until that is done.
    pub fn save(&mut self, world: &G::World, view: &G::View) -> Result<(), StoreError> {
        self.home.finish();
        if self.in_play.is_none() {
            return Ok(());
        }
        self.write_out()?;
        self.saving(world, view)(&self.home)
    }

    /// Ends the run: it gets its replay, its summary and its line in the history, and only then
    /// loses its save. If it is not over by the rules, it has been abandoned.
    pub fn finish(&mut self, view: &G::View) {
        if self.in_play.is_none() {
            return;
        }
        if let Err(error) = self.write_out() {
            return self.home.complain(error);
        }
        self.in_play = None;
        let mut standing = G::standing(view);
        if !standing.is_over {
            standing.progress += ", abandoned";
        }
        let finished = Finished {
            id: self.files.id.clone(),
            date: self.home.date(),
            seed: self.seed.to_string(),
            standing,
        };
        let summary = finished.summary(&G::summary(view));
        let (files, lock) = (self.files.clone(), self.lock.take());
        self.home.later(move |home| {
            let journal = home
                .read(&files.journal(), 0, u64::MAX)?
                .unwrap_or_default();
            home.replace(&files.replay(), &replay::compressed(&journal), None)?;
            home.replace(&files.summary(), summary.as_bytes(), None)?;
            history::add(home, files.game, &finished)?;
            // The replay goes last: with it gone, an older save would bring the run back to life.
            [
                files.older_save(),
                files.save(),
                files.journal(),
                files.lock(),
            ]
            .iter()
            .try_for_each(|name| home.remove(name))?;
            drop(lock);
            Ok(())
        });
    }

    /// The work of saving the state as it is now.
    pub(crate) fn saving(
        &mut self,
        world: &G::World,
        view: &G::View,
    ) -> impl FnOnce(&Home) -> Result<(), StoreError> + Send + use<G> {
        self.saved = Some(self.turns);
        let snapshot = Snapshot {
            replay_bytes: Some(self.written),
            ..Snapshot::of::<G>(self.seed, self.turns, world, view)
        };
        let files = self.files.clone();
        move |home| {
            // A save must never point past the end of its replay, even after a power cut.
            home.sync(&files.journal())?;
            home.replace(
                &files.save(),
                snapshot.file(SAVE).as_bytes(),
                Some(&files.older_save()),
            )
        }
    }

    fn write_out(&mut self) -> Result<(), StoreError> {
        self.claim()?;
        if std::mem::replace(&mut self.is_ragged, true) {
            self.home.truncate(&self.files.journal(), self.written)?;
        }
        self.home
            .append(&self.files.journal(), self.unwritten.as_bytes())?;
        self.written += std::mem::take(&mut self.unwritten).len() as u64;
        self.is_ragged = false;
        if let Some(run) = &self.in_play {
            run.replay.get_or_init(|| self.files.journal());
        }
        self.has_complained = false;
        Ok(())
    }

    /// Takes an id that no other run has, adding a number to the one wished for if need be.
    fn claim(&mut self) -> Result<(), StoreError> {
        let mut number = 1;
        while self.lock.is_none() {
            let id = if number == 1 {
                self.files.id.clone()
            } else {
                format!("{}-{number}", self.files.id)
            };
            let files = Files { id, ..self.files };
            if let Some(lock) = self.home.lock(&files.lock())? {
                let mut is_free = true;
                for name in [
                    files.journal(),
                    files.save(),
                    files.older_save(),
                    files.replay(),
                ] {
                    is_free &= self.home.read(&name, 0, 0)?.is_none();
                }
                if is_free {
                    (self.files, self.lock) = (files, Some(lock));
                }
            }
            number += 1;
        }
        Ok(())
    }
}

impl<G> Drop for Recorder<G> {
    /// A save that is still being written needs the lock.
    fn drop(&mut self) {
        let lock = self.lock.take();
        self.home.later(move |_| {
            drop(lock);
            Ok(())
        });
    }
}
