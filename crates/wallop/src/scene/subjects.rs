//! Every subject's track, laid out so that a frame can run through thousands of them.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::curve::Curve;
use super::step::Travel;
use super::track::Track;
use crate::Point;
use crate::time::Ticks;

/// All that a frame needs of a track that is one plain move and nothing else. Reading these in a
/// row, rather than each track's own lists, makes a crowd's poses several times cheaper.
#[derive(Clone, Debug)]
pub(crate) struct Glide {
    start: Ticks,
    /// 2^64 / `length`, so that a multiplication gives the phase.
    rate: u64,
    length: u32,
    hop: f32,
    pub to: Point,
    back: Point,
    curve: Arc<Curve>,
}

impl Glide {
    fn of(track: &Track) -> Option<Glide> {
        let [step] = &track.steps[..] else {
            return None;
        };
        let is_plain = step.cue == step.start
            && step.joins == (false, false)
            && step.carry == Travel::default();
        (is_plain && track.effects.is_empty() && step.length > 0).then_some(())?;
        Some(Glide {
            start: step.start,
            rate: step.rate(),
            length: step.length as u32,
            hop: step.hop,
            to: step.to,
            back: step.from - step.to,
            curve: step.curve.clone()?,
        })
    }

    /// The same as the track's own travel, while the move is under way.
    #[inline]
    pub fn travel(&self, time: Ticks) -> Option<Travel> {
        let age = time.wrapping_sub(self.start) as u64;
        (age < u64::from(self.length)).then(|| {
            let phase = ((age * self.rate) >> 32) as u32;
            Travel {
                offset: self.back * self.curve.left(phase),
                lift: super::step::hop(self.hop, phase),
            }
        })
    }
}

/// The three lists run side by side, in the order in which the subjects first came.
#[derive(Clone, Debug)]
pub(crate) struct Subjects<Id> {
    places: BTreeMap<Id, usize>,
    /// The places last edited. A beat's effects go to its actor and its target again and again,
    /// and searching for each was the largest part of scheduling a crowd.
    recent: [usize; 2],
    pub ids: Vec<Id>,
    pub tracks: Vec<Track>,
    pub glides: Vec<Option<Glide>>,
}

impl<Id: Ord> Subjects<Id> {
    pub fn new() -> Self {
        Subjects {
            places: BTreeMap::new(),
            recent: [0; 2],
            ids: Vec::new(),
            tracks: Vec::new(),
            glides: Vec::new(),
        }
    }

    pub fn place_of(&self, id: &Id) -> Option<usize> {
        self.places.get(id).copied()
    }

    /// Changes a subject's track, which is added if it has none.
    pub fn edit(&mut self, id: &Id, change: impl FnOnce(&mut Track))
    where
        Id: Clone,
    {
        let recent = self
            .recent
            .into_iter()
            .find(|place| self.ids.get(*place) == Some(id));
        let place =
            recent.unwrap_or_else(|| *self.places.entry(id.clone()).or_insert(self.ids.len()));
        if recent.is_none() {
            self.recent = [place, self.recent[0]];
        }
        if place == self.ids.len() {
            self.ids.push(id.clone());
            self.tracks.push(Track::default());
            self.glides.push(None);
        }
        change(&mut self.tracks[place]);
        self.glides[place] = Glide::of(&self.tracks[place]);
    }

    pub fn edit_all(&mut self, mut change: impl FnMut(&mut Track)) {
        for (track, glide) in self.tracks.iter_mut().zip(&mut self.glides) {
            change(track);
            *glide = Glide::of(track);
        }
    }

    /// Frees what is over by `time`, and allocates nothing to do it.
    pub fn forget(&mut self, time: Ticks) {
        let mut kept = 0;
        for (track, glide) in self.tracks.iter_mut().zip(&mut self.glides) {
            if track.forget(time) {
                *glide = Glide::of(track);
            }
            track.new_place = kept;
            kept += usize::from(track.end > time);
        }
        if kept == self.tracks.len() {
            return;
        }
        self.places.retain(|_, place| {
            let track = &self.tracks[*place];
            *place = track.new_place;
            track.end > time
        });
        let stays = || self.tracks.iter().map(|track| track.end > time);
        let (mut id_stays, mut glide_stays) = (stays(), stays());
        self.ids.retain(|_| id_stays.next() == Some(true));
        self.glides.retain(|_| glide_stays.next() == Some(true));
        self.tracks.retain(|track| track.end > time);
    }
}
