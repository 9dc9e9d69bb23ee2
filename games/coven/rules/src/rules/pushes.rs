//! Pushes, collisions, and what happens where a unit lands.

use grid::{Cell, Dir};

use super::Turn;
use crate::{Cause, Event, Id, Terrain, Upgrade};

pub const COLLISION_DAMAGE: i16 = 2;

impl Turn<'_> {
    /// One that a spell has just destroyed still flies, and is destroyed where it lands.
    pub(super) fn push(&mut self, who: Id, dir: Dir, force: u8, catcher: Option<Cell>) {
        let Some(unit) = self.unit(who).filter(|it| !it.kind.is_fixed()) else {
            return;
        };
        let slide = self.battle.slide(&unit, dir, force, catcher);
        if slide.to != unit.cell {
            self.emit(Event::Pushed { who, to: slide.to });
        }
        if let Some(with) = slide.collides {
            self.collide(who, with);
        }
        self.land(who);
    }

    pub(super) fn collide(&mut self, who: Id, with: Cell) {
        self.emit(Event::Collided { who, with });
        for unit in [self.unit(who), self.battle.unit_at(with).copied()]
            .into_iter()
            .flatten()
        {
            let is_crushed = unit.kind.is_ghost() && self.battle.has(Upgrade::Crush);
            self.hurt(
                unit.id,
                COLLISION_DAMAGE + 2 * i16::from(is_crushed),
                Cause::Collision,
            );
        }
    }

    /// A grave takes a ghost, and the door a wizard.
    pub(super) fn land(&mut self, who: Id) {
        let Some(unit) = self.unit(who) else { return };
        if self.battle.would_bury(&unit, unit.cell) {
            self.emit(Event::Buried {
                who,
                cell: unit.cell,
                health: unit.health,
            });
        } else if unit.is_wizard()
            && unit.health > 0
            && self.battle.ground.at(unit.cell) == Terrain::Door
        {
            self.emit(Event::Left { who });
        }
    }
}
