//! The Pale King's phases. Each brings his shield back, and changes the floor.

use grid::Cell;

use super::Turn;
use crate::{Event, Thing, Unit, steps};

pub(crate) const KINGS_SHIELD: u8 = 2;
/// How far from him the floor freezes.
const FROST_RANGE: i32 = 2;

impl Turn<'_> {
    /// `before` is the King as he was before a blow.
    pub(super) fn rage_if_due(&mut self, before: Unit) {
        let Some(king) = self
            .unit(before.id)
            .filter(|it| it.health > 0 && it.phase() > before.phase())
        else {
            return;
        };
        let (who, phase) = (king.id, king.phase());
        self.emit(Event::Raged { who, phase });
        self.emit(Event::Shielded {
            who,
            shield: KINGS_SHIELD,
        });
        let cells: Vec<Cell> = self.battle.ground.size().cells().collect();
        for cell in cells {
            if phase == 1 && steps(king.cell, cell) <= FROST_RANGE {
                self.freeze(cell);
            } else if phase == 2
                && self.battle.thing(cell) == Some(Thing::Ice)
                && self.id_at(cell).is_none()
            {
                self.ignite(cell);
            }
        }
    }
}
