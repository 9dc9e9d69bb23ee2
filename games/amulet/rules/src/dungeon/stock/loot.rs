//! Items: the Amulet, what a floor is sure to hold, random loot, prizes and wares.

use grid::{Cell, Dice};

use super::{FloorBuilder, walk_from};
use crate::data::{Category, Sign};
use crate::dungeon::layout::RoomKind;
use crate::{Arrival, Effect, FLOORS, ItemKind, Prop, Role, Stack, Terrain, Trait};

pub(super) fn place(floor: &mut FloorBuilder, exit: Cell, by: Arrival, dice: &mut Dice) {
    let (data, number) = (floor.data, floor.number);
    let belongs = |kind: &ItemKind| u32::from(kind.floors.contains(number as i32));
    let weight = |kind: &ItemKind| kind.weight * belongs(kind);
    // What is guarded or hidden should be more than a few coins.
    let find = |dice: &mut Dice| {
        dice.pick_weighted(data.items(), |it| {
            weight(it) * u32::from(it.role != Role::Gold)
        })
    };
    let prize = |floor: &FloorBuilder, only_relics: bool, dice: &mut Dice| {
        let is_new = |kind: &ItemKind| floor.items.iter().all(|(_, it)| it.item != kind.id);
        let suits = |kind: &ItemKind| is_new(kind) && (kind.role == Role::Relic || !only_relics);
        dice.pick_weighted(data.items(), |it| {
            it.prize * belongs(it) * u32::from(suits(it))
        })
        .or_else(|| find(dice))
    };

    for (room, cell, sign) in floor.signs() {
        let kind = match sign {
            Sign::AnyLoot if room == RoomKind::Vault => prize(floor, false, dice),
            Sign::AnyLoot => find(dice),
            Sign::Prop(Prop::Item(id) | Prop::Ware(id)) => data.item(id),
            _ => None,
        };
        if let Some(kind) = kind {
            put(floor, cell, kind, dice);
        }
    }
    fill_stalls(floor, dice);

    let sure = data
        .items()
        .iter()
        .filter(|it| it.always_on.contains(&number));
    let mut kinds: Vec<&ItemKind> = sure.collect();
    let rooms = floor.places.len();
    kinds.extend((0..rooms).filter_map(|_| dice.pick_weighted(data.items(), weight)));
    dice.shuffle(&mut kinds);
    // Loose things lie along the way through, so that fetching them is no chore.
    let back = walk_from(&floor.layout, exit);
    let detour = |floor: &FloorBuilder, cell| {
        let is_by_a_wall = Cell::neighbours(cell)
            .into_iter()
            .any(|it| floor.layout.is_rock(it));
        (
            is_by_a_wall,
            floor
                .walk
                .get(cell)
                .zip(back.get(cell))
                .map(|(there, on)| there + on),
        )
    };
    for (kind, room) in kinds.into_iter().zip((0..rooms).cycle()) {
        let cell = floor.claim(room, detour).unwrap_or(exit);
        put(floor, cell, kind, dice);
    }

    // The reward of the riskier stairs is past the middle of the floor.
    let in_the_open = |floor: &FloorBuilder, cell| !floor.layout.is_clearing(cell);
    match (by, floor.claim(rooms / 2, in_the_open)) {
        (Arrival::RedStairs, Some(cell)) => floor.layout.terrain[cell] = Terrain::Shrine,
        (Arrival::GildedStairs, Some(cell)) if let Some(relic) = prize(floor, true, dice) => {
            put(floor, cell, relic, dice)
        }
        (
            Arrival::Start
            | Arrival::Stairs
            | Arrival::RedStairs
            | Arrival::GildedStairs
            | Arrival::Fall,
            _,
        ) => {}
    }
    if number == FLOORS {
        place_amulet(floor, exit);
    }
}

fn put(floor: &mut FloorBuilder, cell: Cell, kind: &ItemKind, dice: &mut Dice) {
    let stack = Stack::new(kind.id.clone(), kind.count.roll(dice) as u32);
    floor.taken[cell] = true;
    floor.items.push((cell, stack));
}

/// No two sell the same, the first sells something that heals, and the second a prize.
fn fill_stalls(floor: &mut FloorBuilder, dice: &mut Dice) {
    let (data, number) = (floor.data, floor.number as i32);
    let mut wares: Vec<&ItemKind> = (data.items().iter())
        .filter(|kind| kind.price > 0 && kind.floors.contains(number))
        .filter(|kind| kind.prize == 0 || floor.items.iter().all(|(_, it)| it.item != kind.id))
        .collect();
    let mut stalls = floor.marked(Sign::AnyWare);
    dice.shuffle(&mut stalls);

    for (place, cell) in stalls.into_iter().enumerate() {
        let needed =
            |kind: &&ItemKind| u32::from(place == 0 && heals(kind) || place == 1 && kind.prize > 0);
        let ware = (dice.pick_weighted(&wares, needed))
            .or_else(|| dice.pick_weighted(&wares, |kind| u32::from(kind.role != Role::Relic)))
            .copied();
        match ware {
            Some(kind) => {
                wares.retain(|other| other.id != kind.id);
                put(floor, cell, kind, dice);
            }
            None => floor.layout.terrain[cell] = Terrain::Floor,
        }
    }
}

fn heals(kind: &ItemKind) -> bool {
    let is_healing = |effect: &Effect| effect.category() == Category::Recovery;
    kind.power().is_some_and(|power| power.does(is_healing))
}

/// The boss carries it. With no boss, it lies where one would have, or in the farthest room.
fn place_amulet(floor: &mut FloorBuilder, exit: Cell) {
    let data = floor.data;
    let Some(kind) = data.items().iter().find(|kind| kind.role == Role::Amulet) else {
        return;
    };
    let amulet = Stack::new(kind.id.clone(), 1);
    let is_boss = |id: &str| data.monster(id).is_some_and(|it| it.has(&Trait::Boss));
    if let Some(boss) = floor.spawns.iter_mut().find(|spawn| is_boss(&spawn.kind)) {
        boss.carries = Some(amulet);
    } else {
        let cell = floor.marked(Sign::Boss).pop().unwrap_or(exit);
        floor.items.push((cell, amulet));
    }
}
