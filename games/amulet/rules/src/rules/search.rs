//! Noticing traps and secret doors.

use grid::Cell;

use crate::field::Field;
use crate::world::State;
use crate::{Event, Terrain};

/// How many steps away a trap or a secret door can be noticed.
const SEARCH_RADIUS: i32 = 2;
/// With no more than this share of their health, a player misses no trap, so none is a
/// surprise that kills.
const WARY_PERCENT: i32 = 33;

/// The player may notice what is hidden nearby, and is sure to if looking `carefully`.
pub(super) fn search(state: &mut State, carefully: bool) {
    let is_wary = state.player.health * 100 <= state.player.max_health * WARY_PERCENT;
    let (eye, skill) = (state.player.cell, state.class.search);
    for (&cell, trap) in &state.level.traps {
        let known_map = &mut state.perception.known_map;
        let noticeable = cell.distance(eye) <= SEARCH_RADIUS
            && known_map.in_sight(cell)
            && !known_map.traps.contains_key(&cell);
        if noticeable && (carefully || is_wary || state.dice.percent(skill)) {
            known_map.note_trap(cell, trap);
            let trap = trap.clone();
            state.perception.emit(Event::TrapNoticed { trap, cell });
        }
    }

    let reach = -SEARCH_RADIUS..=SEARCH_RADIUS;
    for y in reach.clone() {
        for cell in reach.clone().map(|x| eye + Cell::new(x, y)) {
            if state.level.at(cell) == Terrain::SecretDoor
                && state.in_sight(cell)
                && (carefully || state.dice.percent(skill))
            {
                state.emit(Event::SecretFound { cell });
                state.set_ground(cell, Terrain::ClosedDoor);
            }
        }
    }
}

/// Shows the whole floor, secrets and all.
pub(super) fn map(state: &mut State) {
    for cell in state.level.size().cells() {
        if state.level.at(cell) == Terrain::SecretDoor {
            state.set_ground(cell, Terrain::ClosedDoor);
        }
    }
    state.emit_changes();
    state.perception.map(&state.level);
}
