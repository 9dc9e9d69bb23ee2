//! Traps, each where there is a monster to push onto it.

use grid::{Cell, Dice};

use super::FloorBuilder;
use crate::data::Sign;
use crate::dungeon::amounts::TRAPS;
use crate::{Prop, TrapKind};

pub(super) fn place(floor: &mut FloorBuilder, dice: &mut Dice) {
    let (data, number) = (floor.data, floor.number);
    let weight = |kind: &TrapKind| kind.weight * u32::from(kind.floors.contains(number as i32));
    let any_kind = |dice: &mut Dice| Some(dice.pick_weighted(data.traps(), weight)?.id.clone());
    for (cell, sign) in floor.layout.rooms.iter().flat_map(|room| &room.signs) {
        let kind = match sign {
            Sign::Prop(Prop::Trap(id)) => Some(id.clone()),
            Sign::AnyTrap => any_kind(dice),
            _ => None,
        };
        floor.traps.extend(kind.map(|kind| (*cell, kind)));
    }
    // One to a room, from the farthest back.
    for room in (0..floor.places.len())
        .rev()
        .take(TRAPS[number as usize - 1])
    {
        let rank = |floor: &FloorBuilder, cell: Cell| {
            (
                !floor.layout.is_clearing(cell),
                floor.spawns.iter().map(|it| it.cell.distance(cell)).min(),
            )
        };
        let place = floor
            .claim(room, rank)
            .filter(|cell| floor.layout.is_clearing(*cell));
        floor.traps.extend(place.zip(any_kind(dice)));
    }
}
