//! A floor, either as it is or as the player knows it.
//!
//! Whatever is worked out over a [`Field`] is worked out once, for the rules and for every
//! preview, so what the player is told cannot drift from what then happens.

use grid::{Cell, Size};

use crate::{Combatant, Creature, Data, Fume, Seen, Terrain};

pub(crate) trait Field {
    fn size(&self) -> Size;
    /// Wall beyond the edge, and floor where it is not known.
    fn ground(&self, cell: Cell) -> Terrain;
    fn fume(&self, cell: Cell) -> Option<Fume>;
    fn has_trap(&self, cell: Cell) -> bool;
    /// Whether the player can see a cell. Sight is symmetric.
    fn in_sight(&self, cell: Cell) -> bool;
    fn player(&self) -> &Creature;
    fn monsters(&self) -> impl Iterator<Item = &Creature>;
    fn combatant<'a>(&'a self, body: &'a Creature) -> Combatant<'a>;

    fn creature_at(&self, cell: Cell) -> Option<&Creature> {
        let mut everyone = std::iter::once(self.player()).chain(self.monsters());
        everyone.find(|creature| creature.cell == cell)
    }
}

/// The floor as the player knows it.
#[derive(Clone, Copy)]
pub(crate) struct KnownField<'a> {
    pub seen: &'a Seen,
    pub data: &'a Data,
}

impl Field for KnownField<'_> {
    fn size(&self) -> Size {
        self.seen.size()
    }

    fn ground(&self, cell: Cell) -> Terrain {
        match self.seen.known_map.terrain.get(cell) {
            Some(known) => known.unwrap_or(Terrain::Floor),
            None => Terrain::Wall,
        }
    }

    fn fume(&self, cell: Cell) -> Option<Fume> {
        self.seen.fume(cell)
    }

    fn has_trap(&self, cell: Cell) -> bool {
        self.seen.trap(cell).is_some()
    }

    fn in_sight(&self, cell: Cell) -> bool {
        self.seen.in_sight(cell)
    }

    fn player(&self) -> &Creature {
        self.seen.player()
    }

    fn monsters(&self) -> impl Iterator<Item = &Creature> {
        self.seen.monsters().iter()
    }

    fn combatant<'a>(&'a self, body: &'a Creature) -> Combatant<'a> {
        Combatant::of(self.seen, self.data, body)
    }
}
