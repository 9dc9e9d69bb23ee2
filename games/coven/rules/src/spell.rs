//! What a spell would do. The rules roll against just these figures.

use grid::{Cell, Dir, line};
use serde::{Deserialize, Serialize};

use crate::attack::{plus, ray};
use crate::{Battle, Id, Kind, Refusal, Terrain, Thing, Unit, Upgrade, steps};

/// In percentage points off the chance to hit.
const COVER: i32 = 30;
const WEAKNESS: i32 = 15;
const COLLISION_DAMAGE: i16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spell {
    Bolt,
    Pierce,
    Burst,
    Push,
    Pull,
}

impl Spell {
    pub const fn name(self) -> &'static str {
        match self {
            Spell::Bolt => "bolt",
            Spell::Pierce => "pierce",
            Spell::Burst => "burst",
            Spell::Push => "push",
            Spell::Pull => "pull",
        }
    }

    pub const fn is_shove(self) -> bool {
        match self {
            Spell::Push | Spell::Pull => true,
            Spell::Bolt | Spell::Pierce | Spell::Burst => false,
        }
    }
}

/// A spell in one wizard's hands, upgrades and all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpellStats {
    pub range: i32,
    pub ammo: u8,
    pub accuracy: i32,
    /// What is taken off that for each cell past the first, and for cover.
    pub falloff: i32,
    pub cover: i32,
    pub damage: (i16, i16),
}

/// What a spell may do to one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub who: Id,
    pub percent: i32,
    pub damage: (i16, i16),
    pub has_cover: bool,
    /// With any collision, and not with any explosion. It is 0 or 100 only if it is certain.
    pub kill_percent: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    pub who: Id,
    pub to: Cell,
    /// The cell that it runs into.
    pub collides: Option<Cell>,
}

/// A spell aimed at a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    /// Any slime on them is burnt away.
    pub cells: Vec<Cell>,
    pub shots: Vec<Shot>,
    pub push: Option<Push>,
}

impl Battle {
    pub fn figures(&self, wizard: &Unit, spell: Spell) -> SpellStats {
        let has = |upgrade| i16::from(self.has(upgrade));
        let (edge, tide) = (has(Upgrade::Edge), has(Upgrade::Tide));
        let (range, accuracy, falloff, cover, damage) = match spell {
            Spell::Bolt => (5, 100, 6, COVER, (2 + edge, 3 + edge)),
            Spell::Pierce => (8, 110, 4, COVER, (3, 5)),
            Spell::Burst => (5, 100, 4, 0, (3, 4)),
            Spell::Push | Spell::Pull => (4, 100, 0, 0, (1 + tide, 1 + tide)),
        };
        let far = i32::from(self.has(Upgrade::Farsight));
        SpellStats {
            range: range + 2 * far,
            ammo: u8::from(spell != Spell::Bolt),
            accuracy: accuracy - WEAKNESS * i32::from(wizard.is_weakened && !spell.is_shove()),
            falloff: falloff / (1 + far),
            cover: if self.has(Upgrade::Keen) { 0 } else { cover },
            damage,
        }
    }

    /// Why a wizard cannot cast a spell at all.
    pub fn can_cast(&self, wizard: &Unit, spell: Spell) -> Result<(), Refusal> {
        if !wizard.kind.spells().contains(&spell) {
            Err(Refusal::NotNow)
        } else if wizard.points == 0 {
            Err(Refusal::NoPoints)
        } else if wizard.ammo < self.figures(wizard, spell).ammo {
            Err(Refusal::NoAmmo)
        } else {
            Ok(())
        }
    }

    /// Why a spell cannot reach a cell, whatever is there.
    pub fn can_reach(&self, wizard: &Unit, spell: Spell, target: Cell) -> Result<(), Refusal> {
        let Cell { x, y } = target - wizard.cell;
        if steps(wizard.cell, target) > self.figures(wizard, spell).range {
            Err(Refusal::TooFar)
        } else if target == wizard.cell || self.ground.at(target).is_solid() {
            Err(Refusal::NoTarget)
        } else if spell == Spell::Pierce && x != 0 && y != 0 && x.abs() != y.abs() {
            Err(Refusal::NotInLine)
        } else if !self.ground.sees(wizard.cell, target) {
            Err(Refusal::OutOfSight)
        } else {
            Ok(())
        }
    }

    /// What a spell would do, whether or not the wizard can pay for it.
    pub fn aim(&self, wizard: &Unit, spell: Spell, target: Cell) -> Result<Aim, Refusal> {
        self.can_reach(wizard, spell, target)?;
        let (figures, there) = (self.figures(wizard, spell), self.unit_at(target));
        let away = wizard.cell.dir_to(target).ok_or(Refusal::NoTarget)?;
        let mut push = None;
        let mut cells: Vec<Cell> = match (spell, there) {
            (Spell::Bolt, Some(unit)) if !unit.is_wizard() => vec![target],
            (Spell::Bolt, None) if self.thing(target) == Some(Thing::Slime) => vec![target],
            (Spell::Pierce, _) => ray(wizard.cell, away)
                .take_while(|cell| self.ground.at(*cell) != Terrain::Wall)
                .take_while(|cell| steps(wizard.cell, *cell) <= figures.range)
                .collect(),
            (Spell::Burst, _) if self.has(Upgrade::Wildfire) => {
                [target].into_iter().chain(target.neighbours()).collect()
            }
            (Spell::Burst, _) => plus(target).collect(),
            (Spell::Push | Spell::Pull, Some(unit)) if unit.kind != Kind::Rift => {
                push = Some(self.shove(wizard, spell, unit, away));
                vec![target]
            }
            (Spell::Bolt | Spell::Push | Spell::Pull, _) => return Err(Refusal::NoTarget),
        };
        cells.retain(|cell| self.ground.at(*cell) != Terrain::Wall);

        let spares = spell.is_shove() || self.has(Upgrade::Kinship);
        let victims = cells.iter().filter_map(|cell| self.unit_at(*cell));
        let victims = victims.filter(|unit| !(unit.is_wizard() && spares));
        let shots = victims
            .map(|unit| self.shot(wizard, figures, unit, push))
            .collect();
        Ok(Aim { cells, shots, push })
    }

    /// The damage that a unit takes after any ward.
    pub fn damage_after_ward(&self, unit: &Unit, damage: i16) -> i16 {
        let is_warded = unit.is_wizard() && self.has(Upgrade::Ward);
        damage.saturating_sub(i16::from(is_warded)).max(1)
    }

    /// What a collision does to a unit, before any ward.
    pub fn collision_damage(&self, unit: &Unit) -> i16 {
        COLLISION_DAMAGE + 2 * i16::from(!unit.is_wizard() && self.has(Upgrade::Crush))
    }

    fn shot(&self, wizard: &Unit, figures: SpellStats, unit: &Unit, push: Option<Push>) -> Shot {
        let has_cover = figures.cover > 0 && self.ground.covers(unit.cell, wizard.cell);
        let lost = figures.falloff * (steps(wizard.cell, unit.cell) - 1).max(0)
            + figures.cover * i32::from(has_cover);
        let percent = (figures.accuracy - lost).clamp(0, 100);

        let (least, most) = (
            self.damage_after_ward(unit, figures.damage.0),
            self.damage_after_ward(unit, figures.damage.1),
        );
        let collision = push
            .and_then(|it| it.collides)
            .map_or(0, |_| self.collision_damage(unit));
        let kills = (least..=most)
            .filter(|roll| roll + collision >= unit.health)
            .count() as i32;
        let chances = percent * kills;
        Shot {
            who: unit.id,
            percent,
            damage: (least, most),
            has_cover,
            kill_percent: (chances / i32::from(most - least + 1)).max(chances.min(1)),
        }
    }

    fn shove(&self, wizard: &Unit, spell: Spell, unit: &Unit, away: Dir) -> Push {
        let cells = match unit.kind {
            Kind::King => 1,
            _ if self.has(Upgrade::Tide) => 4,
            _ => 2,
        };
        let lane: Vec<Cell> = match spell {
            Spell::Pull => line(unit.cell, wizard.cell)
                .filter(|it| *it != wizard.cell)
                .collect(),
            Spell::Bolt | Spell::Pierce | Spell::Burst | Spell::Push => {
                ray(unit.cell, away).take(cells).collect()
            }
        };
        let lane = &lane[..cells.min(lane.len())];
        let free = lane
            .iter()
            .take_while(|it| self.is_free(**it, unit.is_wizard()))
            .count();
        Push {
            who: unit.id,
            to: *lane[..free].last().unwrap_or(&unit.cell),
            collides: lane.get(free).copied(),
        }
    }
}
