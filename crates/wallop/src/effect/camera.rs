//! Effects on the camera and on time itself.

use core::f32::consts::TAU;

use super::Moment;
use crate::{Ease, Point};

effect! {
    /// Shakes the camera, less and less. Shakes add up.
    Shake(260.0, Impact) {
        /// How far it goes at first.
        size: f32 = 0.2 => 0.0..=16.0;
        /// Swings a second, from side to side.
        x_hz: f32 = 19.0 => 0.0..=120.0;
        /// Swings a second, up and down.
        y_hz: f32 = 14.0 => 0.0..=120.0;
        /// The pace at which it dies away.
        ease: Ease = Ease::QuadOut;
    }
}

impl Shake {
    pub(crate) fn offset(&self, now: &Moment) -> Point {
        let size = self.size * now.cast.power * (1.0 - self.ease.at(now.t));
        let turns = TAU * now.age_ms / 1000.0;
        now.space
            .cells(libm::sinf(self.x_hz * turns), libm::cosf(self.y_hz * turns))
            * size
    }
}

effect! {
    /// Jolts the view once, along the line of the blow, or else downward.
    Kick(160.0, Impact) {
        /// How far it goes.
        size: f32 = 0.12 => -16.0..=16.0;
    }
}

impl Kick {
    pub(crate) fn offset(&self, now: &Moment) -> Point {
        let along = match now.cast.direction() {
            Point::ZERO => Point::new(0.0, now.space.down),
            along => along,
        };
        along * (now.reach(self.size) * now.thump())
    }
}

effect! {
    /// Freezes everything for a moment. A turn keeps only its longest, and gives it at most a
    /// quarter of its budget.
    HitStop(60.0, Impact) {}
}
