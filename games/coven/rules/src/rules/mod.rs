//! The rules of a battle.

mod damage;
mod ghost_ai;
mod ghosts;
mod omens;
mod wizards;

use grid::Dice;

use crate::{Battle, Event, Id, Kind, Objective, Shot, Side, Thing, Unit};

pub(crate) use ghosts::{ghosts_advance, ghosts_strike};
pub(crate) use wizards::act;

/// Where random numbers come from.
pub(crate) enum Randomness<'a> {
    Dice(&'a mut Dice),
    /// For a preview: every spell hits, for about what it does on average.
    Average,
}

/// A battle being changed, and the events emitted so far.
pub(crate) struct Turn<'a> {
    pub battle: &'a mut Battle,
    pub events: Vec<Event>,
    pub has_rolled: bool,
    randomness: Randomness<'a>,
}

impl<'a> Turn<'a> {
    pub fn new(battle: &'a mut Battle, randomness: Randomness<'a>) -> Turn<'a> {
        Turn {
            battle,
            events: Vec::new(),
            has_rolled: false,
            randomness,
        }
    }

    fn emit(&mut self, event: Event) {
        self.battle.apply(&event);
        self.events.push(event);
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

    /// A shot's damage, or none if it misses.
    fn roll(&mut self, shot: Shot) -> Option<i16> {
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
        if self.wizards().next().is_none() {
            return Some(!self.escaped.is_empty());
        }
        let has = |kind| self.ghosts().any(|ghost| ghost.kind == kind);
        let is_met = match self.objective {
            Objective::Survive(turns) => self.turn > turns && self.side == Side::Wizards,
            Objective::Rifts => !has(Kind::Rift),
            Objective::King => !has(Kind::King),
            Objective::Banish | Objective::Door => false,
        };
        // Lilac ghosts flee when only they are left.
        let are_gone = self.ghosts().all(|ghost| ghost.kind == Kind::Lilac)
            && self.reserves == 0
            && !self.things.iter().any(|it| matches!(it.1, Thing::Omen(_)));
        (is_met || are_gone).then_some(true)
    }
}
