//! Hiding one screen and showing the next.

use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::time::{Ticks, ticks};
use crate::{Comfort, Ease, Time};

/// The way in which a [`Curtain`] closes and opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// The whole view darkens.
    Fade,
    /// A circle shrinks to a point, and grows again.
    Iris,
    /// An edge sweeps across from the left, twice.
    Wipe,
}

/// What a [`Curtain`] hides at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cover {
    /// All of the view, thinly.
    Fade {
        /// From 0 to 1.
        opacity: f32,
    },
    /// All that is outside a circle.
    Iris {
        /// As a share of the distance from the circle's middle to the view's farthest corner.
        radius: f32,
    },
    /// An upright band.
    Wipe {
        /// Its left edge, as a share of the view's width.
        from: f32,
        /// Its right edge.
        to: f32,
    },
}

/// Closes over the old screen, and opens on the new one.
///
/// ```
/// use wallop::Time;
/// use wallop::transition::{Cover, Curtain, Style};
///
/// let curtain = Curtain::new(Time::ZERO, Style::Iris, 200.0, 300.0);
/// assert!(!curtain.shows_new(Time::from_millis(199)));
/// assert_eq!(curtain.cover(Time::from_millis(200)), Some(Cover::Iris { radius: 0.0 }));
/// assert_eq!(curtain.cover(Time::from_millis(500)), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curtain {
    watch: Stopwatch,
    style: Style,
    closing: Ticks,
    opening: Ticks,
}

impl Curtain {
    /// A curtain that begins to close at `start`. With a `close_ms` of 0 it only opens.
    pub fn new(start: Time, style: Style, close_ms: f32, open_ms: f32) -> Curtain {
        Curtain {
            watch: Stopwatch::new(start),
            style,
            closing: ticks(close_ms),
            opening: ticks(open_ms),
        }
    }

    /// Follows the player's speed. Under reduced motion every style fades.
    #[must_use]
    pub fn comfort(mut self, comfort: Comfort) -> Curtain {
        self.watch.comfort = comfort;
        if comfort.reduced_motion {
            self.style = Style::Fade;
        }
        self
    }

    /// Whether to draw the new screen under it, rather than the old.
    pub fn shows_new(&self, now: Time) -> bool {
        self.watch.elapsed(now) >= self.closing
    }

    /// What to hide, if anything.
    pub fn cover(&self, now: Time) -> Option<Cover> {
        let closed = Ease::SineInOut.at(self.watch.progress(now, 0, self.closing));
        let opened = Ease::SineInOut.at(self.watch.progress(now, self.closing, self.opening));
        (closed > opened).then_some(match self.style {
            Style::Fade => Cover::Fade {
                opacity: closed - opened,
            },
            Style::Iris => Cover::Iris {
                radius: 1.0 - closed + opened,
            },
            Style::Wipe => Cover::Wipe {
                from: opened,
                to: closed,
            },
        })
    }
}

impl Timed for Curtain {
    has_watch!();

    fn wake(&self, now: Time) -> Option<Time> {
        self.watch.wake(now, [(0, self.closing + self.opening)])
    }
}
