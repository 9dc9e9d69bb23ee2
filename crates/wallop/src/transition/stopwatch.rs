//! The clock inside each transition.

use crate::time::{Ticks, share};
use crate::{Comfort, Time};

/// What makes a type a transition. Being out of reach, it keeps that trait free to grow.
pub trait Timed {
    fn watch(&self) -> &Stopwatch;

    fn watch_mut(&mut self) -> &mut Stopwatch;

    /// When it would next need drawing if it were not paused.
    fn wake(&self, now: Time) -> Option<Time>;

    fn end(&mut self, _now: Time) {
        self.watch_mut().skipped = true;
    }
}

/// The time since a transition began, at the player's speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stopwatch {
    /// A moment, and what it read then.
    since: Time,
    read: Ticks,
    pub(super) comfort: Comfort,
    pub(super) paused: bool,
    pub(super) skipped: bool,
}

impl Stopwatch {
    pub(super) fn new(start: Time) -> Stopwatch {
        Stopwatch {
            since: start,
            read: 0,
            comfort: Comfort::new(),
            paused: false,
            skipped: false,
        }
    }

    /// One that has run out already.
    pub(super) fn spent() -> Stopwatch {
        Stopwatch {
            skipped: true,
            ..Stopwatch::new(Time::ZERO)
        }
    }

    pub(super) fn restart(&mut self, now: Time) {
        (self.since, self.read, self.skipped) = (now, 0, false);
    }

    /// Measures from `now` on, so that its pace can be changed.
    pub(super) fn lap(&mut self, now: Time) -> &mut Stopwatch {
        (self.since, self.read) = (now, self.elapsed(now));
        self
    }

    pub(super) fn elapsed(&self, now: Time) -> Ticks {
        if self.skipped {
            return Ticks::MAX / 2;
        }
        let speed = if self.paused {
            0.0
        } else {
            f64::from(self.comfort.speed)
        };
        self.read
            .saturating_add(((now.ticks() - self.since.ticks()) as f64 * speed) as Ticks)
    }

    /// How far it is through the stretch that begins at `from`.
    pub(super) fn progress(&self, now: Time, from: Ticks, length: Ticks) -> f32 {
        share(self.elapsed(now) - from, length)
    }

    /// The wake for something that moves during each of these stretches, given in order.
    pub(super) fn wake(
        &self,
        now: Time,
        stretches: impl IntoIterator<Item = (Ticks, Ticks)>,
    ) -> Option<Time> {
        let elapsed = self.elapsed(now);
        let (from, _) = stretches
            .into_iter()
            .find(|(from, length)| elapsed < from + length)?;
        let wait = libm::ceil((from - self.read) as f64 / f64::from(self.comfort.speed)) as Ticks;
        Some(Time::from_ticks(self.since.ticks().saturating_add(wait)).max(now))
    }
}

/// The two methods of [`Timed`] for a type with a field named `watch`.
macro_rules! has_watch {
    () => {
        fn watch(&self) -> &Stopwatch {
            &self.watch
        }

        fn watch_mut(&mut self) -> &mut Stopwatch {
            &mut self.watch
        }
    };
}

pub(super) use has_watch;
