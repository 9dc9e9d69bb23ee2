//! A floor, either as it is or as the player knows it.
//!
//! Whatever is worked out over a [`Field`] is worked out once, for the rules and for every
//! preview, so what the player is told cannot drift from what then happens.

use grid::{Cell, Size};

use crate::{Combatant, Creature, Data, Fume, Seen, Terrain, Trait};

pub(crate) trait Field {
    /// Its number.
    fn floor(&self) -> u32;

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

    /// Whether a cell has a wall on each of two opposite sides.
    fn is_narrow(&self, cell: Cell) -> bool {
        let is_wall = |cell| self.ground(cell).apparent() == Terrain::Wall;
        let is_between = |step| is_wall(cell + step) && is_wall(cell - step);
        is_between(Cell::new(1, 0)) || is_between(Cell::new(0, 1))
    }

    /// Whether a creature is a boss that would have to squeeze in here, and so keeps to its room.
    fn is_too_tight(&self, who: &Combatant, cell: Cell) -> bool {
        who.has(&Trait::Boss) && self.is_narrow(cell) && !self.is_narrow(who.body.cell)
    }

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
    fn floor(&self) -> u32 {
        self.seen.floor()
    }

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
