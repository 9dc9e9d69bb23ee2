//! What a power leaves on the ground and in the air.

use grid::Cell;

use super::{air, ground};
use crate::field::Field;
use crate::world::State;
use crate::{Fume, Residue, Terrain};

pub(super) fn leave(state: &mut State, residue: Residue, cells: &[Cell]) {
    match residue {
        Residue::Fire => air::ignite(state, cells, true),
        Residue::Poison => air::release(state, Fume::Poison, cells),
        Residue::Spores => air::release(state, Fume::Spores, cells),
        Residue::Water => cover(state, cells, Terrain::Water),
        Residue::Web => cover(state, cells, Terrain::Web),
        Residue::Oil => cover(state, cells, Terrain::Oil),
        Residue::TallGrass => cover(state, cells, Terrain::TallGrass),
        Residue::Chasm if state.level.allows_chasms() => cover(state, cells, Terrain::Chasm),
        Residue::Chasm => {}
    }
    state.emit_changes();
    for id in state.ids_on(cells) {
        ground::apply_hazards(state, id);
    }
}

/// Only plain ground is replaced, so stairs, doors and shrines outlast anything.
fn cover(state: &mut State, cells: &[Cell], terrain: Terrain) {
    for &cell in cells {
        let ground = state.level.at(cell);
        let is_burning = state.fume(cell) == Some(Fume::Fire);
        let takes = match terrain {
            Terrain::Water | Terrain::Chasm => true,
            _ if ground == Terrain::Water || is_burning => false,
            Terrain::TallGrass => state.creature_at(cell).is_none(),
            _ => true,
        };
        if !takes || !ground.is_ground() {
            continue;
        }

        state.set_ground(cell, terrain);
        if is_burning {
            state.level.air.remove(&cell);
        }
        if terrain == Terrain::Chasm {
            state.level.traps.remove(&cell);
            if state.level.piles.remove(&cell).is_some() {
                state.perception.emit_pile(&state.level, cell);
            }
        }
    }
}
