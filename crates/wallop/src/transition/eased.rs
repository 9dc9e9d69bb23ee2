//! A value that eases to wherever it is sent.

use core::marker::PhantomData;

use super::Glide;
use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::time::{Ticks, ticks};
use crate::{Comfort, Ease, Point, Time};

/// A number or a point that eases to wherever it is sent, from wherever it is: a bar, a counter,
/// a camera's pan. To follow something that moves on every frame, use a [`Spring`](super::Spring).
///
/// ```
/// use wallop::transition::Eased;
/// use wallop::{Ease, Point, Time};
///
/// let mut camera = Eased::new(Point::ZERO, 200.0, Ease::QuadOut);
/// camera.go_to(Time::ZERO, Point::new(8.0, 0.0));
/// assert_eq!(camera.value(Time::from_millis(100)), Point::new(6.0, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eased<T> {
    watch: Stopwatch,
    length: Ticks,
    ease: Ease,
    from: Point,
    to: Point,
    value: PhantomData<T>,
}

impl<T: Glide> Eased<T> {
    /// A value at rest, each of whose changes will take `ms`.
    pub fn new(value: T, ms: f32, ease: Ease) -> Self {
        let watch = Stopwatch::spent();
        let at = value.into_point();
        Eased {
            watch,
            length: ticks(ms),
            ease,
            from: at,
            to: at,
            value: PhantomData,
        }
    }

    /// Follows the player's speed. Under reduced motion it changes at once.
    #[must_use]
    pub fn comfort(mut self, comfort: Comfort) -> Self {
        self.watch.comfort = comfort;
        self
    }

    /// Sends it somewhere. Sending it where it is already going changes nothing.
    pub fn go_to(&mut self, now: Time, target: T) {
        if target.into_point() != self.to {
            (self.from, self.to) = (self.value(now).into_point(), target.into_point());
            self.watch.restart(now);
            self.watch.skipped = self.watch.comfort.reduced_motion;
        }
    }

    /// Where it is.
    pub fn value(&self, now: Time) -> T {
        let left = 1.0 - self.ease.at(self.watch.progress(now, 0, self.length));
        T::from_point(self.to.lerp(self.from, left))
    }

    /// Where it is going.
    pub fn target(&self) -> T {
        T::from_point(self.to)
    }
}

impl<T> Timed for Eased<T> {
    has_watch!();

    fn wake(&self, now: Time) -> Option<Time> {
        self.watch.wake(now, [(0, self.length)])
    }
}
