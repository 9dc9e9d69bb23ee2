//! Every subject's track, laid out so that a frame can run through thousands of them, and pass by
//! those that are only in the backlog.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::act::Facing;
use super::glide::Glide;
use super::index::{Hint, Index};
use super::reactions::Reacting;
use super::track::Track;
use super::{LOOK_AHEAD, Skip};
use crate::Point;
use crate::time::Ticks;

#[derive(Clone, Debug)]
pub(crate) enum Brief {
    Glide(Glide),
    Reacting(Box<Reacting>),
    /// There is nothing for it but to read the track.
    Other,
    /// The track is over, and its place waits to be freed. Its subject may have a new one.
    Over,
}

impl Brief {
    fn of(track: &Track) -> Brief {
        match Glide::of(track) {
            Some(glide) if glide.reacts => Reacting::of(glide.clone(), track)
                .map_or(Brief::Glide(glide), |it| Brief::Reacting(Box::new(it))),
            glide => glide.map_or(Brief::Other, Brief::Glide),
        }
    }

    /// After parts of its track have ended. This allocates nothing.
    fn renew(&mut self, track: &Track) {
        match (Glide::of(track), self) {
            (Some(glide), Brief::Reacting(reacting)) if glide.reacts => reacting.glide = glide,
            (glide, own) => *own = glide.map_or(Brief::Other, Brief::Glide),
        }
    }

    #[inline]
    fn is_over(&self) -> bool {
        matches!(self, Brief::Over)
    }
}

/// With a small id, this is one line of the cache.
#[derive(Clone, Debug)]
pub(crate) struct Entry<Id> {
    pub id: Id,
    /// The place that was last looked up after this one. A game draws its subjects in much the same
    /// order on each frame, so that mostly nothing is searched for.
    follower: Hint,
    pub brief: Brief,
}

/// The first three lists run side by side, in the order in which the subjects became busy.
#[derive(Clone, Debug)]
pub(crate) struct Subjects<Id> {
    pub entries: Vec<Entry<Id>>,
    pub tracks: Vec<Track>,
    /// Until when each has nothing to forget.
    first_ends: Vec<Ticks>,
    last_found: Hint,
    index: Index<Id>,
    /// The places last edited. A beat's effects go to its actor and its target again and again,
    /// and searching for each was the largest part of scheduling a crowd.
    recent: [usize; 2],
    /// A bit for each track that has a part in a turn that has begun, or is about to.
    awake: Vec<u64>,
    /// When each other turn begins, and the place of each track that has a part in it.
    sleeping: VecDeque<(Ticks, usize)>,
    over: usize,
}

fn set_bit(bits: &mut [u64], place: usize, is_set: bool) {
    bits[place / 64] = bits[place / 64] & !(1 << (place % 64)) | u64::from(is_set) << (place % 64);
}

/// The places of the bits that are set in the word with that number.
fn places(word: usize, bits: u64) -> impl Iterator<Item = usize> {
    let rests = core::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|rest| *rest != 0)
        .map(move |rest| 64 * word + rest.trailing_zeros() as usize)
}

impl<Id: Ord> Subjects<Id> {
    pub fn new() -> Self {
        Subjects {
            entries: Vec::new(),
            tracks: Vec::new(),
            first_ends: Vec::new(),
            last_found: Hint::default(),
            index: Index::new(),
            recent: [0; 2],
            awake: Vec::new(),
            sleeping: VecDeque::new(),
            over: 0,
        }
    }

    #[inline]
    fn guess(&self, place: usize, id: &Id) -> Option<(usize, &Brief)> {
        let entry = self
            .entries
            .get(place)
            .filter(|it| it.id == *id && !it.brief.is_over())?;
        Some((place, &entry.brief))
    }

    /// A subject's place and its track in brief.
    #[inline(always)]
    pub fn find(&self, id: &Id) -> Option<(usize, &Brief)> {
        let last = self.last_found.get();
        let follower = || self.guess(self.entries.get(last)?.follower.get(), id);
        let found = self
            .guess(last + 1, id)
            .or_else(follower)
            .or_else(|| self.search(last, id))?;
        self.last_found.set(found.0);
        Some(found)
    }

    #[inline(never)]
    fn search(&self, last: usize, id: &Id) -> Option<(usize, &Brief)> {
        self.guess(last, id).or_else(|| {
            let found = self.guess(self.index.get(id)?, id)?;
            self.entries
                .get(last)
                .inspect(|it| it.follower.set(found.0));
            Some(found)
        })
    }

    /// The tracks that may have anything to show at `time`.
    pub fn awake(&self, time: Ticks) -> impl Iterator<Item = (&Id, &Track)> {
        self.awake_entries(time)
            .map(|(entry, track)| (&entry.id, track))
    }

    /// Those of them that may have effects. A crowd that is only moving has none of its tracks read.
    pub fn affected(&self, time: Ticks) -> impl Iterator<Item = (&Id, &Track)> {
        let all = self.awake_entries(time);
        let all = all.filter(|it| !matches!(&it.0.brief, Brief::Glide(glide) if !glide.reacts));
        all.map(|(entry, track)| (&entry.id, track))
    }

    fn awake_entries(&self, time: Ticks) -> impl Iterator<Item = (&Entry<Id>, &Track)> {
        let is_stale = self
            .sleeping
            .front()
            .is_some_and(|next| next.0 <= time.saturating_add(LOOK_AHEAD));
        let words = self.awake.iter().enumerate();
        let all = words
            .flat_map(move |(word, bits)| places(word, if is_stale { u64::MAX } else { *bits }));
        all.filter_map(|place| Some((self.entries.get(place)?, &self.tracks[place])))
    }

    /// When the next track is to be woken.
    pub fn next_waking(&self) -> Option<Ticks> {
        self.sleeping.front().map(|next| next.0 - LOOK_AHEAD)
    }

    /// Changes a subject's track, for a turn that begins at `opens`. If it has none, one is added
    /// that faces as `facing` says.
    pub fn edit(
        &mut self,
        id: &Id,
        (now, opens): (Ticks, Ticks),
        facing: impl FnOnce() -> Facing,
        change: impl FnOnce(&mut Track),
    ) where
        Id: Clone,
    {
        let recent = self
            .recent
            .into_iter()
            .find(|place| self.guess(*place, id).is_some());
        let place = recent.unwrap_or_else(|| self.find_or_add(id, facing));
        let track = &mut self.tracks[place];
        if opens <= now + LOOK_AHEAD {
            set_bit(&mut self.awake, place, true);
        } else if opens > track.last_opens {
            self.sleeping.push_back((opens, place));
        }
        track.last_opens = track.last_opens.max(opens);
        if track.settled < now {
            track.settle(now);
        }
        change(track);
        self.first_ends[place] = Ticks::MIN;
        self.entries[place].brief = Brief::of(track);
    }

    fn find_or_add(&mut self, id: &Id, facing: impl FnOnce() -> Facing) -> usize
    where
        Id: Clone,
    {
        let new = self.entries.len();
        let place = self.index.entry(id, new);
        if self
            .entries
            .get(*place as usize)
            .is_none_or(|it| it.brief.is_over())
        {
            *place = new as u32;
            let facing = facing();
            self.entries.push(Entry {
                id: id.clone(),
                follower: Hint::default(),
                brief: Brief::Other,
            });
            self.tracks.push(Track {
                first_facing: facing,
                last_facing: facing,
                ..Track::default()
            });
            self.first_ends.push(Ticks::MIN);
            self.awake.resize(self.entries.len().div_ceil(64), 0);
        }
        self.recent = [*place as usize, self.recent[0]];
        self.recent[0]
    }

    /// Turns a subject that has a track. Its acts that have yet to turn it still do.
    pub fn face(&mut self, id: &Id, way: Point, now: Ticks) {
        if let Some((place, _)) = self.find(id) {
            let track = &mut self.tracks[place];
            track.settle(now);
            track.first_facing = track.first_facing.turned(way);
            track.last_facing = track.last_facing.turned(way);
            self.entries[place].brief = Brief::of(track);
        }
    }

    /// A turn has been added.
    pub fn tidy(&mut self) {
        self.index.tidy();
    }

    /// Wakes the tracks of the turns that begin by `time`.
    pub fn wake(&mut self, time: Ticks) {
        while let Some((_, place)) = self.sleeping.pop_front_if(|next| next.0 <= time) {
            set_bit(&mut self.awake, place, true);
            self.first_ends[place] = Ticks::MIN;
        }
    }

    pub fn skip(&mut self, skip: &Skip) {
        for word in 0..self.awake.len() {
            for place in places(word, self.awake[word]) {
                self.tracks[place].skip(skip);
                self.first_ends[place] = Ticks::MIN;
                self.entries[place].brief = Brief::of(&self.tracks[place]);
            }
        }
    }

    /// Frees what is over by `time`, and allocates nothing to do it. It gives the time at which
    /// there will next be anything to do.
    pub fn forget(&mut self, time: Ticks) -> Ticks {
        self.wake(time + LOOK_AHEAD);
        let mut first_end = self.next_waking().unwrap_or(Ticks::MAX);
        for word in 0..self.awake.len() {
            for place in places(word, self.awake[word]) {
                if self.first_ends[place] <= time {
                    self.first_ends[place] = self.forget_in(place, time);
                }
                first_end = first_end.min(self.first_ends[place]);
            }
        }
        // So that closing the gaps costs a share of what has been freed, whatever is waiting.
        if 2 * self.over > self.entries.len() + self.sleeping.len() {
            self.close_gaps();
        }
        first_end
    }

    fn forget_in(&mut self, place: usize, time: Ticks) -> Ticks {
        let (track, brief) = (&mut self.tracks[place], &mut self.entries[place].brief);
        if track.end <= time && track.last_opens <= time {
            (*track, *brief) = (Track::default(), Brief::Over);
            self.over += 1;
        } else if track.forget(time) {
            brief.renew(track);
        }
        let mut first_end = Ticks::MAX;
        if brief.is_over() || track.is_waiting(time + LOOK_AHEAD) {
            set_bit(&mut self.awake, place, false);
        } else {
            track.spans(time, &mut super::first_end_after(time, &mut first_end));
        }
        first_end
    }

    fn close_gaps(&mut self) {
        let mut kept = 0;
        for (place, track) in self.tracks.iter_mut().enumerate() {
            let is_awake = self.awake[place / 64] >> (place % 64) & 1 == 1;
            set_bit(&mut self.awake, place, false);
            track.new_place = kept;
            if !self.entries[place].brief.is_over() {
                set_bit(&mut self.awake, kept, is_awake);
                self.first_ends[kept] = self.first_ends[place];
                kept += 1;
            }
        }
        self.index.renumber(|place| {
            (!self.entries[place].brief.is_over()).then(|| self.tracks[place].new_place)
        });
        self.sleeping
            .iter_mut()
            .for_each(|(_, place)| *place = self.tracks[*place].new_place);
        let mut stays = self.entries.iter().map(|it| !it.brief.is_over());
        self.tracks.retain(|_| stays.next() == Some(true));
        self.entries.retain(|it| !it.brief.is_over());
        self.first_ends.truncate(kept);
        self.awake.truncate(kept.div_ceil(64));
        self.over = 0;
    }
}
