//! What a run's events have changed. The rules and the screen each keep their own, by the same events.

use std::collections::BTreeSet;

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::Event;

/// After it is touched, a crumbling tile falls at the first of these, and is back at the second.
pub const CRUMBLING_TICKS: (u32, u32) = (45, 400);
/// From a fall to the ball's return to its checkpoint.
pub const RETURN_TICKS: u32 = 110;

/// A time in the air.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flight {
    pub since: u32,
    pub ticks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marks {
    /// Crumbling tiles, each with the tick at which it was touched.
    cracks: Vec<(Cell, u32)>,
    pub flight: Option<Flight>,
    /// The checkpoint that was touched last, and the coins that had been taken by then.
    pub checkpoint: Option<Cell>,
    banked: BTreeSet<Cell>,
    /// Each checkpoint, with the tick at which it was first reached.
    pub splits: Vec<(Cell, u32)>,
    /// When the ball fell, while it is on its way back.
    pub dropped: Option<u32>,
}

impl Marks {
    /// How long ago a crumbling tile was touched, unless it is whole.
    pub fn crack_age(&self, cell: Cell, now: u32) -> Option<u32> {
        let (_, since) = self.cracks.iter().rfind(|it| it.0 == cell)?;
        Some(now.saturating_sub(*since)).filter(|age| *age < CRUMBLING_TICKS.1)
    }

    pub fn is_in_the_air(&self, now: u32) -> bool {
        (self.flight).is_some_and(|it| now.saturating_sub(it.since) <= it.ticks)
    }

    /// `taken` is the coins.
    pub(crate) fn apply(&mut self, event: &Event, now: u32, taken: &mut BTreeSet<Cell>) {
        match *event {
            Event::Took(cell) => _ = taken.insert(cell),
            Event::Cracked(cell) => {
                (self.cracks).retain(|it| now.saturating_sub(it.1) < CRUMBLING_TICKS.1);
                self.cracks.push((cell, now));
            }
            Event::Jumped { ticks } => self.flight = Some(Flight { since: now, ticks }),
            Event::Landed => self.flight = None,
            Event::Reached(checkpoint) => {
                (self.checkpoint, self.banked) = (Some(checkpoint), taken.clone());
                if self.splits.iter().all(|it| it.0 != checkpoint) {
                    self.splits.push((checkpoint, now));
                }
            }
            Event::Dropped => (self.dropped, self.flight) = (Some(now), None),
            Event::Returned => {
                self.dropped = None;
                self.cracks.clear();
                taken.clone_from(&self.banked);
            }
            Event::Thumped { .. } | Event::Bumped { .. } | Event::Fell | Event::Finished => {}
        }
    }
}
