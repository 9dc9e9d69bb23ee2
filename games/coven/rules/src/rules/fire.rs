//! Fire burns as the ghosts' turn begins, before any attack. Then it spreads, and dies down.

use grid::{Cell, Dir};

use super::Turn;
use crate::{Battle, Cause, Kind, Thing};

pub const FIRE_DAMAGE: i16 = 2;
pub(super) const NEW_FIRE: Thing = Thing::Fire(2);

impl Battle {
    pub fn fires(&self) -> impl Iterator<Item = Cell> + '_ {
        let fires = self
            .things
            .iter()
            .filter(|it| matches!(it.1, Thing::Fire(_)));
        fires.map(|it| it.0)
    }
}

impl Turn<'_> {
    /// It takes on any floor that holds nothing worth more, and never under a lantern.
    pub(super) fn ignite(&mut self, cell: Cell) {
        let burns = self.battle.is_bare(cell)
            || matches!(self.battle.thing(cell), Some(Thing::Slime | Thing::Fire(_)));
        if burns && self.battle.lanterns().all(|it| it.cell != cell) {
            self.lay(cell, Some(NEW_FIRE));
        }
    }

    /// A blast clears slime, and lights straw.
    pub(super) fn scorch(&mut self, cells: &[Cell]) {
        for &cell in cells {
            match self.battle.thing(cell) {
                Some(Thing::Slime) => self.lay(cell, None),
                Some(Thing::Straw) => self.ignite(cell),
                Some(
                    Thing::Food
                    | Thing::Crystal
                    | Thing::Omen(_)
                    | Thing::Grave
                    | Thing::Fire(_)
                    | Thing::Ice,
                )
                | None => {}
            }
        }
    }

    pub(super) fn burn(&mut self) {
        let fires: Vec<Cell> = self.battle.fires().collect();
        for &cell in &fires {
            if let Some(unit) = self
                .battle
                .unit_at(cell)
                .filter(|it| it.kind != Kind::Amber)
            {
                self.hurt(unit.id, FIRE_DAMAGE, Cause::Fire);
            }
        }
        for cell in fires {
            if let Some(Thing::Fire(turns)) = self.battle.thing(cell) {
                self.lay(cell, (turns > 1).then(|| Thing::Fire(turns - 1)));
            }
            self.scorch(&Dir::CARDINAL.map(|dir| cell.step(dir)));
        }
        self.destroy_dead();
    }
}
