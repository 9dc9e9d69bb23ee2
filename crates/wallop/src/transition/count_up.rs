//! A whole number that counts to its value.

use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::time::{Ticks, ticks};
use crate::{Comfort, Ease, Time};

/// A score that counts up, or down, and ends on exactly its value.
///
/// ```
/// use wallop::Time;
/// use wallop::transition::CountUp;
///
/// let score = CountUp::new(Time::ZERO, 100, 500, 1000.0);
/// assert_eq!(score.value(Time::from_millis(500)), 400);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountUp {
    watch: Stopwatch,
    length: Ticks,
    from: i64,
    to: i64,
}

impl CountUp {
    /// A count that begins at `start` and takes `ms`.
    pub fn new(start: Time, from: i64, to: i64, ms: f32) -> CountUp {
        CountUp {
            watch: Stopwatch::new(start),
            length: ticks(ms),
            from,
            to,
        }
    }

    /// Follows the player's speed. Under reduced motion it shows its last value from the start.
    #[must_use]
    pub fn comfort(mut self, comfort: Comfort) -> CountUp {
        self.watch.comfort = comfort;
        if comfort.reduced_motion {
            self.length = 0;
        }
        self
    }

    /// The number to draw.
    pub fn value(&self, now: Time) -> i64 {
        const WHOLE: i128 = 1 << 24;
        let done = Ease::QuadOut.at(self.watch.progress(now, 0, self.length));
        let (from, to) = (i128::from(self.from), i128::from(self.to));
        (from + (to - from) * (done * WHOLE as f32) as i128 / WHOLE) as i64
    }
}

impl Timed for CountUp {
    has_watch!();

    fn wake(&self, now: Time) -> Option<Time> {
        self.watch.wake(now, [(0, self.length)])
    }
}
