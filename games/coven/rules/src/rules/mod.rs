//! The rules of a battle.

mod damage;
mod fire;
mod ghost_ai;
mod ghosts;
mod king;
mod omens;
mod places;
mod pushes;
mod spells;
mod wizards;

use grid::{Cell, Dice};

use crate::{Battle, Event, Id, Kind, Objective, Odds, Side, Thing, Unit};

pub use fire::FIRE_DAMAGE;
pub(crate) use ghosts::{ghosts_advance, ghosts_strike};
pub(crate) use king::KINGS_SHIELD;
pub use omens::BLOCKED_OMEN_DAMAGE;
pub use pushes::COLLISION_DAMAGE;
pub(crate) use wizards::act;

/// Where random numbers come from.
pub(crate) enum Randomness<'a> {
    Dice(&'a mut Dice),
    /// For a preview: a bolt hits, for about what it does on average.
    Average,
}

/// A battle being changed, and the events emitted so far.
pub(crate) struct Turn<'a> {
    pub battle: &'a mut Battle,
    pub events: Vec<Event>,
    pub has_rolled: bool,
    randomness: Randomness<'a>,
    is_recorded: bool,
    /// The cells on which ghosts have risen.
    risen: Vec<Cell>,
}

impl<'a> Turn<'a> {
    pub fn new(battle: &'a mut Battle, randomness: Randomness<'a>) -> Turn<'a> {
        Turn {
            battle,
            events: Vec::new(),
            has_rolled: false,
            randomness,
            is_recorded: true,
            risen: Vec::new(),
        }
    }

    /// One that keeps no events, with average dice.
    pub fn unrecorded(battle: &'a mut Battle) -> Turn<'a> {
        Turn {
            is_recorded: false,
            ..Turn::new(battle, Randomness::Average)
        }
    }

    fn emit(&mut self, event: Event) {
        self.battle.apply(&event);
        if self.is_recorded {
            self.events.push(event);
        }
    }

    fn lay(&mut self, cell: Cell, thing: Option<Thing>) {
        if self.battle.thing(cell) != thing {
            self.emit(Event::Laid { cell, thing });
        }
    }

    fn id_at(&self, cell: Cell) -> Option<Id> {
        self.battle.unit_at(cell).map(|unit| unit.id)
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices
            .get(self.below(choices.len() as u32) as usize)
            .copied()
    }

    fn unit(&self, id: Id) -> Option<Unit> {
        self.battle.unit(id).copied()
    }

    /// A number from zero up to but not including `bound`.
    fn below(&mut self, bound: u32) -> u32 {
        self.has_rolled |= bound > 1;
        match &mut self.randomness {
            Randomness::Dice(dice) if bound > 1 => dice.below(bound),
            _ => 0,
        }
    }

    /// A bolt's damage, or none if it misses.
    fn roll(&mut self, shot: Odds) -> Option<i16> {
        let (least, most) = shot.damage;
        let is_hit = shot.percent >= 100 || (self.below(100) as i32) < shot.percent;
        let damage = least + self.below((most - least + 1) as u32) as i16;
        match self.randomness {
            Randomness::Dice(_) => is_hit.then_some(damage),
            Randomness::Average => {
                Some(((i32::from(least + most) * shot.percent + 75) / 200) as i16)
            }
        }
    }
}

impl Battle {
    /// Whether it has been won, if it is over.
    pub fn outcome(&self) -> Option<bool> {
        if self.defeat.is_some() {
            return Some(false);
        } else if self.wizards().next().is_none() {
            return Some(!self.escaped.is_empty());
        }
        let has = |kind| self.ghosts().any(|ghost| ghost.kind == kind);
        let is_met = match self.objective {
            Objective::Survive(turns) => self.turn > turns && self.side == Side::Wizards,
            Objective::Rifts => !has(Kind::Rift),
            Objective::King => !has(Kind::King),
            Objective::Banish | Objective::Door => false,
            Objective::Lesson(_) => return None,
        };
        let are_gone = self.ghosts().next().is_none()
            && self.reserves == 0
            && !self.things.iter().any(|it| matches!(it.1, Thing::Omen(_)));
        (is_met || are_gone).then_some(true)
    }
}
