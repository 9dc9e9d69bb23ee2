//! Effects that change a subject's shape or solidity.

use core::f32::consts::TAU;

use super::{Bend, Moment};
use crate::Ease;

/// A swing that dies away, whose first and largest peak is near 1.
fn wobble(t: f32, swings: f32) -> f32 {
    let first_peak = (0.25 / swings).min(0.5);
    let envelope = (1.0 - t) / (1.0 - first_peak);
    libm::sinf(TAU * swings * t) * envelope * envelope
}

effect! {
    /// Squashes a subject flat and stretches it tall, like jelly.
    Squash(240.0, Impact) {
        /// The share of its height that it loses. A negative amount stretches first.
        amount: f32 = 0.25 => -0.9..=0.9;
        /// How many times it squashes and stretches.
        swings: f32 = 1.0 => 0.5..=16.0;
        /// Whether a blow from the side takes its width instead.
        along: bool = false;
    }
}

impl Squash {
    pub(crate) fn bend(&self, now: &Moment) -> Bend {
        let squash = self.amount * now.cast.power * wobble(now.t, self.swings);
        let line = now.cast.to - now.cast.from;
        if self.along && line.x.abs() > line.y.abs() {
            Bend::stretch(-squash, squash)
        } else {
            Bend::stretch(squash, -squash)
        }
    }
}

effect! {
    /// Swells a subject for a moment.
    Pop(220.0, Impact) {
        /// The share of its size that it gains.
        amount: f32 = 0.3 => -1.0..=16.0;
    }
}

impl Pop {
    pub(crate) fn bend(&self, now: &Moment) -> Bend {
        let swell = self.amount * now.cast.power * now.thump();
        Bend::stretch(swell, swell)
    }
}

effect! {
    /// Rocks a subject about its middle, first away from the blow.
    Tilt(320.0, Impact) {
        /// How far the first swing goes.
        degrees: f32 = 12.0 => -360.0..=360.0;
        /// How many times it rocks there and back.
        swings: f32 = 1.0 => 0.5..=16.0;
    }
}

impl Tilt {
    pub(crate) fn bend(&self, now: &Moment) -> Bend {
        let side = if now.cast.to.x < now.cast.from.x {
            -1.0
        } else {
            1.0
        };
        let angle = self.degrees.to_radians() * now.cast.power * wobble(now.t, self.swings);
        Bend {
            rotation: angle * side * now.space.down,
            ..Bend::default()
        }
    }
}

effect! {
    /// Fades a subject in or out. It has the first opacity from when its turn is given, so a
    /// subject that fades in is hidden until then. Afterwards it is at rest, and so opaque: to
    /// see off something that is gone, use a [`Ghost`].
    Fade(160.0, Impact) {
        /// The opacity at first.
        from: f32 = 0.0 => 0.0..=1.0;
        /// The opacity at last.
        to: f32 = 1.0 => 0.0..=1.0;
        /// The pace.
        ease: Ease = Ease::QuadOut;
    }
}

impl Fade {
    pub(crate) fn opacity(&self, t: f32) -> f32 {
        (self.from + (self.to - self.from) * self.ease.steady().at(t)).clamp(0.0, 1.0)
    }
}

effect! {
    /// Keeps a subject on show after the game has let go of it. It is drawn as the beat's
    /// [`ghost_look`](crate::Beat::ghost_look).
    Ghost(240.0, Impact) {
        /// The share of its opacity that it has lost by the end.
        fade: f32 = 1.0 => 0.0..=1.0;
        /// Its size at the end, as a share of its own.
        scale: f32 = 1.0 => 0.0..=16.0;
        /// How far it has risen by the end.
        rise: f32 = 0.0 => -16.0..=16.0;
        /// How far it has turned by the end, clockwise.
        degrees: f32 = 0.0 => -3600.0..=3600.0;
        /// The pace of all four.
        ease: Ease = Ease::QuadIn;
    }
}
