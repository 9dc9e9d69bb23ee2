//! Items: the Amulet, what a floor is sure to hold, random loot and wares.

use grid::{Cell, Dice};

use super::FloorBuilder;
use crate::data::Category;
use crate::data::Sign;
use crate::dungeon::amounts::{RANDOM_LOOT, SECRET_LOOT};
use crate::{Effect, FLOORS, ItemKind, Prop, Role, Stack, Terrain, Trait};

/// Loose items lie this far apart while there is room, so that exploring pays everywhere.
const SPACING: i32 = 6;

pub(super) fn place(floor: &mut FloorBuilder, exit: Cell, closet_cells: &[Cell], dice: &mut Dice) {
    let (data, number) = (floor.data, floor.number);
    let weight = |kind: &ItemKind| kind.weight * u32::from(kind.floors.contains(number as i32));
    // What is guarded or hidden should be more than a few coins.
    let prize_weight = |kind: &ItemKind| weight(kind) * u32::from(kind.role != Role::Gold);

    let prizes = floor.marked(Sign::AnyLoot);
    let loose = RANDOM_LOOT.roll(dice) - prizes.len() as i32;
    for &cell in prizes
        .iter()
        .chain(closet_cells.iter().rev().take(SECRET_LOOT))
    {
        if let Some(kind) = dice.pick_weighted(data.items(), prize_weight) {
            put(floor, cell, kind, dice);
        }
    }
    for (cell, sign) in floor.layout.signs.clone() {
        if let Sign::Prop(Prop::Item(id) | Prop::Ware(id)) = sign
            && let Some(kind) = data.item(id)
        {
            put(floor, cell, kind, dice);
        }
    }
    fill_stalls(floor, dice);

    let sure = data
        .items()
        .iter()
        .filter(|it| it.always_on.contains(&number));
    let mut kinds: Vec<&ItemKind> = sure.collect();
    kinds.extend((0..loose).filter_map(|_| dice.pick_weighted(data.items(), weight)));
    for kind in kinds {
        let is_apart = |cell: Cell| {
            floor
                .items
                .iter()
                .all(|(it, _)| it.distance(cell) >= SPACING)
        };
        let cell = (floor.find(|cell| floor.is_bare(cell) && is_apart(cell)))
            .or_else(|| floor.find(|cell| floor.is_bare(cell)))
            .unwrap_or(exit);
        put(floor, cell, kind, dice);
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

/// No two sell the same, and the first sells something that heals.
fn fill_stalls(floor: &mut FloorBuilder, dice: &mut Dice) {
    let (data, number) = (floor.data, floor.number as i32);
    let mut wares: Vec<&ItemKind> = (data.items().iter())
        .filter(|kind| kind.price > 0 && kind.floors.contains(number))
        .collect();
    let mut stalls = floor.marked(Sign::AnyWare);
    dice.shuffle(&mut stalls);

    for (place, cell) in stalls.into_iter().enumerate() {
        let needed = |kind: &&ItemKind| u32::from(place == 0 && heals(kind));
        let ware = (dice.pick_weighted(&wares, needed))
            .or_else(|| dice.pick(&wares))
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

/// The boss carries it. With no boss, it lies where one would have, or by the portal.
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
