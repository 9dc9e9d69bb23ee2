//! Text that slides in, stays, and slides out.

use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::time::{Ticks, long_ticks, ticks};
use crate::{Comfort, Ease, Time};

/// Something that slides in from one side, stays, and slides out at the other.
///
/// ```
/// use wallop::Time;
/// use wallop::transition::{Banner, Transition};
///
/// let banner = Banner::new(Time::ZERO, 200.0, 1000.0);
/// let now = Time::from_millis(500);
/// assert_eq!(banner.pose(now).unwrap().offset, 0.0);
/// // It sleeps while it stands still.
/// assert_eq!(banner.next_wake(now), Some(Time::from_millis(1200)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Banner {
    watch: Stopwatch,
    slide: Ticks,
    stay: Ticks,
}

/// How to draw a [`Banner`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BannerPose {
    /// From -1 as it enters, through 0 where it stays, to 1 as it leaves.
    pub offset: f32,
    /// From 0 to 1.
    pub opacity: f32,
}

impl Banner {
    /// A banner that enters at `start`. Each slide takes `slide_ms`.
    pub fn new(start: Time, slide_ms: f32, stay_ms: f32) -> Banner {
        Banner {
            watch: Stopwatch::new(start),
            slide: ticks(slide_ms),
            stay: long_ticks(stay_ms),
        }
    }

    /// Follows the player's speed. Under reduced motion it fades and does not slide.
    #[must_use]
    pub fn comfort(mut self, comfort: Comfort) -> Banner {
        self.watch.comfort = comfort;
        self
    }

    /// How to draw it, while it is on show.
    pub fn pose(&self, now: Time) -> Option<BannerPose> {
        let arrived = Ease::CubicOut.at(self.watch.progress(now, 0, self.slide));
        let gone = Ease::CubicIn.at(self.watch.progress(now, self.slide + self.stay, self.slide));
        let offset = if self.watch.comfort.reduced_motion {
            0.0
        } else {
            arrived - 1.0 + gone
        };
        (arrived > gone).then_some(BannerPose {
            offset,
            opacity: arrived - gone,
        })
    }
}

impl Timed for Banner {
    has_watch!();

    fn wake(&self, now: Time) -> Option<Time> {
        self.watch
            .wake(now, [(0, self.slide), (self.slide + self.stay, self.slide)])
    }
}
