//! One battle as it stands.

use std::sync::Arc;

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::{
    Attack, Coven, Difficulty, Event, Ground, Id, Kind, Place, Prize, Terrain, Thing, Unit, Upgrade,
};

/// The turn from which wizards can leave by the door.
pub const DOOR_OPENS: u16 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Objective {
    Banish,
    /// Until the ghosts' turn with this number is over.
    Survive(u16),
    Rifts,
    Door,
    King,
    /// One of the puzzles of one turn that teach the game, from 0.
    Lesson(u8),
}

/// How a battle is lost while wizards still stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    /// The campaign's light is out.
    Darkness,
    LastLantern,
    /// A wizard fell who was to reach the door.
    Straggler,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Wizards,
    Ghosts,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battle {
    /// In its campaign, from 1.
    pub number: u8,
    pub place: Place,
    pub objective: Objective,
    pub ground: Ground,
    /// Ghosts attack in this order.
    pub units: Vec<Unit>,
    pub things: Vec<(Cell, Thing)>,
    /// The wizards who have gone through the door.
    pub escaped: Vec<Unit>,
    pub upgrades: Arc<[Upgrade]>,
    pub turn: u16,
    pub side: Side,
    /// From the end of this turn on, the witching hour hurts every wizard, and more each turn.
    pub midnight: u16,
    /// How many more omens, each a future ghost, will be placed.
    pub reserves: u8,
    pub next_id: Id,
    pub has_hastened: bool,
    pub coven: Coven,
    pub difficulty: Difficulty,
    /// It lasts the whole campaign, and each lantern that is lost takes one.
    pub light: u8,
    /// For winning it.
    pub prize: Option<Prize>,
    pub defeat: Option<Defeat>,
    /// Added to each damaging spell, in a stored battle whose ghosts were given more health.
    pub spell_bonus: i16,
}

impl Battle {
    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.upgrades.contains(&upgrade)
    }

    pub fn unit(&self, id: Id) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.id == id)
    }

    pub fn unit_at(&self, cell: Cell) -> Option<&Unit> {
        self.units.iter().find(|unit| unit.cell == cell)
    }

    pub fn wizards(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.is_wizard())
    }

    /// Rifts too.
    pub fn ghosts(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.kind.is_ghost())
    }

    pub fn lanterns(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.kind == Kind::Lantern)
    }

    pub fn thing(&self, cell: Cell) -> Option<Thing> {
        self.things.iter().find(|it| it.0 == cell).map(|it| it.1)
    }

    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.ground.at(cell) == Terrain::Floor
    }

    /// Whether something could be laid on a cell.
    pub(crate) fn is_bare(&self, cell: Cell) -> bool {
        self.is_floor(cell) && self.thing(cell).is_none_or(Thing::is_covering)
    }

    pub fn is_door_open(&self) -> bool {
        self.turn >= DOOR_OPENS
    }

    /// Whether a unit could stand on a cell.
    pub fn is_free(&self, cell: Cell, for_a_wizard: bool) -> bool {
        let is_open = match self.ground.at(cell) {
            Terrain::Floor => true,
            Terrain::Door => for_a_wizard && self.is_door_open(),
            Terrain::Wall | Terrain::Cover => false,
        };
        let is_barred = |thing| thing == Thing::Grave || (for_a_wizard && thing == Thing::Slime);
        is_open && self.unit_at(cell).is_none() && !self.thing(cell).is_some_and(is_barred)
    }

    /// The blue ghost whose claws are on a wizard, who then cannot move.
    pub fn holder(&self, wizard: &Unit) -> Option<&Unit> {
        self.ghosts()
            .find(|ghost| match ghost.intent.map(|it| it.attack) {
                Some(Attack::Claw(dir)) => ghost.cell.step(dir) == wizard.cell,
                _ => false,
            })
    }

    /// The damage that each wizard takes at the end of this turn, once `midnight` has come.
    pub fn midnight_damage(&self) -> i16 {
        (i32::from(self.turn) + 1 - i32::from(self.midnight)).clamp(0, 99) as i16
    }

    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::TurnBegan { side, turn, points } => {
                (self.side, self.turn, self.has_hastened) = (side, turn, false);
                let wizards = self.units.iter_mut().filter(|unit| unit.is_wizard());
                wizards.for_each(|wizard| wizard.points = points);
            }
            Event::Spent { who, points, ammo } => {
                self.change(who, |unit| (unit.points, unit.ammo) = (points, ammo))
            }
            Event::Moved { who, ref path } => {
                self.change(who, |unit| unit.cell = *path.last().unwrap_or(&unit.cell))
            }
            Event::Pushed { who, to } | Event::Dashed { who, to } | Event::Tossed { who, to } => {
                self.change(who, |unit| unit.cell = to)
            }
            Event::Swapped { who, with } => {
                if let Some((here, there)) = self
                    .unit(who)
                    .zip(self.unit(with))
                    .map(|(one, other)| (one.cell, other.cell))
                {
                    self.change(who, |unit| unit.cell = there);
                    self.change(with, |unit| unit.cell = here);
                }
            }
            Event::Buried { who, cell, .. } => {
                self.units.retain(|unit| unit.id != who);
                self.things.retain(|it| it.0 != cell);
            }
            Event::Shielded { who, shield } | Event::Deflected { who, shield } => {
                self.change(who, |unit| unit.shield = shield)
            }
            Event::Lit { light } => self.light = light,
            Event::Defeated { why } => self.defeat = Some(why),
            Event::Learnt { upgrade } => {
                self.upgrades = self.upgrades.iter().copied().chain([upgrade]).collect()
            }
            Event::Hurt { who, health, .. } | Event::Healed { who, health } => {
                self.change(who, |unit| unit.health = health)
            }
            Event::Aimed { who, intent } => self.change(who, |unit| unit.intent = intent),
            Event::Attacked { who, .. } => self.change(who, |unit| unit.intent = None),
            Event::Destroyed { who } => self.units.retain(|unit| unit.id != who),
            Event::Left { who } => {
                let wizard = self.unit(who).copied().filter(Unit::is_wizard);
                self.escaped.extend(wizard);
                self.units.retain(|unit| unit.id != who);
            }
            Event::Took { cell, .. } => self.things.retain(|it| it.0 != cell),
            Event::Laid { cell, thing } => {
                self.things.retain(|it| it.0 != cell);
                self.things.extend(thing.map(|thing| (cell, thing)));
            }
            Event::Foretold { reserves } => self.reserves = reserves,
            Event::Rose { unit } => {
                self.next_id = unit.id.saturating_add(1);
                self.units.push(unit);
            }
            Event::Hastened => self.has_hastened = true,
            _ => {}
        }
    }

    fn change(&mut self, id: Id, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.units.iter_mut().find(|unit| unit.id == id) {
            change(unit);
        }
    }
}
