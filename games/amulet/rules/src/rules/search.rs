//! Learning what a hidden trap is, and noticing secret doors.

use grid::Cell;

use crate::field::Field;
use crate::world::State;
use crate::{Event, Terrain};

/// How many steps away a trap or a secret door can be noticed.
const SEARCH_RADIUS: i32 = 2;
/// The player may notice what is hidden nearby, and is sure to if looking `carefully`.
pub(super) fn search(state: &mut State, carefully: bool) {
    let (eye, skill) = (state.player.cell, state.class.search);
    for (&cell, trap) in &state.level.traps {
        let known_map = &mut state.perception.known_map;
        let noticeable = cell.distance(eye) <= SEARCH_RADIUS
            && known_map.in_sight(cell)
            && known_map.traps.get(&cell) != Some(trap);
        if noticeable && (carefully || state.dice.percent(skill)) {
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
