//! Traps, most of them where there is a monster to push onto one.

use grid::{Cell, Dice};

use super::Plot;
use crate::data::Sign;
use crate::dungeon::amounts::{DEN_TRAP_PERCENT, TRAPS};
use crate::dungeon::bill::opens_chasm;
use crate::{Prop, TrapKind, is_lair};

/// No trap lies within this many steps of where the player arrives.
const FIRM_GROUND: i32 = 5;
/// How far from a den its trap may be.
const DEN_REACH: i32 = 3;

pub(super) fn place(plot: &mut Plot, dens: &[Cell], dice: &mut Dice) {
    let (data, number) = (plot.data, plot.number);
    let weight = |kind: &TrapKind| {
        let belongs =
            kind.floors.contains(number as i32) && !(is_lair(number) && opens_chasm(kind));
        kind.weight * u32::from(belongs)
    };
    let any_kind = |dice: &mut Dice| Some(dice.pick_weighted(data.traps(), weight)?.id.clone());

    for (cell, sign) in &plot.site.signs {
        let kind = match sign {
            Sign::Prop(Prop::Trap(id)) => Some(id.clone()),
            Sign::AnyTrap => any_kind(dice),
            _ => None,
        };
        plot.traps.extend(kind.map(|kind| (*cell, kind)));
    }

    let mut dens = dens.iter();
    for _ in 0..TRAPS[number as usize - 1] {
        let den = dice
            .percent(DEN_TRAP_PERCENT)
            .then(|| dens.next())
            .flatten();
        let by_den = den.and_then(|den| {
            plot.find(|cell| cell.distance(*den) <= DEN_REACH && can_be_skirted(plot, cell))
        });
        let place = by_den.or_else(|| plot.find(|cell| can_be_skirted(plot, cell)));
        if let Some((cell, kind)) = place.zip(any_kind(dice)) {
            plot.taken[cell] = true;
            plot.traps.insert(cell, kind);
        }
    }
}

fn can_be_skirted(plot: &Plot, cell: Cell) -> bool {
    plot.is_bare(cell)
        && plot.steps_to(cell) > FIRM_GROUND
        && plot.site.is_clearing(cell)
        && plot.traps.keys().all(|other| other.distance(cell) > 1)
}
