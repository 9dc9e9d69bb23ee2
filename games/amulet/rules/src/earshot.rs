//! How far a noise goes: round corners and under doors, but not through rock or a gate.

use grid::{Cell, DistanceMap};

use crate::field::{Field, KnownField};
use crate::{Data, Seen, Terrain};

/// How many steps away a blow is heard, when the player has no stealth.
const BLOW_LOUDNESS: i32 = 6;

/// How many steps away the blows of a player with this stealth are heard.
pub fn blow_loudness(stealth: i32) -> u8 {
    (BLOW_LOUDNESS * (100 - stealth) / 100).clamp(1, 2 * BLOW_LOUDNESS) as u8
}

/// The known cells that a noise reaches, each with the steps that it took.
pub fn earshot(seen: &Seen, data: &Data, source: Cell, loudness: u8) -> Vec<(Cell, i32)> {
    let spread = spread(&KnownField { seen, data }, source, loudness);
    let known = spread.iter().filter(|(cell, _)| seen.is_explored(*cell));
    known.collect()
}

pub(crate) fn spread(field: &impl Field, source: Cell, loudness: u8) -> DistanceMap {
    let carries =
        |cell| !field.ground(cell).blocks_shots() || field.ground(cell) == Terrain::ClosedDoor;
    DistanceMap::within(field.size(), source, loudness.into(), carries)
}
