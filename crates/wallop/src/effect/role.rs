//! How each kind of effect is treated: by the schedule, by a skip, and by the player's comfort.

use core::f32::consts::PI;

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
        use Kind::*;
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
            Kind::Slide(_) | Kind::Lunge(_) => On::Actor,
            Kind::Missile(_) | Kind::Trail(_) | Kind::Beam(_) => On::Target,
            _ => self.timing().on,
        }
    }

    /// The settings that every effect has but that mean nothing to this one.
    pub(crate) fn unused_timing(&self) -> &'static [&'static str] {
        match self {
            Kind::Slide(_) => &["delay_ms", "on"],
            Kind::Lunge(_) | Kind::Missile(_) | Kind::Trail(_) => &["when", "delay_ms", "on"],
            Kind::Beam(_) | Kind::Tint(_) | Kind::Shake(_) | Kind::Kick(_) | Kind::HitStop(_) => {
                &["on"]
            }
            Kind::Sound(_) => &["ms", "ms_per_cell"],
            _ => &[],
        }
    }

    pub(crate) fn on_skip(&self) -> OnSkip {
        use Kind::*;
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
            Kind::Lunge(lunge) => ticks(lunge.out_ms),
            Kind::Missile(missile) => missile.timing.length(cells),
            Kind::Slide(slide) if slide.timing.when == When::Start => slide.timing.length(cells),
            _ => 0,
        }
    }

    /// How long after the impact it occupies the actor.
    pub(crate) fn busy(&self, cells: f32) -> Ticks {
        match self {
            Kind::Slide(slide) if slide.timing.when == When::Start => 0,
            Kind::Slide(_) | Kind::Lunge(_) => self.timing().length(cells),
            _ => 0,
        }
    }

    /// Whether the next beat waits for it, in a feel whose beats don't overlap.
    pub(crate) fn holds_up(&self) -> bool {
        matches!(
            self,
            Kind::Flash(_) | Kind::Area(_) | Kind::Beam(_) | Kind::Shake(_)
        )
    }

    /// How long after the beat's start it begins, and how long it lasts.
    pub(crate) fn span(&self, lead: Ticks, busy: Ticks, cells: f32) -> (Ticks, Ticks) {
        let timing = self.timing();
        let length = timing.length(cells);
        match self {
            Kind::Missile(_) => (0, lead),
            Kind::Lunge(_) | Kind::Trail(_) => (0, lead + length),
            Kind::Light(light) if light.source == Source::Missile => (0, lead + length),
            _ => {
                let moment = match timing.when {
                    When::Start => 0,
                    When::Impact => lead,
                    When::End => lead + busy,
                };
                let length = if matches!(self, Kind::Sound(_)) {
                    0
                } else {
                    length
                };
                (moment + ticks(timing.delay_ms), length)
            }
        }
    }

    /// The area in square cells that it may make flash, if it is the kind that can.
    pub(crate) fn glare(&self, cast: &Cast, space: &Space, length: Ticks) -> Option<f32> {
        let cells = (cast.to - cast.from).length() / space.cell;
        Some(match self {
            Kind::Flash(_) => {
                let size = cast.details.as_ref().and_then(|details| details.size);
                size.map_or(1.0, |size| {
                    (size.x / space.cell * size.y / space.cell).abs()
                })
            }
            Kind::Area(_) => cast.area().len() as f32,
            Kind::Tint(_) => f32::MAX,
            Kind::Light(light) => {
                // Light falls off, so only its core is bright enough to count.
                let core = light.radius * light.brightness * cast.power / 2.0;
                let others = if light.source == Source::Area {
                    cast.area().len() - 1
                } else {
                    0
                };
                PI * core * core + others as f32 * 2.0 * core
            }
            Kind::Beam(beam) => beam.width * cells,
            Kind::Ring(ring) => {
                let (first, last) = ring.radii(cast);
                2.0 * PI * first.max(last) * ring.width
            }
            Kind::Trail(trail) => trail.size * cells,
            Kind::Puff(puff) => {
                let each = puff.size * puff.size * puff.scaled_count(cast.power) as f32;
                let flown = puff.speed * puff.travelled(millis(length) / 1000.0);
                let across = puff.size + 2.0 * (puff.radius + flown);
                each.min(across * across) * puff.place_count(cast, space) as f32
            }
            Kind::Custom(custom) if custom.flashes => custom.size * custom.size,
            _ => return None,
        })
    }

    /// How many of its bright parts could lie over one another.
    pub(crate) fn layers(&self, cast: &Cast, space: &Space) -> u32 {
        match self {
            Kind::Puff(puff) => puff.count * puff.place_count(cast, space) as u32,
            Kind::Trail(trail) => 1 + (millis(cast.lead) / trail.every_ms) as u32,
            Kind::Light(light) if light.source == Source::Area => cast.area().len() as u32,
            _ => 1,
        }
    }

    /// The sign that stands for it when movement is not wanted.
    pub(crate) fn still_sign(&self) -> Option<SignKind> {
        use Kind::*;
        match self {
            Lunge(_) | Missile(_) => Some(SignKind::Path),
            Recoil(_) | Shudder(_) | Squash(_) | Pop(_) | Tilt(_) | Puff(_) | Ring(_) => {
                Some(SignKind::Spot)
            }
            Custom(custom) if custom.moves => Some(SignKind::Spot),
            Shake(_) | Kick(_) => Some(SignKind::View),
            _ => None,
        }
    }

    /// The sign that stands for it when it has been dimmed, and the colour of its own that it has.
    pub(crate) fn dim_sign(&self) -> Option<(SignKind, Option<crate::Color>)> {
        match self {
            Kind::Flash(flash) => Some((SignKind::Spot, flash.color)),
            Kind::Area(area) => Some((SignKind::Spot, area.color)),
            Kind::Ring(ring) => Some((SignKind::Spot, ring.color)),
            Kind::Puff(puff) => Some((SignKind::Spot, puff.color)),
            Kind::Custom(custom) if custom.flashes => Some((SignKind::Spot, custom.color)),
            Kind::Beam(beam) => Some((SignKind::Path, beam.color)),
            Kind::Tint(tint) => Some((SignKind::View, tint.color)),
            _ => None,
        }
    }
}
