//! How each kind of effect is treated: by the schedule, by a skip, and by the player's comfort.
//!
//! Every match names every kind, so that a new kind does not compile until each is answered.

use core::f32::consts::PI;

use super::Kind::*;
use super::{Cast, Kind, On, Scatter, Source, When};
use crate::Space;
use crate::frame::SignKind;
use crate::time::{Ticks, millis, ticks};

/// What a playing effect belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Home {
    /// Each subject that it is on; where there is only a place, it does not play.
    Subject,
    /// Each subject that it is on, or else the place.
    SubjectOrPlace,
    /// Each place that it is on.
    Place,
    /// The beat as a whole, however many targets that has.
    Beat,
}

/// What a skip does with an effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnSkip {
    /// If begun it eases out; if not, it never plays.
    EaseOut,
    /// If begun it plays on; if not, it never plays.
    PlayOn,
    /// As `PlayOn`, but of those not begun, the strongest urgent one begins at once.
    Signal,
    /// It plays in any case, beginning at once if it had not.
    Show,
    /// If begun it plays on; if not, it all plays within the time of easing out.
    Glimpse,
    /// It eases out, from its first moment if it had not begun.
    Hurry,
}

impl Kind {
    pub(crate) fn home(&self) -> Home {
        match self {
            Slide(_) | Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_)
            | Fade(_) | Ghost(_) | Flash(_) | Gauge(_) => Home::Subject,
            Number(_) => Home::SubjectOrPlace,
            Light(light) if light.source == Source::Area => Home::Beat,
            Puff(puff) if puff.scatter == Scatter::Area => Home::Beat,
            Light(_) | Beam(_) | Ring(_) | Missile(_) | Trail(_) | Puff(_) | Custom(_) => {
                Home::Place
            }
            Area(_) | Tint(_) | Shake(_) | Kick(_) | HitStop(_) | Sound(_) => Home::Beat,
        }
    }

    pub(crate) fn on(&self) -> On {
        match self {
            Slide(_) | Lunge(_) => On::Actor,
            Missile(_) | Trail(_) | Beam(_) => On::Target,
            Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Fade(_) | Ghost(_)
            | Flash(_) | Area(_) | Tint(_) | Light(_) | Ring(_) | Puff(_) | Number(_)
            | Gauge(_) | Shake(_) | Kick(_) | HitStop(_) | Sound(_) | Custom(_) => self.timing().on,
        }
    }

    /// The settings that every effect has but that mean nothing to this one.
    pub(crate) fn unused_timing(&self) -> &'static [&'static str] {
        match self {
            Slide(_) => &["delay_ms", "on"],
            Lunge(_) | Missile(_) | Trail(_) => &["when", "delay_ms", "on"],
            Beam(_) | Tint(_) | Shake(_) | Kick(_) | HitStop(_) => &["on"],
            Sound(_) => &["ms", "ms_per_cell"],
            Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Fade(_) | Ghost(_)
            | Flash(_) | Area(_) | Light(_) | Ring(_) | Puff(_) | Number(_) | Gauge(_)
            | Custom(_) => &[],
        }
    }

    pub(crate) fn on_skip(&self) -> OnSkip {
        match self {
            Number(_) | Gauge(_) => OnSkip::Show,
            Ghost(_) => OnSkip::Glimpse,
            Flash(_) | Tint(_) | Sound(_) => OnSkip::Signal,
            Fade(_) => OnSkip::Hurry,
            Light(light) if light.source == Source::Missile => OnSkip::EaseOut,
            Area(_) | Light(_) | Beam(_) | Ring(_) | Trail(_) | Puff(_) | Custom(_) => {
                OnSkip::PlayOn
            }
            Slide(_) | Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_)
            | Missile(_) | Shake(_) | Kick(_) | HitStop(_) => OnSkip::EaseOut,
        }
    }

    /// The wind-up that it asks of a beat that spans so many cells.
    pub(crate) fn lead(&self, cells: f32) -> Ticks {
        match self {
            Lunge(lunge) => ticks(lunge.out_ms),
            Missile(missile) => missile.timing.length(cells),
            Slide(slide) if slide.timing.when == When::Start => slide.timing.length(cells),
            Slide(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Fade(_)
            | Ghost(_) | Flash(_) | Area(_) | Tint(_) | Light(_) | Beam(_) | Ring(_) | Trail(_)
            | Puff(_) | Number(_) | Gauge(_) | Shake(_) | Kick(_) | HitStop(_) | Sound(_)
            | Custom(_) => 0,
        }
    }

    /// How long after the impact it occupies the actor.
    pub(crate) fn busy(&self, cells: f32) -> Ticks {
        match self {
            Slide(slide) if slide.timing.when == When::Start => 0,
            Slide(_) | Lunge(_) => self.timing().length(cells),
            Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Fade(_) | Ghost(_)
            | Flash(_) | Area(_) | Tint(_) | Light(_) | Beam(_) | Ring(_) | Missile(_)
            | Trail(_) | Puff(_) | Number(_) | Gauge(_) | Shake(_) | Kick(_) | HitStop(_)
            | Sound(_) | Custom(_) => 0,
        }
    }

    /// Whether the next beat waits for it, in a feel whose beats don't overlap.
    pub(crate) fn holds_up(&self) -> bool {
        match self {
            Flash(_) | Area(_) | Beam(_) | Shake(_) => true,
            Slide(_) | Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_)
            | Fade(_) | Ghost(_) | Tint(_) | Light(_) | Ring(_) | Missile(_) | Trail(_)
            | Puff(_) | Number(_) | Gauge(_) | Kick(_) | HitStop(_) | Sound(_) | Custom(_) => false,
        }
    }

    /// How long after the beat's start it begins, and how long it lasts.
    pub(crate) fn span(&self, lead: Ticks, busy: Ticks, cells: f32) -> (Ticks, Ticks) {
        let timing = self.timing();
        let length = timing.length(cells);
        let moment = match timing.when {
            When::Start => 0,
            When::Impact => lead,
            When::End => lead + busy,
        };
        let start = moment + ticks(timing.delay_ms);
        match self {
            Missile(_) => (0, lead),
            Lunge(_) | Trail(_) => (0, lead + length),
            Light(light) if light.source == Source::Missile => (0, lead + length),
            Sound(_) => (start, 0),
            Slide(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Fade(_)
            | Ghost(_) | Flash(_) | Area(_) | Tint(_) | Light(_) | Beam(_) | Ring(_) | Puff(_)
            | Number(_) | Gauge(_) | Shake(_) | Kick(_) | HitStop(_) | Custom(_) => (start, length),
        }
    }

    /// Whether it comes under the flash guard and the player's flash setting.
    pub(crate) fn is_bright(&self) -> bool {
        match self {
            Flash(_) | Area(_) | Tint(_) | Light(_) | Beam(_) | Ring(_) | Trail(_) | Puff(_) => {
                true
            }
            Custom(custom) => custom.flashes,
            Slide(_) | Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_)
            | Fade(_) | Ghost(_) | Missile(_) | Number(_) | Gauge(_) | Shake(_) | Kick(_)
            | HitStop(_) | Sound(_) => false,
        }
    }

    /// The area in square cells that it may make flash, if it [is bright](Self::is_bright).
    pub(crate) fn glare(&self, cast: &Cast, space: &Space, length: Ticks) -> f32 {
        let cells = (cast.to - cast.from).length() / space.cell;
        match self {
            Flash(_) => {
                let size = cast.details.as_ref().and_then(|details| details.size);
                size.map_or(1.0, |size| {
                    (size.x / space.cell * size.y / space.cell).abs()
                })
            }
            Area(_) => cast.area().len() as f32,
            Tint(_) => f32::MAX,
            Light(light) => {
                // Light falls off, so only its core is bright enough to count.
                let core = light.radius * light.brightness * cast.power / 2.0;
                let others = if light.source == Source::Area {
                    cast.area().len() - 1
                } else {
                    0
                };
                PI * core * core + others as f32 * 2.0 * core
            }
            Beam(beam) => beam.width * cells,
            Ring(ring) => {
                let (first, last) = ring.radii(cast);
                2.0 * PI * first.max(last) * ring.width
            }
            Trail(trail) => trail.size * cells,
            Puff(puff) => {
                let each = puff.size * puff.size * puff.scaled_count(cast.power) as f32;
                let flown = puff.speed * puff.travelled(millis(length) / 1000.0);
                let across = puff.size + 2.0 * (puff.radius + flown);
                each.min(across * across) * puff.place_count(cast, space) as f32
            }
            Custom(custom) => custom.size * custom.size,
            Slide(_) | Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_)
            | Fade(_) | Ghost(_) | Missile(_) | Number(_) | Gauge(_) | Shake(_) | Kick(_)
            | HitStop(_) | Sound(_) => 0.0,
        }
    }

    /// How many of its bright parts could lie over one another.
    pub(crate) fn layers(&self, cast: &Cast, space: &Space) -> u32 {
        match self {
            Puff(puff) => puff.count * puff.place_count(cast, space) as u32,
            Trail(trail) => 1 + (millis(cast.lead) / trail.every_ms) as u32,
            Light(light) if light.source == Source::Area => cast.area().len() as u32,
            Slide(_) | Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_)
            | Fade(_) | Ghost(_) | Flash(_) | Area(_) | Tint(_) | Light(_) | Beam(_) | Ring(_)
            | Missile(_) | Number(_) | Gauge(_) | Shake(_) | Kick(_) | HitStop(_) | Sound(_)
            | Custom(_) => 1,
        }
    }

    /// Whether reduced motion hides it. Slides, ghosts, numbers and gauges stay, and hold still.
    pub(crate) fn needs_motion(&self) -> bool {
        match self {
            Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Ring(_)
            | Missile(_) | Trail(_) | Puff(_) | Shake(_) | Kick(_) => true,
            Light(light) => light.source == Source::Missile,
            Custom(custom) => custom.moves,
            Slide(_) | Fade(_) | Ghost(_) | Flash(_) | Area(_) | Tint(_) | Beam(_) | Number(_)
            | Gauge(_) | HitStop(_) | Sound(_) => false,
        }
    }

    /// The sign that stands for it when movement is not wanted.
    pub(crate) fn still_sign(&self) -> Option<SignKind> {
        match self {
            Lunge(_) | Missile(_) => Some(SignKind::Path),
            Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Puff(_) | Ring(_) => {
                Some(SignKind::Spot)
            }
            Custom(custom) if custom.moves => Some(SignKind::Spot),
            Shake(_) | Kick(_) => Some(SignKind::View),
            Slide(_) | Fade(_) | Ghost(_) | Flash(_) | Area(_) | Tint(_) | Light(_) | Beam(_)
            | Trail(_) | Number(_) | Gauge(_) | HitStop(_) | Sound(_) | Custom(_) => None,
        }
    }

    /// The sign that stands for it when it has been dimmed, and the colour of its own that it has.
    pub(crate) fn dim_sign(&self) -> Option<(SignKind, Option<crate::Color>)> {
        match self {
            Flash(flash) => Some((SignKind::Spot, flash.color)),
            Area(area) => Some((SignKind::Spot, area.color)),
            Ring(ring) => Some((SignKind::Spot, ring.color)),
            Puff(puff) => Some((SignKind::Spot, puff.color)),
            Custom(custom) if custom.flashes => Some((SignKind::Spot, custom.color)),
            Beam(beam) => Some((SignKind::Path, beam.color)),
            Tint(tint) => Some((SignKind::View, tint.color)),
            Slide(_) | Lunge(_) | Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_)
            | Fade(_) | Ghost(_) | Light(_) | Missile(_) | Trail(_) | Number(_) | Gauge(_)
            | Shake(_) | Kick(_) | HitStop(_) | Sound(_) | Custom(_) => None,
        }
    }
}
