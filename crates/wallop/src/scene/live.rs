//! One effect that has been scheduled.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{Serial, Skip};
use crate::effect::{Cast, Effect, Kind, Moment, OnSkip};
use crate::time::{Ticks, millis, share};
use crate::{Ease, Space};

#[derive(Clone, Debug)]
pub(crate) struct Live {
    pub start: Ticks,
    pub length: Ticks,
    /// `start + length`, or sooner once it is easing out.
    pub end: Ticks,
    /// When it was skipped, if it has been.
    pub skipped: Option<Ticks>,
    pub turn: Serial,
    pub urgent: bool,
    pub effect: Arc<Effect>,
    pub cast: Cast,
}

impl Live {
    pub fn kind(&self) -> &Kind {
        &self.effect.0
    }

    pub fn length_ms(&self) -> f32 {
        millis(self.length)
    }

    /// How far through it is: 0 before it begins, and 1 after it ends.
    pub fn progress(&self, time: Ticks) -> f32 {
        share(time - self.start, self.length)
    }

    /// The effect at `time`, if it is playing then. Only then is `brightness` called.
    pub fn moment<'a>(
        &'a self,
        time: Ticks,
        space: &'a Space,
        brightness: impl FnOnce() -> f32,
    ) -> Option<Moment<'a>> {
        if time < self.start || time >= self.end {
            return None;
        }
        let easing_out = self
            .skipped
            .filter(|_| matches!(self.kind().on_skip(), OnSkip::EaseOut | OnSkip::Hurry));
        Some(Moment {
            cast: &self.cast,
            space,
            age_ms: millis(time - self.start),
            t: self.progress(time),
            weight: easing_out.map_or(1.0, |at| {
                1.0 - Ease::QuadOut.at(share(time - at, self.end - at))
            }),
            skipped_ms: self
                .skipped
                .map_or(f32::INFINITY, |at| millis(at - self.start)),
            brightness: brightness(),
        })
    }

    fn begin_at(&mut self, time: Ticks) {
        self.end += time - self.start;
        self.start = time;
    }

    /// Applies a skip to one effect, and says whether it is still to be played.
    fn survives(&mut self, skip: &Skip) -> bool {
        if !skip.covers(self.turn) {
            if skip.advances(self.turn) {
                self.begin_at(self.start - skip.saved);
            }
            return true;
        }
        if skip.easing == 0 {
            return false;
        }
        let policy = self.kind().on_skip();
        if self.start > skip.now {
            match policy {
                OnSkip::Show | OnSkip::Hurry => {}
                OnSkip::Glimpse => {
                    self.length = self.length.min(skip.easing);
                    self.end = self.start + self.length;
                }
                _ => return false,
            }
            self.begin_at(skip.now);
        }
        if self.skipped.is_none() {
            self.skipped = Some(skip.now);
            if matches!(policy, OnSkip::EaseOut | OnSkip::Hurry) {
                self.end = self.end.min(skip.now + skip.easing);
            }
        }
        true
    }
}

/// Applies a skip to the effects of one subject, or to those that have none.
pub(crate) fn skip_all(effects: &mut Vec<Live>, skip: &Skip) {
    let mut signals: Vec<&mut Live> = Vec::new();
    for live in effects.iter_mut() {
        let unplayed = skip.covers(live.turn) && live.start > skip.now;
        if !(unplayed && live.urgent && live.kind().on_skip() == OnSkip::Signal) {
            continue;
        }
        match signals
            .iter_mut()
            .find(|signal| signal.effect.kind() == live.effect.kind())
        {
            Some(signal) if signal.cast.power < live.cast.power => *signal = live,
            Some(_) => {}
            None => signals.push(live),
        }
    }
    for signal in signals {
        signal.begin_at(skip.now);
    }
    effects.retain_mut(|live| live.survives(skip));
}
