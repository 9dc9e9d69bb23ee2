//! Things that change over time outside a turn: phases, curtains, banners, counters, cameras.
//!
//! Each is a small value that answers for any time you ask, says when it next needs drawing,
//! and can be skipped. Those that move take the player's [`Comfort`](crate::Comfort).
//!
//! ```
//! use wallop::Time;
//! use wallop::transition::{CountUp, Transition};
//!
//! let mut score = CountUp::new(Time::ZERO, 0, 1200, 800.0);
//! let now = Time::from_millis(200);
//! assert!(score.value(now) < 1200);
//!
//! score.skip(now);
//! assert_eq!((score.value(now), score.next_wake(now)), (1200, None));
//! ```

mod banner;
mod blink;
mod count_up;
mod curtain;
mod eased;
mod phases;
mod reveal;
mod spring;

pub use banner::{Banner, BannerPose};
pub use blink::Blink;
pub use count_up::CountUp;
pub use curtain::{Cover, Curtain, Style};
pub use eased::Eased;
pub use phases::{Phase, Phases};
pub use reveal::Reveal;
pub use spring::Spring;

use crate::space::{FARTHEST, tame};
use crate::time::{Ticks, share};
use crate::{Comfort, Point, Time};

/// What every transition can do.
pub trait Transition {
    /// Goes straight to the end.
    fn skip(&mut self, now: Time);

    /// When it next needs drawing: `now` while it moves, a later time while it waits, and
    /// `None` at rest. Ask with the time of the frame that you have just drawn.
    fn next_wake(&self, now: Time) -> Option<Time>;

    /// Whether it has come to rest.
    fn is_done(&self, now: Time) -> bool {
        self.next_wake(now).is_none()
    }
}

/// The time since a transition began, at the player's speed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stopwatch {
    start: Time,
    comfort: Comfort,
    skipped: bool,
}

impl Stopwatch {
    fn new(start: Time) -> Stopwatch {
        Stopwatch {
            start,
            comfort: Comfort::new(),
            skipped: false,
        }
    }

    fn elapsed(&self, now: Time) -> Ticks {
        if self.skipped {
            return Ticks::MAX / 2;
        }
        ((now.ticks() - self.start.ticks()) as f64 * f64::from(self.comfort.speed)) as Ticks
    }

    /// How far it is through the stretch that begins at `from`.
    fn progress(&self, now: Time, from: Ticks, length: Ticks) -> f32 {
        share(self.elapsed(now) - from, length)
    }

    /// The wake for something that moves during each of these stretches, given in order.
    fn wake(&self, now: Time, stretches: impl IntoIterator<Item = (Ticks, Ticks)>) -> Option<Time> {
        let elapsed = self.elapsed(now);
        let (from, _) = stretches
            .into_iter()
            .find(|(from, length)| elapsed < from + length)?;
        let wait = libm::ceil(from as f64 / f64::from(self.comfort.speed)) as Ticks;
        Some(Time::from_ticks(self.start.ticks() + wait).max(now))
    }
}

/// A value that an [`Eased`] or a [`Spring`] can hold: `f32` or [`Point`].
pub trait Glide: Copy + sealed::Sealed {}

impl Glide for f32 {}
impl Glide for Point {}

mod sealed {
    use super::{FARTHEST, Point, tame};

    pub trait Sealed {
        fn into_point(self) -> Point;
        fn from_point(point: Point) -> Self;
    }

    impl Sealed for f32 {
        fn into_point(self) -> Point {
            Point::new(tame(self, -FARTHEST, FARTHEST, 0.0), 0.0)
        }

        fn from_point(point: Point) -> f32 {
            point.x
        }
    }

    impl Sealed for Point {
        fn into_point(self) -> Point {
            self.tamed()
        }

        fn from_point(point: Point) -> Point {
            point
        }
    }
}
