//! The player's aimed actions: whether they can be taken, and what they would do.

use grid::Cell;

use crate::field::{Field, KnownField};
use crate::trajectory::Trajectory;
use crate::{Action, Area, Combatant, Creature, Data, Effect, Family, Hero, Id, ItemKind, Power};
use crate::{Preview, Refusal, Role, Seen, Shape, Slide, SlideEnd, Slot, Status, Terrain, Trait};

const SHOVE_CELLS: u8 = 2;
const SHOVE_COOLDOWN: u8 = 5;
const SWEEP_COOLDOWN: u8 = 8;

/// Something that the player does at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Fire,
    Throw(Slot),
    /// The class's skill.
    Cast,
    /// The rune in this slot.
    Use(Slot),
    Shove,
}

impl Aim {
    /// The action that does this.
    pub fn at(self, target: Cell) -> Action {
        match self {
            Self::Fire => Action::Fire(target),
            Self::Throw(slot) => Action::Throw(slot, target),
            Self::Cast => Action::Cast(target),
            Self::Use(slot) => Action::UseAt(slot, target),
            Self::Shove => Action::Shove(target),
        }
    }

    /// What it is known to do, or why it cannot be aimed at all.
    pub fn power(self, seen: &Seen, data: &Data) -> Result<Power, Refusal> {
        let ready = self.ready(data, seen.hero(), seen.player());
        ready.map(|ready| ready.power)
    }

    /// How far it reaches (see [`Cell::is_within`]), or why it cannot be aimed at all.
    pub fn range(self, seen: &Seen, data: &Data) -> Result<i32, Refusal> {
        self.power(seen, data).map(|power| power.range.into())
    }

    /// Why it would be refused at a cell.
    pub fn check(self, seen: &Seen, data: &Data, target: Cell) -> Result<(), Refusal> {
        let ready = self.ready(data, seen.hero(), seen.player())?;
        ready.aim_at(&KnownField { seen, data }, target).map(drop)
    }

    /// What it would do at a cell. An error means that it cannot be aimed anywhere.
    pub fn preview(self, seen: &Seen, data: &Data, target: Cell) -> Result<Preview, Refusal> {
        let power = self.power(seen, data)?;
        let mut preview = Preview::of(seen, data, self.at(target));
        if seen.size().contains(target) {
            let field = KnownField { seen, data };
            let Trajectory { path, area } =
                Trajectory::new(&field, &power, seen.player().cell, target);
            let is_plain =
                power.shape == Shape::Charge || power.shape == Shape::Missile && power.radius == 0;
            (preview.path, preview.area) = (path, area.iter().filter(|_| !is_plain).collect());
        }
        Ok(preview)
    }

    pub(crate) fn ready(
        self,
        data: &Data,
        hero: &Hero,
        body: &Creature,
    ) -> Result<PreparedAim, Refusal> {
        let held = |slot| {
            let kind = hero.pack.get(slot).and_then(|stack| data.item(&stack.item));
            kind.ok_or(Refusal::EmptySlot)
        };
        let rested = |timer| match body.turns_of(timer) {
            0 => Ok(()),
            turns => Err(Refusal::Recharging { turns }),
        };
        let ready = |power, item: Option<&Id>, bonus| PreparedAim {
            power,
            item: item.cloned(),
            bonus,
        };

        let strength = hero.stats.strength;
        let ready = match self {
            Self::Fire => match hero.gear.bow.as_ref().and_then(|bow| data.role(bow)) {
                Some(Role::Bow { ammo, shot }) if hero.pack.count(ammo) > 0 => {
                    Ok(ready(shot.clone(), Some(ammo), strength))
                }
                bow => (hero
                    .cantrip(data, &body.kind)
                    .map(|it| ready(it, None, strength)))
                .ok_or(bow.map_or(Refusal::NoBow, |_| Refusal::NoAmmo)),
            }?,
            Self::Throw(slot) => {
                let kind = held(slot)?;
                let power = thrown(kind, hero);
                let bonus = strength * i32::from(power.shape == Shape::Missile);
                ready(power, Some(&kind.id), bonus)
            }
            Self::Cast => {
                rested(Status::Recharging)?;
                ready(
                    hero.skill(data, &body.kind).ok_or(Refusal::NoSkill)?,
                    None,
                    strength,
                )
            }
            Self::Use(slot) => match held(slot)? {
                ItemKind {
                    role: Role::Rune(power),
                    id,
                    ..
                } => ready(power.clone(), Some(id), 0),
                _ => return Err(Refusal::TakesNoTarget),
            },
            Self::Shove => {
                rested(Status::Winded)?;
                ready(shove(hero), None, 0)
            }
        };

        let moves = ready.power.shape.moves_user();
        let attacks = ready.power.shape != Shape::Leap || !ready.power.effects.is_empty();
        if attacks && body.is(Status::Dazed) {
            Err(Refusal::Dazed)
        } else if moves && body.is(Status::Stuck) {
            Err(Refusal::Stuck)
        } else {
            Ok(ready)
        }
    }
}

/// An aimed action that lacks only a target.
#[derive(Clone, Debug)]
pub(crate) struct PreparedAim {
    pub power: Power,
    /// The item that it uses up.
    pub item: Option<Id>,
    /// Added to its damage.
    pub bonus: i32,
}

impl PreparedAim {
    /// Where it would go, if the player may aim it there.
    pub fn aim_at(&self, field: &impl Field, target: Cell) -> Result<Trajectory, Refusal> {
        if !field.in_sight(target) {
            return Err(Refusal::OutOfSight);
        }
        let trajectory = Trajectory::new(field, &self.power, field.player().cell, target);
        self.check(field, &trajectory.path, target)?;
        let works = |effect: &Effect| match effect {
            Effect::Leave(residue) => trajectory
                .area
                .iter()
                .any(|cell| field.in_sight(cell) && residue.takes(field, cell)),
            _ => true,
        };
        // A refusal must tell nothing of what is out of sight.
        let is_in_view = trajectory.path.iter().all(|cell| field.in_sight(*cell));
        let is_wasted = is_in_view && !self.power.effects.is_empty() && !self.power.does(works);
        if is_wasted {
            Err(Refusal::NoEffect)
        } else {
            Ok(trajectory)
        }
    }

    fn check(&self, field: &impl Field, path: &[Cell], target: Cell) -> Result<(), Refusal> {
        let (power, from) = (&self.power, field.player().cell);
        let ground = field.ground(target);
        let is_taken = field.creature_at(target).is_some();
        let is_cramped = || {
            let mut run_up = path.iter().take(power.closest.saturating_sub(1).into());
            power.shape != Shape::Leap
                && power.shape != Shape::Lob
                && run_up.any(|cell| field.creature_at(*cell).is_some())
        };

        let problem = if !from.is_within(power.range.into(), target) {
            Refusal::OutOfRange
        } else if !power.takes_target() || (target == from && power.shape == Shape::Lob) {
            return Ok(());
        } else if target == from {
            Refusal::AtYourself
        } else if power.shape == Shape::Touch && !is_taken && ground != Terrain::Barrel {
            Refusal::NothingThere
        } else if path.is_empty() {
            Refusal::NoLine
        } else if from.distance(target) < power.closest.into() || is_cramped() {
            Refusal::TooClose
        } else if power.shape == Shape::Leap
            && (is_taken || ground.is_solid() || path.last() != Some(&target))
        {
            Refusal::NoLanding
        } else {
            return Ok(());
        };
        Err(problem)
    }
}

/// How far a charge along a lane gets, and the cell that it then strikes, if any.
pub(crate) fn charge(field: &impl Field, who: &Combatant, lane: &Area) -> (Slide, Area) {
    let stop = (lane.cells.last() != Some(&lane.centre)).then_some(lane.centre);
    let run = Slide::along(field, who, lane.cells.iter().copied().chain(stop));
    let (centre, cells) = match run.end {
        SlideEnd::Collision(cell) => (cell, vec![cell]),
        SlideEnd::Spent | SlideEnd::Water | SlideEnd::Peril(_) => (run.to, Vec::new()),
    };
    let wet = Vec::new();
    (run, Area { centre, cells, wet })
}

/// What throwing an item does, in this player's hands.
pub(crate) fn thrown(kind: &ItemKind, hero: &Hero) -> Power {
    let mut power = kind.when_thrown();
    let is_splash = kind.family() == Some(Family::Potion) && power.radius > 0;
    if is_splash && hero.stats.traits.contains(&Trait::Alchemist) {
        power.radius = power.radius.saturating_add(1);
    }
    power
}

/// What a shove does, in this player's hands.
pub fn shove(hero: &Hero) -> Power {
    let is_sweeping = hero.stats.traits.contains(&Trait::Sweeping);
    Power {
        name: "shove".into(),
        verb: "shove".into(),
        description:
            "Throws whoever is next to you. A wall or another creature hurts and dazes it.".into(),
        shape: if is_sweeping {
            Shape::Around
        } else {
            Shape::Touch
        },
        radius: is_sweeping.into(),
        cooldown: if is_sweeping {
            SWEEP_COOLDOWN
        } else {
            SHOVE_COOLDOWN
        },
        effects: [Effect::Push(SHOVE_CELLS)].into(),
        ..Power::default()
    }
}
