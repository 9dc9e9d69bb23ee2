//! The rule of each place, which acts when the ghosts have moved.

use grid::Cell;

use super::Turn;
use crate::{Battle, Place, Reach, Thing, steps};

/// The yard opens no more graves than this at once.
const MOST_GRAVES: usize = 3;

impl Turn<'_> {
    /// `left` has the cells on which the ghosts stood before they moved.
    pub(super) fn follow_rule_of_place(&mut self, left: &[Cell]) {
        match self.battle.place {
            Place::Yard => std::mem::take(&mut self.risen)
                .into_iter()
                .for_each(|cell| self.leave_grave(cell)),
            Place::Hall => self.drop_ember(),
            Place::Crypt => left.iter().for_each(|cell| self.freeze(*cell)),
        }
    }

    /// It puts out a fire.
    pub(super) fn freeze(&mut self, cell: Cell) {
        let takes =
            self.battle.is_bare(cell) || matches!(self.battle.thing(cell), Some(Thing::Fire(_)));
        if takes
            && !self
                .battle
                .unit_at(cell)
                .is_some_and(|it| it.kind.is_fixed())
        {
            self.lay(cell, Some(Thing::Ice));
        }
    }

    fn leave_grave(&mut self, cell: Cell) {
        let graves = self
            .battle
            .things
            .iter()
            .filter(|it| it.1 == Thing::Grave)
            .count();
        if graves < MOST_GRAVES
            && self.battle.is_bare(cell)
            && self.id_at(cell).is_none()
            && !would_cut_off(self.battle, cell)
        {
            self.lay(cell, Some(Thing::Grave));
        }
    }

    /// It falls near a ghost, and on straw if it can.
    fn drop_ember(&mut self) {
        let battle = &*self.battle;
        let is_near = |cell: Cell| battle.ghosts().any(|it| steps(it.cell, cell) <= 2);
        let cells = battle.ground.size().cells();
        let mut cells: Vec<Cell> = cells
            .filter(|it| battle.is_bare(*it) && battle.unit_at(*it).is_none() && is_near(*it))
            .collect();
        let is_straw = |cell: &Cell| battle.thing(*cell) == Some(Thing::Straw);
        if cells.iter().any(is_straw) {
            cells.retain(is_straw);
        }
        if let Some(cell) = self.pick(&cells) {
            self.ignite(cell);
        }
    }
}

/// Whether a grave on a cell would shut any other off from the first wizard.
fn would_cut_off(battle: &Battle, cell: Cell) -> bool {
    let reached = |battle: &Battle| {
        Reach::over_ground(battle, battle.wizards().take(1).map(|it| it.cell))
            .cells()
            .len()
    };
    let mut dug = battle.clone();
    dug.things.insert(0, (cell, Thing::Grave));
    reached(&dug) + 1 < reached(battle)
}
