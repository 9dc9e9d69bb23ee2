//! The player's aimed attacks: whether they can be made, and what they would do.

use grid::Cell;

use crate::odds::{Attack, Guard};
use crate::trajectory::{Field, Shape, Trajectory};
use crate::{Action, Actor, Data, Hero, Id, Odds, Refusal, Role, Scroll, Seen, Slot, Span};

/// Something that the player does at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Fire,
    Throw(Slot),
    Cast,
    /// Read the scroll of fireball in this slot.
    Use(Slot),
}

/// What an aimed attack would do, as far as the player knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// The line of fire, from the cell after the player to where it stops.
    pub path: Vec<Cell>,
    /// The cells that a bolt or a fireball covers; empty for a missile.
    pub area: Vec<Cell>,
    /// Whether the player is inside the area.
    pub catches_player: bool,
    /// Everyone struck, the first first, with the odds against each. It includes a caught player.
    pub victims: Vec<(Actor, Odds)>,
    /// Why the attack would be refused at this cell.
    pub problem: Option<Refusal>,
}

impl Aim {
    /// The action that makes this attack.
    pub fn at(self, target: Cell) -> Action {
        match self {
            Self::Fire => Action::Fire(target),
            Self::Throw(slot) => Action::Throw(slot, target),
            Self::Cast => Action::Cast(target),
            Self::Use(slot) => Action::UseAt(slot, target),
        }
    }

    /// How far it reaches (see [`Cell::is_within`]), or why it cannot be aimed at all.
    pub fn range(self, seen: &Seen, data: &Data) -> Result<i32, Refusal> {
        self.ready(data, seen.hero()).map(|ready| ready.range)
    }

    /// What it would do at a cell. An error means that it cannot be aimed anywhere.
    pub fn preview(self, seen: &Seen, data: &Data, target: Cell) -> Result<Preview, Refusal> {
        let ready = self.ready(data, seen.hero())?;
        let from = seen.player().cell;
        if !seen.size().contains(target) {
            return Ok(Preview {
                problem: Some(Refusal::OutOfSight),
                ..Preview::default()
            });
        }

        let trajectory = Trajectory::new(seen, ready.shape, from, target);
        let victims: Vec<_> = trajectory
            .victims(seen)
            .map(|victim| {
                let guard = Guard::of(data, &seen.hero().stats, victim);
                let attack = ready.attack(from.distance(victim.cell));
                (victim.actor(), attack.odds(guard))
            })
            .collect();

        Ok(Preview {
            problem: ready.trajectory(seen, from, target).err(),
            catches_player: victims.iter().any(|(who, _)| who.is_player()),
            victims,
            area: match ready.shape {
                Shape::Missile => Vec::new(),
                _ => trajectory.struck,
            },
            path: trajectory.path,
        })
    }

    pub(crate) fn ready(self, data: &Data, hero: &Hero) -> Result<Ranged, Refusal> {
        let stats = &hero.stats;
        let held = |slot| {
            let kind = hero.pack.get(slot).and_then(|stack| data.item(&stack.item));
            kind.ok_or(Refusal::EmptySlot)
        };
        let missile = |item: &Id, damage: Span, range| Ranged {
            ambush: stats.ambush,
            ..Ranged::missile(item, damage.plus(stats.strength), range, stats.marksmanship)
        };

        match self {
            Self::Fire => match hero.gear.bow.as_ref().and_then(|bow| data.role(bow)) {
                Some(Role::Bow { ammo, .. }) if hero.pack.count(ammo) == 0 => Err(Refusal::NoAmmo),
                Some(Role::Bow {
                    ammo,
                    damage,
                    range,
                }) => Ok(missile(ammo, *damage, *range)),
                _ => Err(Refusal::NoBow),
            },
            Self::Throw(slot) => {
                let kind = held(slot)?;
                let thrown = kind.thrown.ok_or(Refusal::NotThrowable)?;
                Ok(Ranged {
                    poison_turns: thrown.poison_turns,
                    ..missile(&kind.id, thrown.damage, thrown.range)
                })
            }
            Self::Cast => match (stats.spell, hero.cooldown) {
                (None, _) => Err(Refusal::NoSpell),
                (Some(spell), 0) => Ok(Ranged::blast(Shape::Bolt, spell.damage, spell.range)),
                (Some(_), turns) => Err(Refusal::Recharging { turns }),
            },
            Self::Use(slot) => {
                let kind = held(slot)?;
                let Role::Scroll(Scroll::Fireball {
                    damage,
                    range,
                    radius,
                }) = kind.role
                else {
                    return Err(Refusal::TakesNoTarget);
                };
                Ok(Ranged {
                    item: Some(kind.id.clone()),
                    ..Ranged::blast(Shape::Burst { radius }, damage, range)
                })
            }
        }
    }
}

/// An attack at a distance, by anyone, that lacks only a target.
#[derive(Clone, Debug)]
pub(crate) struct Ranged {
    pub shape: Shape,
    pub range: i32,
    /// The item that it uses up.
    pub item: Option<Id>,
    pub poison_turns: u32,
    damage: Span,
    accuracy: i32,
    ambush: i32,
}

impl Ranged {
    pub fn missile(item: &Id, damage: Span, range: i32, accuracy: i32) -> Self {
        Self {
            item: Some(item.clone()),
            accuracy,
            ..Self::blast(Shape::Missile, damage, range)
        }
    }

    pub fn blast(shape: Shape, damage: Span, range: i32) -> Self {
        Self {
            shape,
            range,
            item: None,
            poison_turns: 0,
            damage,
            accuracy: 100,
            ambush: 1,
        }
    }

    pub fn attack(&self, distance: i32) -> Attack {
        match self.shape {
            Shape::Missile => Attack::missile(self.damage, self.accuracy, self.ambush, distance),
            _ => Attack::sure(self.damage),
        }
    }

    /// Where it goes, if it may be aimed at this target.
    pub fn trajectory(
        &self,
        field: &impl Field,
        from: Cell,
        target: Cell,
    ) -> Result<Trajectory, Refusal> {
        if !field.in_sight(target) {
            return Err(Refusal::OutOfSight);
        }
        if !from.is_within(self.range, target) {
            return Err(Refusal::OutOfRange);
        }
        if target == from && !matches!(self.shape, Shape::Burst { .. }) {
            return Err(Refusal::AtYourself);
        }

        let trajectory = Trajectory::new(field, self.shape, from, target);
        if trajectory.path.is_empty() && target != from {
            return Err(Refusal::NoLine);
        }
        Ok(trajectory)
    }
}
