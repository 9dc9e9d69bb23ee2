//! Traps, which go off once, for whatever lands on them.

use grid::Cell;

use super::effects::PowerUse;
use super::powers;
use crate::field::Field;
use crate::world::State;
use crate::{Area, Event};

/// Sets off any trap on a cell.
pub(super) fn spring(state: &mut State, cell: Cell) {
    let data = state.data.clone();
    let Some(kind) = state
        .level
        .traps
        .remove(&cell)
        .and_then(|it| data.trap(&it))
    else {
        return;
    };
    if state.in_sight(cell) {
        state.perception.known_map.traps.remove(&cell);
        let trap = kind.id.clone();
        state.emit(Event::TrapSprung { trap, cell });
    }

    let usage = PowerUse {
        source: Some(kind.id.clone()),
        ..PowerUse::at(cell, &kind.power)
    };
    let area = Area::around(state, cell, kind.power.radius, &kind.power.effects);
    powers::burst(state, &usage, &area);
}
