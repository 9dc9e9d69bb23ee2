//! Showing a list one item after another.

use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::time::{Ticks, ticks};
use crate::{Comfort, Ease, Time};

/// Items that come in one after another, as the lines of a results screen do.
///
/// ```
/// use wallop::Time;
/// use wallop::transition::Reveal;
///
/// let lines = Reveal::new(Time::ZERO, 3, 500.0, 100.0);
/// let now = Time::from_millis(700);
/// assert_eq!([0, 1, 2].map(|line| lines.progress(line, now)), [1.0, 1.0, 0.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reveal {
    watch: Stopwatch,
    count: u32,
    every: Ticks,
    each: Ticks,
}

impl Reveal {
    /// `count` items, the first at `start` and one more `every_ms`. Each takes `each_ms` to come in.
    pub fn new(start: Time, count: u32, every_ms: f32, each_ms: f32) -> Reveal {
        Reveal {
            watch: Stopwatch::new(start),
            count,
            every: ticks(every_ms),
            each: ticks(each_ms),
        }
    }

    /// Follows the player's speed. Under reduced motion each item comes in at once, in its turn.
    #[must_use]
    pub fn comfort(mut self, comfort: Comfort) -> Reveal {
        self.watch.comfort = comfort;
        if comfort.reduced_motion {
            self.each = 0;
        }
        self
    }

    /// How far in an item is, from 0 to 1. Any past the last come with the last.
    pub fn progress(&self, item: u32, now: Time) -> f32 {
        let item = Ticks::from(item.min(self.count.saturating_sub(1)));
        Ease::CubicOut.at(self.watch.progress(now, item * self.every, self.each))
    }
}

impl Timed for Reveal {
    has_watch!();

    fn wake(&self, now: Time) -> Option<Time> {
        let finished = (self.watch.elapsed(now) - self.each).max(0) / self.every.max(1);
        let items = (finished..Ticks::from(self.count)).take(2);
        self.watch
            .wake(now, items.map(|item| (item * self.every, self.each)))
    }
}
