//! Which ground a power can change.

use grid::Cell;

use crate::field::Field;
use crate::{Fume, Residue, Terrain, Trait, is_lair};

impl Residue {
    /// None for fire and gas.
    pub(crate) fn terrain(self) -> Option<Terrain> {
        match self {
            Self::Water => Some(Terrain::Water),
            Self::Web => Some(Terrain::Web),
            Self::Oil => Some(Terrain::Oil),
            Self::Grass => Some(Terrain::Grass),
            Self::TallGrass => Some(Terrain::TallGrass),
            Self::Chasm => Some(Terrain::Chasm),
            Self::Barrel => Some(Terrain::Barrel),
            Self::Fire | Self::Poison | Self::Spores => None,
        }
    }

    /// Only plain ground is replaced, so stairs, doors and shrines outlast anything.
    pub(crate) fn takes(self, field: &impl Field, cell: Cell) -> bool {
        let (ground, body) = (field.ground(cell), field.creature_at(cell));
        let is_dry = ground != Terrain::Water && field.fume(cell) != Some(Fume::Fire);
        match self {
            Self::Fire | Self::Poison | Self::Spores => true,
            _ if !ground.is_ground() => false,
            Self::Water => true,
            Self::Web | Self::Oil | Self::Grass => is_dry,
            Self::TallGrass => is_dry && body.is_none(),
            Self::Barrel => is_dry && body.is_none() && !field.has_trap(cell),
            Self::Chasm => {
                let who = body.map(|body| field.combatant(body));
                let bears_a_boss = who.is_some_and(|it| it.has(&Trait::Boss) && !it.is_airborne());
                !bears_a_boss && (!is_lair(field.floor()) || can_be_walked_round(field, cell))
            }
        }
    }
}

/// Whether the ways past a cell are all joined without it. No one leaves a lair by a chasm, so one
/// must never cut it in two.
fn can_be_walked_round(field: &impl Field, cell: Cell) -> bool {
    let mut apart = cell.neighbours().to_vec();
    apart.retain(|next| field.ground(*next).is_a_way());
    let mut joined = Vec::from_iter(apart.pop());
    while let Some(reached) = joined.pop() {
        joined.extend(apart.extract_if(.., |next| next.is_adjacent(reached)));
    }
    apart.is_empty()
}
