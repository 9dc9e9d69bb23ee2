//! The one place where the player's comfort and the flash guard are applied to a frame.

use super::{Frame, Sign, SignKind};
use crate::effect::{Kind, Moment, Scatter, Softening};
use crate::scene::{Live, Loop, Verdict};
use crate::{Color, Point};

/// Below this share of its brightness or its area, a flash can no longer be relied on to be seen.
const DIM: f32 = 0.25;

/// Tints painted one over another. Faint ones don't add up: the strongest stands for all.
#[derive(Default)]
pub(super) struct Tints {
    full: Color,
    faint: Color,
}

impl Tints {
    #[inline]
    pub fn add(&mut self, color: Color, now: &Moment) {
        if !now.is_faint() {
            self.full = if self.full.a > 0.0 || color.a <= 0.0 {
                color.over(self.full)
            } else {
                color
            };
        } else if color.a > self.faint.a {
            self.faint = color;
        }
    }

    #[inline]
    pub fn color(&self) -> Color {
        if self.faint.a > 0.0 {
            self.faint.over(self.full)
        } else {
            self.full
        }
    }
}

impl<'a, Id: Ord> Frame<'a, Id> {
    #[inline]
    pub(super) fn still(self) -> bool {
        self.scene.comfort.reduced_motion
    }

    /// An effect as the player's comfort lets it be seen now: none if it is not playing, or if
    /// reduced motion hides it.
    #[inline]
    pub(super) fn moment(self, live: &'a Live) -> Option<Moment<'a>> {
        (live.is_playing(self.time) && !self.hides(live)).then(|| self.guarded(live))
    }

    #[inline]
    fn hides(self, live: &Live) -> bool {
        self.still() && live.kind().needs_motion()
    }

    #[inline]
    pub(super) fn guarded(self, live: &'a Live) -> Moment<'a> {
        self.softened(live, live.moment(self.time, &self.scene.space), || {
            self.scene.guard.verdict(live)
        })
    }

    /// What the flash setting and the flash guard leave of an effect.
    #[inline]
    fn softened(
        self,
        live: &Live,
        mut now: Moment<'a>,
        verdict: impl FnOnce() -> Verdict,
    ) -> Moment<'a> {
        let Some(softening) = live.softening else {
            return now;
        };
        let verdict = if self.scene.comfort.flash_guard {
            verdict()
        } else {
            Verdict::FULL
        };
        now.brightness *= self.scene.comfort.flash;
        match softening {
            Softening::Fainter(_) if live.kind().is_paint() => now.ceiling = verdict.paint,
            Softening::Fainter(_) => now.ceiling = verdict.opacity,
            Softening::Finer(_) => now.girth = verdict.girth,
        }
        now
    }

    /// Each lap of the attached effects that `pick` selects, whether or not reduced motion hides it.
    fn laps<T: Copy>(
        self,
        loops: &'a [Loop<Id>],
        pick: impl Fn(&'a Kind) -> Option<T> + Copy,
    ) -> impl Iterator<Item = (&'a Live, T, Moment<'a>)> {
        let attached = &self.scene.attached;
        let effects = loops
            .iter()
            .flat_map(|own| own.effects.iter().map(move |effect| (own, effect)));
        let picked =
            effects.filter_map(move |(own, effect)| Some((own, effect, pick(effect.live.kind())?)));
        picked.flat_map(move |(own, effect, picked)| {
            let (live, weight) = (&effect.live, attached.weight(own, self.time));
            let whereabouts = own.subject.as_ref().and_then(|id| self.whereabouts(id));
            let (place, lift) = whereabouts.unwrap_or((own.place, Point::ZERO));
            let shift = place - own.origin;
            let glow = match live.softening.is_some() && live.kind().is_steady() {
                true => attached.glow(own, self.time),
                false => 1.0,
            };
            let laps = attached
                .laps(own, effect, self.time, self.still())
                .filter(move |_| weight > 0.0);
            laps.map(move |(lap, time)| {
                let now = Moment {
                    weight,
                    brightness: weight * glow,
                    shift,
                    lap,
                    lift,
                    ..live.moment(time, &self.scene.space)
                };
                let verdict = || {
                    if live.kind().is_steady() {
                        Verdict::FULL
                    } else {
                        attached.verdict
                    }
                };
                (live, picked, self.softened(live, now, verdict))
            })
        })
    }

    /// Those that the player's comfort lets through.
    pub(super) fn looping<T: Copy>(
        self,
        loops: &'a [Loop<Id>],
        pick: impl Fn(&'a Kind) -> Option<T> + Copy,
    ) -> impl Iterator<Item = (&'a Live, T, Moment<'a>)> {
        self.laps(loops, pick)
            .filter(move |(live, ..)| !self.hides(live))
    }

    /// Still marks for what reduced motion, the flash setting or the flash guard took away.
    /// Draw them thin, and the player loses no information.
    pub fn signs(self) -> impl Iterator<Item = Sign> {
        let tracks = self
            .scene
            .subjects
            .awake(self.time)
            .take_while(move |_| self.still());
        let steps = tracks.flat_map(move |(_, track)| track.path.near(self.time));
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
            .lives(self.time)
            .filter(move |live| live.is_playing(self.time));
        let playing = playing.map(move |live| (live, self.guarded(live)));
        // One that is only coming in or going is not dim.
        let attached = self.laps(&self.scene.attached.loops, |_| Some(()));
        let attached = attached.map(|(live, (), now)| {
            (
                live,
                Moment {
                    brightness: now.brightness / now.weight,
                    ..now
                },
            )
        });
        moves.chain(
            playing
                .chain(attached)
                .flat_map(move |(live, now)| self.signs_for(live, now)),
        )
    }

    fn signs_for(self, live: &'a Live, now: Moment<'a>) -> impl Iterator<Item = Sign> {
        let shift = now.shift;
        let (kind, cast) = (live.kind(), &live.cast);
        let stilled = kind
            .still_sign()
            .filter(|_| self.still())
            .map(|sign| (sign, None));
        let dimmed = kind
            .dim_sign()
            .filter(|_| now.brightness * now.girth * now.ceiling < DIM);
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
                at: at + shift,
                color,
            })
        })
    }
}
