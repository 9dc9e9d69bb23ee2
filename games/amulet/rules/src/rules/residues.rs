//! What a power leaves on the ground and in the air.

use grid::Cell;

use super::{air, ground, inventory};
use crate::field::Field;
use crate::world::State;
use crate::{Fume, Residue, Terrain, is_lair};

pub(super) fn leave(state: &mut State, residue: Residue, cells: &[Cell]) {
    match residue {
        Residue::Fire => air::ignite(state, cells, true),
        Residue::Poison => air::release(state, Fume::Poison, cells),
        Residue::Spores => air::release(state, Fume::Spores, cells),
        Residue::Water
        | Residue::Web
        | Residue::Oil
        | Residue::Grass
        | Residue::TallGrass
        | Residue::Chasm
        | Residue::Barrel => {
            for &cell in cells {
                if let Some(terrain) = residue.terrain().filter(|_| residue.takes(state, cell)) {
                    cover(state, cell, terrain);
                }
            }
        }
    }
    state.emit_changes();
    for id in state.ids_on(cells) {
        ground::apply_hazards(state, id);
    }
}

/// What lies where a barrel stands is moved aside. So it is where a lair falls in, since that may be
/// the Amulet.
pub(super) fn cover(state: &mut State, cell: Cell, terrain: Terrain) {
    state.set_ground(cell, terrain);
    if state.fume(cell) == Some(Fume::Fire) || terrain.is_solid() {
        state.level.air.remove(&cell);
    }
    if terrain.is_walkable() {
        return;
    }
    state.level.traps.remove(&cell);
    if let Some(pile) = state.level.piles.remove(&cell) {
        state.perception.emit_pile(&state.level, cell);
        let is_kept =
            terrain != Terrain::Chasm || is_lair(state.floor()) && state.level.collapse.is_none();
        // A missile that is moved is fetched by hand, or it would also come back by itself.
        state.level.strays.retain(|(at, _)| *at != cell || !is_kept);
        for stack in pile.into_iter().filter(|_| is_kept) {
            inventory::leave_near(state, cell, stack);
        }
    }
}
