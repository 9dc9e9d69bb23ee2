//! A value on a spring.

use core::marker::PhantomData;

use super::Glide;
use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::ease::{DECAY, damping, swing};
use crate::time::{Ticks, ticks};
use crate::{Comfort, Point, Time};

/// A number or a point on a spring, for hover and drag. Sent somewhere new in mid-flight, it
/// keeps its speed. It is a formula of time, so it is the same at any frame rate.
///
/// ```
/// use wallop::Time;
/// use wallop::transition::Spring;
///
/// let mut lift = Spring::new(0.0, 400.0, 0.5);
/// lift.go_to(Time::ZERO, 20.0);
/// assert!(lift.value(Time::from_millis(70)) > 20.0);
/// assert_eq!(lift.value(Time::from_millis(400)), 20.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spring<T> {
    watch: Stopwatch,
    length: Ticks,
    damping: f32,
    target: Point,
    /// From the target, when it was last sent.
    offset: Point,
    /// Per settling time, when it was last sent.
    velocity: Point,
    value: PhantomData<T>,
}

impl<T: Glide> Spring<T> {
    /// A value at rest, which will settle `settle_ms` after it is sent anywhere. `bounce` runs
    /// from 0, which does not overshoot, to 0.9.
    pub fn new(value: T, settle_ms: f32, bounce: f32) -> Self {
        Spring {
            watch: Stopwatch::spent(),
            length: ticks(settle_ms),
            damping: damping(bounce),
            target: value.into_point(),
            offset: Point::ZERO,
            velocity: Point::ZERO,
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
        let target = target.into_point();
        if target != self.target {
            let (offset, velocity) = self.state(now);
            (self.offset, self.velocity) =
                ((self.target + offset - target).tamed(), velocity.tamed());
            self.target = target;
            self.watch.restart(now);
            self.watch.skipped = self.watch.comfort.reduced_motion;
        }
    }

    /// Where it is.
    pub fn value(&self, now: Time) -> T {
        T::from_point(self.target + self.state(now).0)
    }

    /// Where it is going.
    pub fn target(&self) -> T {
        T::from_point(self.target)
    }

    fn state(&self, now: Time) -> (Point, Point) {
        let t = self.watch.progress(now, 0, self.length);
        if t >= 1.0 {
            return (Point::ZERO, Point::ZERO);
        }
        let axis =
            |offset, velocity| swing(DECAY / self.damping, self.damping, offset, velocity, t);
        let (x, y) = (
            axis(self.offset.x, self.velocity.x),
            axis(self.offset.y, self.velocity.y),
        );
        (Point::new(x.0, y.0), Point::new(x.1, y.1))
    }
}

impl<T> Timed for Spring<T> {
    has_watch!();

    fn wake(&self, now: Time) -> Option<Time> {
        self.watch.wake(now, [(0, self.length)])
    }
}
