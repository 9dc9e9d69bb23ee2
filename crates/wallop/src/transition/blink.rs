//! A prompt that blinks.

use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::time::{Ticks, ticks};
use crate::{Comfort, Time};

/// Never more than twice a second, which is well inside the limit on flashes.
const SHORTEST_PERIOD_MS: f32 = 500.0;

/// A prompt that blinks some times and then stays on. It sleeps between blinks.
///
/// ```
/// use wallop::Time;
/// use wallop::transition::{Blink, Transition};
///
/// let prompt = Blink::new(Time::ZERO, 900.0, 5);
/// assert!(prompt.is_on(Time::ZERO));
/// assert_eq!(prompt.next_wake(Time::ZERO), Some(Time::from_millis(600)));
/// assert!(!prompt.is_on(Time::from_millis(600)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blink {
    watch: Stopwatch,
    period: Ticks,
    blinks: Ticks,
}

impl Blink {
    /// A prompt that is hidden until `start`, and then on for two thirds of each period, which
    /// is held to 500 ms or more.
    pub fn new(start: Time, period_ms: f32, blinks: u32) -> Blink {
        let period = ticks(period_ms.max(SHORTEST_PERIOD_MS));
        Blink {
            watch: Stopwatch::new(start),
            period,
            blinks: blinks.into(),
        }
    }

    /// Under reduced motion, or with flashes off, it stays on. Speed does not change it.
    #[must_use]
    pub fn comfort(mut self, comfort: Comfort) -> Blink {
        if comfort.reduced_motion || comfort.flash == 0.0 {
            self.blinks = 0;
        }
        self
    }

    /// Whether to draw it.
    pub fn is_on(&self, now: Time) -> bool {
        let elapsed = self.watch.elapsed(now);
        elapsed >= self.period * self.blinks || (elapsed >= 0 && elapsed % self.period < self.on())
    }

    fn on(&self) -> Ticks {
        self.period * 2 / 3
    }
}

impl Timed for Blink {
    has_watch!();

    fn wake(&self, now: Time) -> Option<Time> {
        let began = (self.watch.elapsed(now) / self.period).clamp(0, self.blinks) * self.period;
        let changes = [0, began + self.on(), began + self.period].into_iter();
        let changes = changes.filter(|change| *change <= self.period * self.blinks);
        self.watch.wake(now, changes.map(|change| (change, 0)))
    }
}
