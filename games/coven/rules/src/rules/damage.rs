//! Damage, shields, healing, deaths and explosions.

use grid::Cell;

use super::Turn;
use crate::{Attack, Cause, Defeat, Event, Id, Kind, Objective, Side, Thing, Unit, Upgrade};

impl Turn<'_> {
    /// It is not destroyed until [`Turn::destroy_dead`], so that all in one blast are struck first.
    pub(super) fn hurt(&mut self, who: Id, damage: i16, cause: Cause) {
        let Some(unit) = self.unit(who).filter(|unit| unit.health > 0 && damage > 0) else {
            return;
        };
        let is_own_turn = self.battle.side == Side::Wizards;
        if unit.kind.is_protected() && is_own_turn && self.battle.has(Upgrade::Kinship) {
            return;
        }
        if unit.shield > 0 {
            let is_worn = match cause {
                Cause::Collision | Cause::Attack(_) | Cause::Explosion => true,
                Cause::Spell | Cause::Omen | Cause::Dread | Cause::Fire => unit.kind != Kind::King,
            };
            return self.emit(Event::Deflected {
                who,
                shield: unit.shield - u8::from(is_worn),
            });
        }
        let is_warded = unit.is_wizard() && self.battle.has(Upgrade::Ward);
        let mut damage = (damage - i16::from(is_warded)).max(1);
        if unit.kind == Kind::King {
            // No blow carries him past the end of a phase.
            damage = damage.min(unit.health - unit.phase_ends_at(unit.phase()));
        }
        let health = (unit.health - damage).max(0);
        self.emit(Event::Hurt {
            who,
            damage,
            health,
            cause,
        });
        if unit.kind == Kind::King {
            self.rage_if_due(unit);
        }
    }

    pub(super) fn heal(&mut self, who: Id, more: i16) {
        if let Some(unit) = self.unit(who).filter(|unit| unit.health < unit.max_health) {
            let health = unit.health.saturating_add(more).min(unit.max_health);
            self.emit(Event::Healed { who, health });
        }
    }

    pub fn destroy_dead(&mut self) {
        while let Some(unit) = self.battle.units.iter().find(|it| it.health <= 0).copied() {
            self.destroy(unit);
        }
    }

    pub fn destroy(&mut self, unit: Unit) {
        use Kind::*;
        self.emit(Event::Destroyed { who: unit.id });
        match unit.kind {
            Green => self.explode(unit.cell),
            Lilac if self.battle.is_bare(unit.cell) => self.lay(unit.cell, Some(Thing::Crystal)),
            Lantern => self.dim(),
            BlueWizard | RedWizard | PurpleWizard if self.battle.objective == Objective::Door => {
                self.lose(Defeat::Straggler)
            }
            BlueWizard | RedWizard | PurpleWizard => {}
            White | Lilac | Blue | Red | Grey | Amber | Black | King | Rift | Pillar => {}
        }
    }

    fn dim(&mut self) {
        let light = self.battle.light.saturating_sub(1);
        self.emit(Event::Lit { light });
        if light == 0 {
            self.lose(Defeat::Darkness);
        } else if self.battle.lanterns().next().is_none() {
            self.lose(Defeat::LastLantern);
        }
    }

    fn lose(&mut self, why: Defeat) {
        if self.battle.defeat.is_none() {
            self.emit(Event::Defeated { why });
        }
    }

    fn explode(&mut self, at: Cell) {
        let cells = Attack::Burst.cells(self.battle, at);
        self.emit(Event::Exploded {
            at,
            cells: cells.clone(),
        });
        self.hurt_all(&cells, Kind::Green.damage(), Cause::Explosion);
        self.scorch(&cells);
    }

    pub(super) fn hurt_all(&mut self, cells: &[Cell], damage: i16, cause: Cause) {
        for cell in cells {
            if let Some(who) = self.id_at(*cell) {
                self.hurt(who, damage, cause);
            }
        }
    }
}
