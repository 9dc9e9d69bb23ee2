//! The flash guard.
//!
//! WCAG 2.2 SC 2.3.1 allows three flashes in any second, or any number within a quarter of a
//! window a third of the view wide and high: 1/36 of the view, called *large* here. Everything
//! bright that begins at one moment is one flash, and costs its area as a share of large, at
//! most 1. If the flashes that touch any second cost 3 or less in all, then the places that
//! flash a fourth time in it cannot add up to a large area, wherever they are.

use alloc::collections::BTreeMap;

use super::clock::Clock;
use super::live::Live;
use crate::Space;
use crate::effect::Kind;
use crate::time::Ticks;

const SECOND: Ticks = 1_000_000;
const LARGE_SHARE_OF_VIEW: f32 = 1.0 / 36.0;
const ALLOWANCE: f32 = 3.0;
/// The rest is kept for flashes on subjects, which say who was hit.
const ALLOWANCE_FOR_SCENERY: f32 = 2.6;
/// Over any colour, this opacity changes relative luminance by under the 0.1 that makes a flash.
const FAINT: f32 = 0.03;

/// When a flash begins, and whether it is scenery rather than a flash on a subject.
type Key = (Ticks, bool);

#[derive(Clone, Debug)]
struct Flash {
    end: Ticks,
    /// In square cells.
    area: f32,
    /// The area that it had before a skip or a cut at its first moment.
    shown: f32,
    /// How many of its parts could lie over one another.
    layers: u32,
    /// The most opacity that each part may have.
    cap: f32,
    /// When it ended by the caller's clock, once it has.
    ended: Option<Ticks>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Guard {
    flashes: BTreeMap<Key, Flash>,
    /// No flash has been longer than this.
    longest: Ticks,
}

impl Flash {
    /// The parts share what is allowed, since they add up.
    fn faint(&self) -> f32 {
        FAINT / self.layers.max(1) as f32
    }
}

fn key(live: &Live) -> Key {
    (live.start, !matches!(live.kind(), Kind::Flash(_)))
}

fn cost(area: f32, space: &Space) -> f32 {
    (area / (space.view_area() * LARGE_SHARE_OF_VIEW)).min(1.0)
}

impl Guard {
    pub fn note(&mut self, live: &Live, space: &Space) {
        if live.kind().is_bright() {
            let area = live.kind().glare(&live.cast, space, live.length);
            let new = Flash {
                end: live.end,
                area: 0.0,
                shown: 0.0,
                layers: 0,
                cap: 0.0,
                ended: None,
            };
            let flash = self.flashes.entry(key(live)).or_insert(new);
            flash.end = flash.end.max(live.end);
            flash.layers = flash
                .layers
                .saturating_add(live.kind().layers(&live.cast, space));
            self.longest = self.longest.max(live.end - live.start);
            flash.area = (flash.area + area).min(f32::MAX);
            // It stays dark until it has been judged, which during a pause it cannot be.
            (flash.cap, flash.ended) = (0.0, None);
        }
    }

    /// The most opacity that an effect which was noted may have.
    pub fn cap(&self, live: &Live) -> f32 {
        self.flashes.get(&key(live)).map_or(1.0, |flash| flash.cap)
    }

    /// Drops the flashes that are still to come, so that they can be noted again. One that
    /// begins at `time` may have been drawn already, and so it stays, with no area until noted.
    pub fn withdraw_from(&mut self, time: Ticks) {
        self.flashes.split_off(&(time + 1, false));
        for (_, flash) in self.flashes.range_mut((time, false)..) {
            flash.shown = flash.shown.max(core::mem::take(&mut flash.area));
        }
    }

    /// Notes the real time at which flashes ended, and forgets those over a second old.
    pub fn age(&mut self, time: Ticks, real: Ticks, clock: &Clock) {
        let old = self.flashes.extract_if(..=(time, true), |_, flash| {
            if flash.ended.is_none() && flash.end <= time {
                flash.ended = Some(clock.real_time(flash.end).unwrap_or(real));
            }
            flash.ended.is_some_and(|ended| real >= ended + SECOND)
        });
        old.for_each(drop);
    }

    /// Decides which of the flashes from `time` on must be softened, at the clock's present speed.
    /// If `time` is far ahead of `now`, the flashes that will be long over by then are passed by.
    pub fn judge(&mut self, now: Ticks, time: Ticks, clock: &Clock, space: &Space) {
        let matters_from = time - self.longest - clock.scene_length(SECOND);
        let first = if matters_from > now {
            matters_from
        } else {
            Ticks::MIN
        };
        // The cost of the flashes let through, by the real time at which each stops counting.
        let mut counting: BTreeMap<Ticks, f32> = BTreeMap::new();
        let mut spent = 0.0;
        let mut faint_until = Ticks::MIN;
        let mut subjects = (Ticks::MIN, 0.0);
        for (&(start, scenery), flash) in self.flashes.range_mut((first, false)..) {
            let (Some(begins), Some(ends)) = (clock.real_time(start), clock.real_time(flash.end))
            else {
                return;
            };
            // The two halves of one moment are one flash, and so cost no more than 1 together.
            let shared = if subjects.0 == start { subjects.1 } else { 0.0 };
            let cost = cost(flash.area.max(flash.shown), space).min(1.0 - shared);
            if start >= time {
                while let Some(oldest) = counting
                    .first_entry()
                    .filter(|oldest| *oldest.key() <= begins)
                {
                    spent -= oldest.remove();
                }
                let allowance = if scenery {
                    ALLOWANCE_FOR_SCENERY
                } else {
                    ALLOWANCE
                };
                flash.cap = if spent + cost <= allowance {
                    1.0
                } else if start >= faint_until {
                    flash.faint()
                } else {
                    // Faint flashes would add up, so this one merges into the one that is on.
                    0.0
                };
            }
            if flash.cap == 1.0 {
                *counting
                    .entry(flash.ended.unwrap_or(ends) + SECOND)
                    .or_default() += cost;
                spent += cost;
                subjects = (start, cost);
            } else if flash.cap > 0.0 {
                faint_until = flash.end;
            }
        }
    }

    /// Softens every large flash, for a scene that may be shown at any speed and in any order.
    pub fn soften_large(&mut self, space: &Space) {
        for flash in self.flashes.values_mut() {
            flash.cap = if cost(flash.area, space) < 1.0 {
                1.0
            } else {
                flash.faint()
            };
        }
    }
}
