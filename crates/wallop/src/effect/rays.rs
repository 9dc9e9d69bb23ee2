//! Beams and rings.

use super::Moment;
use super::flash::fading;
use crate::{Ease, frame};

effect! {
    /// A line from the actor to the target, which thins as it fades.
    Beam(200.0, Start) [color: None] {
        /// How wide it is at first.
        width: f32 = 0.25 => 0.0..=16.0;
        /// The pace of the fade.
        ease: Ease = Ease::QuadIn;
    }
}

impl Beam {
    pub(crate) fn show(&self, now: &Moment) -> frame::Beam {
        let gone = self.ease.steady().at(now.t);
        frame::Beam {
            from: now.cast.from,
            to: now.cast.to,
            width: now.reach(self.width) * (1.0 - gone / 2.0).max(0.0),
            color: fading(now, self.color, 1.0, gone),
            seed: now.cast.seed,
        }
    }
}

effect! {
    /// A ring that expands and fades.
    Ring(300.0, Impact) [color: None] {
        /// Its radius at first.
        from: f32 = 0.2 => 0.0..=64.0;
        /// Its radius at last.
        to: f32 = 1.5 => 0.0..=64.0;
        /// How thick it is at first.
        width: f32 = 0.15 => 0.0..=16.0;
        /// The pace at which it grows.
        ease: Ease = Ease::CubicOut;
    }
}

impl Ring {
    pub(crate) fn show(&self, now: &Moment) -> frame::Ring {
        let cells = self.from + (self.to - self.from) * self.ease.at(now.t);
        frame::Ring {
            at: now.cast.at,
            radius: now.reach(cells).max(0.0),
            width: self.width * now.space.cell * (1.0 - now.t / 2.0),
            color: fading(now, self.color, 1.0, Ease::QuadIn.at(now.t)),
        }
    }
}
