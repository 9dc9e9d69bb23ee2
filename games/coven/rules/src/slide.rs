//! Where a push would take a unit.

use grid::{Cell, Dir};

use crate::{Battle, Thing, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub to: Cell,
    /// The cell that it runs into.
    pub collides: Option<Cell>,
}

impl Battle {
    /// Whether a grave would take a unit that landed on a cell.
    pub(crate) fn would_bury(&self, unit: &Unit, cell: Cell) -> bool {
        self.thing(cell) == Some(Thing::Grave) && unit.kind.is_ghost() && !unit.kind.is_heavy()
    }

    /// It stops gently at `catcher`, who is pulling it, and at ground that it cannot stand on.
    pub(crate) fn slide(&self, unit: &Unit, dir: Dir, force: u8, catcher: Option<Cell>) -> Slide {
        let mut left = if unit.kind.is_heavy() { 1 } else { force };
        let (mut to, mut collides) = (unit.cell, None);
        while left > 0 || self.thing(to) == Some(Thing::Ice) {
            let next = to.step(dir);
            if self.ground.at(next).is_solid() || self.unit_at(next).is_some() {
                collides = Some(next).filter(|_| catcher != Some(next));
                break;
            } else if self.would_bury(unit, next) {
                to = next;
                break;
            } else if !self.is_free(next, unit.is_wizard()) {
                break;
            }
            (to, left) = (next, left.saturating_sub(1));
        }
        Slide { to, collides }
    }
}
