//! Traps, most of them where there is a monster to push onto one.

use grid::{Cell, Dice};

use super::FloorBuilder;
use crate::data::Sign;
use crate::dungeon::amounts::{DEN_TRAP_PERCENT, TRAPS};
use crate::dungeon::spec::opens_chasm;
use crate::{Prop, TrapKind, is_lair};

/// No trap lies within this many steps of where the player arrives.
const TRAP_FREE_RADIUS: i32 = 5;
/// How far from a den its trap may be.
const DEN_REACH: i32 = 3;

pub(super) fn place(floor: &mut FloorBuilder, dens: &[Cell], dice: &mut Dice) {
    let (data, number) = (floor.data, floor.number);
    let weight = |kind: &TrapKind| {
        let belongs =
            kind.floors.contains(number as i32) && !(is_lair(number) && opens_chasm(kind));
        kind.weight * u32::from(belongs)
    };
    let any_kind = |dice: &mut Dice| Some(dice.pick_weighted(data.traps(), weight)?.id.clone());

    for (cell, sign) in &floor.layout.signs {
        let kind = match sign {
            Sign::Prop(Prop::Trap(id)) => Some(id.clone()),
            Sign::AnyTrap => any_kind(dice),
            _ => None,
        };
        floor.traps.extend(kind.map(|kind| (*cell, kind)));
    }

    let mut dens = dens.iter();
    for _ in 0..TRAPS[number as usize - 1] {
        let den = dice
            .percent(DEN_TRAP_PERCENT)
            .then(|| dens.next())
            .flatten();
        let by_den = den.and_then(|den| {
            floor.find(|cell| cell.distance(*den) <= DEN_REACH && can_be_walked_round(floor, cell))
        });
        let place = by_den.or_else(|| floor.find(|cell| can_be_walked_round(floor, cell)));
        if let Some((cell, kind)) = place.zip(any_kind(dice)) {
            floor.taken[cell] = true;
            floor.traps.insert(cell, kind);
        }
    }
}

fn can_be_walked_round(floor: &FloorBuilder, cell: Cell) -> bool {
    floor.is_bare(cell)
        && floor.steps_to(cell) > TRAP_FREE_RADIUS
        && floor.layout.is_clearing(cell)
        && floor.traps.keys().all(|other| other.distance(cell) > 1)
}
