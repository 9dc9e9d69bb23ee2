//! Everything that has been scheduled, from which the frame at any time follows.

mod clock;
mod curve;
mod guard;
mod layout;
mod live;
mod spawn;
mod step;
mod subjects;
mod track;

use alloc::vec::Vec;

pub(crate) use clock::Clock;
pub(crate) use live::Live;
pub(crate) use spawn::Scheduled;
pub(crate) use step::Travel;
pub(crate) use track::Track;

use crate::time::Ticks;
use crate::{Comfort, Space};
use curve::Curves;
use guard::Guard;
use subjects::Subjects;

/// Which turn something belongs to. Turns count up from 1.
pub(crate) type Serial = u64;

/// The serial of lone effects, which skips leave alone.
pub(crate) const LONE: Serial = 0;

/// A skip of every turn up to `last`.
pub(crate) struct Skip {
    pub now: Ticks,
    pub last: Serial,
    /// How much sooner the turns after it begin.
    pub saved: Ticks,
    /// How long leftovers take to ease out. At zero they all go.
    pub easing: Ticks,
}

impl Skip {
    pub fn covers(&self, turn: Serial) -> bool {
        turn != LONE && turn <= self.last
    }

    pub fn advances(&self, turn: Serial) -> bool {
        turn > self.last
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Scene<Id> {
    pub subjects: Subjects<Id>,
    /// The effects that are on no subject.
    pub effects: Vec<Live>,
    curves: Curves,
    pub clock: Clock,
    pub guard: Guard,
    pub space: Space,
    pub comfort: Comfort,
    /// Nothing ends before this, so until then there is nothing to forget.
    pub first_end: Ticks,
}

impl<Id: Ord> Scene<Id> {
    pub fn new(space: Space, comfort: Comfort) -> Self {
        Scene {
            subjects: Subjects::new(),
            curves: Curves::default(),
            effects: Vec::new(),
            clock: Clock::new(),
            guard: Guard::default(),
            space,
            comfort,
            first_end: Ticks::MAX,
        }
    }

    /// The moments at which each thing in the scene starts and ends.
    pub fn spans(&self) -> impl Iterator<Item = (Ticks, Ticks)> {
        let tracks = self
            .subjects
            .tracks
            .iter()
            .flat_map(|track| track.spans().chain([(track.end, track.end)]));
        self.effects
            .iter()
            .map(|live| (live.start, live.end))
            .chain(tracks)
    }

    /// Frees what is over by `time`, and hands each effect that was on no subject to `ended`.
    pub fn forget(&mut self, time: Ticks, mut ended: impl FnMut(&Live)) {
        if time < self.first_end {
            return;
        }
        self.effects.retain(|live| {
            if live.end <= time {
                ended(live);
            }
            live.end > time
        });
        self.subjects.forget(time);
        let ends = self.spans().map(|(_, end)| end).filter(|end| *end > time);
        self.first_end = ends.min().unwrap_or(Ticks::MAX);
    }

    pub fn skip(&mut self, real: Ticks, skip: &Skip) {
        self.clock.edit_stops(real, |stop| {
            if skip.advances(stop.turn) {
                stop.at -= skip.saved;
            }
            !skip.covers(stop.turn)
        });
        live::skip_all(&mut self.effects, skip);
        self.subjects.edit_all(|track| track.skip(skip));
        let mut guard = core::mem::take(&mut self.guard);
        guard.withdraw_from(skip.now);
        for live in self.lives().filter(|live| live.start >= skip.now) {
            guard.note(live, &self.space);
        }
        self.guard = guard;
        self.first_end = Ticks::MIN;
    }

    /// Takes away everything at once. The guard remembers what has been shown.
    pub fn clear(&mut self, real: Ticks, time: Ticks) {
        self.clock.edit_stops(real, |_| false);
        self.subjects = Subjects::new();
        self.effects.clear();
        self.guard.withdraw_from(time);
        self.first_end = Ticks::MAX;
    }

    pub fn judge_flashes(&mut self, now: Ticks, from: Ticks) {
        self.guard.judge(now, from, &self.clock, &self.space);
    }

    pub fn lives(&self) -> impl Iterator<Item = &Live> {
        self.effects
            .iter()
            .chain(self.subjects.tracks.iter().flat_map(|track| &track.effects))
    }
}
