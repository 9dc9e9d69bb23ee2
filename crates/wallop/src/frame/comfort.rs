//! The one place where the player's comfort and the flash guard are applied to a frame.

use super::{Frame, Sign, SignKind};
use crate::Color;
use crate::effect::{Kind, Moment, Scatter};
use crate::scene::Live;

/// Below this share of its brightness, a flash can no longer be relied on to be seen.
const DIM: f32 = 0.25;

impl<'a, Id: Ord> Frame<'a, Id> {
    pub(super) fn still(self) -> bool {
        self.scene.comfort.reduced_motion
    }

    /// An effect as the player's comfort lets it be seen now: none if it is not playing, or if
    /// reduced motion hides it.
    pub(super) fn moment(self, live: &'a Live) -> Option<Moment<'a>> {
        if self.still() && live.kind().needs_motion() {
            return None;
        }
        live.moment(self.time, &self.scene.space, || self.brightness(live))
    }

    fn cap(self, live: &Live) -> f32 {
        if self.scene.comfort.flash_guard {
            self.scene.guard.cap(live)
        } else {
            1.0
        }
    }

    /// The share of its opacity that the flash setting and the flash guard leave an effect.
    fn brightness(self, live: &Live) -> f32 {
        if live.kind().is_bright() {
            self.scene.comfort.flash * self.cap(live)
        } else {
            1.0
        }
    }

    /// Tints painted one over another. Softened ones don't add up: the strongest stands for all.
    pub(super) fn layered(self, tints: impl Iterator<Item = (&'a Live, Color)>) -> Color {
        let (mut full, mut faint) = (Color::CLEAR, Color::CLEAR);
        for (live, color) in tints {
            if self.cap(live) == 1.0 {
                full = color.over(full);
            } else if color.a > faint.a {
                faint = color;
            }
        }
        if faint.a > 0.0 {
            faint.over(full)
        } else {
            full
        }
    }

    /// Still marks for what reduced motion, the flash setting or the flash guard took away.
    /// Draw them thin, and the player loses no information.
    pub fn signs(self) -> impl Iterator<Item = Sign> {
        let steps = self
            .scene
            .subjects
            .tracks
            .iter()
            .filter(move |_| self.still())
            .flat_map(|track| &track.steps);
        let moves = steps
            .filter(move |step| step.goes_anywhere() && (step.cue..step.end()).contains(&self.time))
            .map(|step| Sign {
                kind: SignKind::Path,
                from: step.from,
                at: step.to,
                color: Color::WHITE,
            });
        let playing = self
            .scene
            .lives()
            .filter(move |live| (live.start..live.end).contains(&self.time));
        moves.chain(playing.flat_map(move |live| self.signs_for(live)))
    }

    fn signs_for(self, live: &'a Live) -> impl Iterator<Item = Sign> {
        let (kind, cast) = (live.kind(), &live.cast);
        let stilled = kind
            .still_sign()
            .filter(|_| self.still())
            .map(|sign| (sign, None));
        let dimmed = kind.dim_sign().filter(|_| self.brightness(live) < DIM);
        dimmed.or(stilled).into_iter().flat_map(move |(sign, own)| {
            let places = match (kind, sign) {
                (Kind::Area(_), _) => cast.area(),
                (Kind::Puff(puff), _) if puff.scatter == Scatter::Area => cast.area(),
                (_, SignKind::Path) => core::slice::from_ref(&cast.to),
                _ => core::slice::from_ref(&cast.at),
            };
            let color = Color {
                a: 1.0,
                ..own.unwrap_or(cast.color)
            };
            places.iter().map(move |&at| Sign {
                kind: sign,
                from: cast.from,
                at,
                color,
            })
        })
    }
}
