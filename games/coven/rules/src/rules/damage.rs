//! Damage, healing, deaths and explosions.

use grid::Cell;

use super::Turn;
use crate::{Attack, Cause, Event, Id, Kind, Side, Thing, Unit, Upgrade};

impl Turn<'_> {
    /// It is not destroyed until [`Turn::destroy_dead`], so that all in one blast are struck first.
    pub(super) fn hurt(&mut self, who: Id, damage: i16, cause: Cause) {
        if let Some(unit) = self.unit(who).filter(|unit| unit.health > 0 && damage > 0) {
            let damage = match cause {
                // A shot's figures already allow for any ward.
                Cause::Spell => damage,
                Cause::Attack(_)
                | Cause::Collision
                | Cause::Explosion
                | Cause::Omen
                | Cause::Dread => self.battle.damage_after_ward(&unit, damage),
            };
            let health = (unit.health - damage).max(0);
            self.emit(Event::Hurt {
                who,
                damage,
                health,
                cause,
            });
        }
    }

    pub(super) fn heal(&mut self, who: Id, more: i16) {
        if let Some(unit) = self.unit(who).filter(|unit| unit.health < unit.max_health) {
            let health = unit.health.saturating_add(more).min(unit.max_health);
            self.emit(Event::Healed { who, health });
        }
    }

    /// Destroys each unit that has no health, and gives how many were ghosts.
    pub(super) fn destroy_dead(&mut self) -> i16 {
        let mut ghosts = 0;
        while let Some(unit) = self.battle.units.iter().find(|it| it.health <= 0).copied() {
            ghosts += i16::from(!unit.is_wizard());
            self.destroy(unit);
        }
        ghosts
    }

    pub(super) fn destroy(&mut self, unit: Unit) {
        use Kind::*;
        self.emit(Event::Destroyed { who: unit.id });
        match unit.kind {
            Green => self.explode(unit.cell),
            Lilac if self.battle.thing(unit.cell).is_none() => {
                self.lay(unit.cell, Some(Thing::Crystal))
            }
            BlueWizard | RedWizard | PurpleWizard | White | Lilac | Blue | Red | King | Rift => {}
        }
    }

    pub(super) fn lay(&mut self, cell: Cell, thing: Option<Thing>) {
        self.emit(Event::Laid { cell, thing });
    }

    pub(super) fn burn_slime(&mut self, cells: &[Cell]) {
        for cell in cells {
            if self.battle.thing(*cell) == Some(Thing::Slime) {
                self.lay(*cell, None);
            }
        }
    }

    fn explode(&mut self, at: Cell) {
        let cells = Attack::Burst.cells(self.battle, at);
        self.emit(Event::Exploded {
            at,
            cells: cells.clone(),
        });
        let spares = self.battle.side == Side::Wizards && self.battle.has(Upgrade::Kinship);
        for cell in &cells {
            if let Some(unit) = self
                .battle
                .unit_at(*cell)
                .filter(|it| !(spares && it.is_wizard()))
            {
                self.hurt(unit.id, Kind::Green.damage(), Cause::Explosion);
            }
        }
        self.burn_slime(&cells);
    }
}
