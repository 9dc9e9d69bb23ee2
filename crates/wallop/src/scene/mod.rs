//! Everything that has been scheduled, from which the frame at any time follows.

mod act;
mod attached;
mod changes;
mod clock;
mod curve;
mod glide;
mod guard;
mod index;
mod layout;
mod live;
mod path;
mod placing;
mod reactions;
mod script;
mod spawn;
mod spawning;
mod step;
mod subjects;
mod timeline;
mod track;

use alloc::collections::BTreeMap;
use core::cell::Cell;

pub(crate) use act::Facing;
pub use attached::Attachment;
pub(crate) use attached::{Loop, Looping};
pub(crate) use clock::Clock;
pub(crate) use guard::Verdict;
pub(crate) use live::Live;
pub(crate) use reactions::Reacting;
pub(crate) use spawn::Scheduled;
pub(crate) use step::Travel;
pub(crate) use subjects::Brief;
pub(crate) use timeline::Timeline;
pub(crate) use track::Track;

use crate::time::{Ticks, scaled};
use crate::{Comfort, Space};
use attached::Attached;
use curve::Curves;
use guard::Guard;
use subjects::Subjects;

/// Which turn something belongs to. Turns count up from 1.
pub(crate) type Serial = u64;

/// The serial of lone effects, which skips leave alone.
pub(crate) const LONE: Serial = 0;
/// How long before a new number appears the older ones begin to make room for it. A frame looks no
/// further ahead than this for anything that is timed.
pub(crate) const LOOK_AHEAD: Ticks = 40_000;
/// How many of the effects that stay on the ground are kept.
pub(crate) const MOST_MARKS: usize = 256;

/// A skip of every turn up to `last`.
///
/// The turns after that stay where they are, and the scene's time jumps to their start, along with
/// whatever is still playing. So a skip costs the same however many are waiting.
pub(crate) struct Skip {
    pub now: Ticks,
    pub last: Serial,
    /// Every turn that it covers has begun by this, and no other has.
    pub reach: Ticks,
    /// How far the time jumps.
    pub saved: Ticks,
    /// How long leftovers take to ease out.
    pub easing: Ticks,
    /// How long a contact frame is held.
    pub hold: Ticks,
    /// Nothing is left of the turns up to this.
    pub ended: Serial,
}

impl Skip {
    pub fn covers(&self, turn: Serial) -> bool {
        turn != LONE && turn <= self.last
    }

    pub fn ends(&self, turn: Serial) -> bool {
        self.easing == 0 || turn <= self.ended
    }
}

/// Takes spans, and keeps the first of their ends that is after `time`.
fn first_end_after(time: Ticks, first: &mut Ticks) -> impl FnMut(Ticks, Ticks) {
    move |_, end| *first = if end > time { end.min(*first) } else { *first }
}

#[derive(Clone, Debug)]
pub(crate) struct Scene<Id> {
    pub subjects: Subjects<Id>,
    /// The effects that are on no subject, and those that stay on the ground.
    pub effects: Timeline<Live>,
    pub marks: Timeline<Live>,
    pub attached: Attached<Id>,
    /// The way that each subject will face once every turn is over, if that is being kept.
    pub facings: Option<BTreeMap<Id, Facing>>,
    curves: Curves,
    beats: u64,
    pub clock: Clock,
    /// How long a contact frame is held, at the present speed.
    pub hold: Ticks,
    pub guard: Guard,
    pub space: Space,
    pub comfort: Comfort,
    /// Nothing ends or opens before this, so until then there is nothing to forget.
    pub first_end: Ticks,
}

impl<Id: Ord> Scene<Id> {
    pub fn new(space: Space, comfort: Comfort) -> Self {
        Scene {
            subjects: Subjects::new(),
            effects: Timeline::default(),
            marks: Timeline::default(),
            attached: Attached::new(),
            facings: None,
            curves: Curves::default(),
            beats: 0,
            clock: Clock::new(),
            hold: act::HOLD,
            guard: Guard::default(),
            space,
            comfort,
            first_end: Ticks::MAX,
        }
    }

    /// Gives `note` the start and end of each thing on no subject whose turn has begun by `time`, and
    /// the moment at which the next turn with such a thing begins.
    fn own_spans(&self, time: Ticks, note: &mut impl FnMut(Ticks, Ticks)) {
        self.effects.spans(time, note);
        self.marks.spans(time, note);
        self.attached.spans(note);
    }

    /// When all is over, of a scene in which every turn has begun by `time`.
    pub fn last_end(&self, time: Ticks) -> Ticks {
        let mut last = self
            .subjects
            .tracks
            .iter()
            .map(|track| track.end)
            .fold(0, Ticks::max);
        self.own_spans(time, &mut |_, end| last = last.max(end));
        last
    }

    /// When anything next moves, which is no later than `time` if anything is moving then.
    pub fn next_start(&self, time: Ticks) -> Option<Ticks> {
        let attached = self
            .attached
            .next_frame(time)
            .filter(|_| !self.comfort.reduced_motion);
        let next = Cell::new(
            attached
                .into_iter()
                .chain(self.subjects.next_waking())
                .min(),
        );
        let mut note = |start: Ticks, end: Ticks| {
            if end > time {
                next.set(Some(next.get().map_or(start, |next| next.min(start))));
            }
        };
        self.own_spans(time, &mut note);
        let tracks = self
            .subjects
            .awake(time)
            .take_while(|_| next.get().is_none_or(|next| next > time));
        tracks.for_each(|(_, track)| track.spans(time, &mut note));
        next.get()
    }

    /// Frees what is over by `time`, and hands each effect that was on no subject to `ended`.
    pub fn forget(&mut self, time: Ticks, mut ended: impl FnMut(&Live)) {
        if time < self.first_end {
            return;
        }
        self.effects.retain_open(time, |live| {
            if live.end <= time {
                ended(live);
            }
            live.end > time
        });
        self.marks
            .drop_first(self.marks.open(time).len().saturating_sub(MOST_MARKS));
        let mut first_end = self.subjects.forget(time);
        if self.attached.forget(time) {
            self.attached.judge(self.comfort.speed, &self.space);
        }
        self.own_spans(time, &mut first_end_after(time, &mut first_end));
        self.first_end = first_end;
    }

    pub fn skip(&mut self, real: Ticks, skip: &Skip) {
        self.clock.skip(real, skip);
        self.subjects.wake(skip.reach);
        let (mut guard, later) = (core::mem::take(&mut self.guard), skip.now + skip.saved);
        for live in self.lives(skip.reach).filter(|live| live.start >= skip.now) {
            guard.withdraw(live, skip.now, &self.space);
        }
        live::skip_all(&mut self.effects, skip);
        live::skip_all(&mut self.marks, skip);
        self.subjects.skip(skip);
        if skip.saved > 0 {
            guard.jump(skip.now, skip.saved);
            self.attached.jump(skip.saved);
        }
        for live in self.lives(skip.now).filter(|live| live.start >= later) {
            guard.note(live, &self.space);
        }
        self.guard = guard;
        self.first_end = Ticks::MIN;
    }

    /// Takes away everything at once. The guard remembers what has been shown.
    pub fn clear(&mut self, real: Ticks, time: Ticks) {
        self.clock.drop_stops(real, |_| true);
        (self.subjects, self.effects, self.marks) =
            (Subjects::new(), Timeline::default(), Timeline::default());
        // It all goes at once, and the guard can only count that.
        self.attached.stop(None, time);
        self.attached
            .admit(time, false, &mut self.guard, &self.clock, &self.space);
        self.attached.loops.clear();
        self.facings.iter_mut().for_each(BTreeMap::clear);
        self.guard.withdraw_all(time);
        self.rejudge_flashes(time, time);
        self.first_end = Ticks::MAX;
    }

    /// Holds contact frames for the player's speed, those that are scheduled already too.
    pub fn hold_contacts(&mut self, now: Ticks) {
        let hold = scaled(act::HOLD, self.comfort.speed.into());
        if hold > core::mem::replace(&mut self.hold, hold) {
            let tracks = self.subjects.tracks.iter_mut();
            tracks.for_each(|track| track.hold_contacts(now, hold));
        }
    }

    pub fn judge_flashes(&mut self, now: Ticks) {
        self.guard
            .judge(now, self.attached.cost, &self.clock, &self.space);
    }

    /// Something has changed that bears on the flashes from `from` on.
    pub fn rejudge_flashes(&mut self, now: Ticks, from: Ticks) {
        self.attached.judge(self.comfort.speed, &self.space);
        let (is_guarded, guard) = (self.comfort.flash_guard, &mut self.guard);
        if self
            .attached
            .admit(now, is_guarded, guard, &self.clock, &self.space)
        {
            self.first_end = self.first_end.min(now);
        }
        self.guard.reopen(from);
        self.judge_flashes(now);
    }

    /// The effects whose turn has begun by `time`, but for gauges.
    pub fn lives(&self, time: Ticks) -> impl Iterator<Item = &Live> {
        let on_subjects = self
            .subjects
            .affected(time)
            .flat_map(move |(_, track)| track.lives(time));
        self.effects
            .open(time)
            .chain(self.marks.open(time))
            .chain(on_subjects)
    }
}
