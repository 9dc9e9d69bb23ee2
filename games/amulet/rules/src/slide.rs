//! Where a creature that is pushed, pulled or charging ends up.

use grid::{Cell, Dir, line};

use crate::field::Field;
use crate::{Combatant, Effect, Hazard, Peril, Terrain, Trait};

/// What a collision deals to each party, through any armour.
const COLLISION_DAMAGE: i32 = 4;

/// A creature's way across the floor, when it cannot stop itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Where it comes to rest; its own cell, if it cannot be moved at all.
    pub to: Cell,
    pub end: SlideEnd,
}

/// What ends a [`Slide`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideEnd {
    /// It went its whole way.
    Spent,
    /// It met the wall, the furniture or the creature on this cell.
    Collision(Cell),
    /// It went from dry ground into water.
    Water,
    Peril(Peril),
}

impl Slide {
    /// Along a lane, as far as the first obstacle or peril.
    pub(crate) fn along(
        field: &impl Field,
        who: &Combatant,
        lane: impl Iterator<Item = Cell>,
    ) -> Self {
        let mut to = who.body.cell;
        let wades = !who.is_airborne() && !who.has(&Trait::Swims);
        for next in lane {
            let ground = field.ground(next);
            if ground.is_solid() || field.creature_at(next).is_some() {
                let end = SlideEnd::Collision(next);
                return Self { to, end };
            }
            let is_brink = ground == Terrain::Chasm && who.has(&Trait::Boss) && !who.is_airborne();
            if is_brink || field.is_too_tight(who, next) {
                break;
            }
            let splashes = wades && ground == Terrain::Water && field.ground(to) != Terrain::Water;
            to = next;
            let end = match Peril::on(field, who, next) {
                Some(Peril::Gas(_)) | None if splashes => SlideEnd::Water,
                Some(Peril::Gas(_)) | None => continue,
                Some(peril) => SlideEnd::Peril(peril),
            };
            return Self { to, end };
        }
        let end = SlideEnd::Spent;
        Self { to, end }
    }

    /// What a push or a pull would do. It comes `from` its user, and lands at `centre`.
    pub(crate) fn of_effect(
        field: &impl Field,
        effect: &Effect,
        by: Option<&Combatant>,
        (from, centre): (Cell, Cell),
        who: &Combatant,
    ) -> Option<Self> {
        use Effect::*;
        let cell = who.body.cell;
        let most = |cells: i32| match who.has(&Trait::Heavy) {
            true => cells.min(1) as usize,
            false => cells as usize,
        };
        match effect {
            Push(_) | Pull(_) if who.resists(Hazard::Pushes) => None,
            Push(cells) => {
                let dir = away(from, centre, cell)?;
                let extra = by.map_or(0, |by| {
                    by.total(|feature| match feature {
                        Trait::Forceful(cells) => *cells,
                        _ => 0,
                    })
                });
                let lane = ray(cell, dir).take(most(i32::from(*cells) + extra));
                Some(Self::along(field, who, lane))
            }
            Pull(cells) => {
                let lane = line(cell, from).take_while(|next| *next != from);
                Some(Self::along(field, who, lane.take(most((*cells).into()))))
            }
            Damage(_) | Barrels(_) | Blow | Fire(_) | Shock(_) | Heal(_) | Life(_)
            | Strength(_) | Ward(_) | Feed(_) | Cure(_) | Leave(_) | Teleport | Swap | Steal
            | Sleep | Noise(_) | Map | Identify | Perish => None,
            Inflict { .. } | Summon { .. } => None,
        }
    }

    /// What a collision deals to each party, when this creature causes it.
    pub fn collision_damage(by: Option<&Combatant>) -> i32 {
        let crushing = |feature: &Trait| match feature {
            Trait::Crushing(damage) => *damage,
            _ => 0,
        };
        COLLISION_DAMAGE + by.map_or(0, |by| by.total(crushing))
    }
}

/// The way that a push sends what is on `cell`: away from where it lands, or else from its user.
pub(crate) fn away(from: Cell, centre: Cell, cell: Cell) -> Option<Dir> {
    centre.dir_to(cell).or(from.dir_to(cell))
}

/// The cells after `from`, without end.
pub(crate) fn ray(from: Cell, dir: Dir) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(from.step(dir)), move |cell| Some(cell.step(dir)))
}
