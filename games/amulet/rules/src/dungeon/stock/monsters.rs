//! Bosses, the monsters of set pieces, and bands in their dens.

use grid::{Cell, Dice, DistanceMap};

use super::FloorBuilder;
use crate::data::Sign;
use crate::dungeon::layout::RoomKind;
use crate::dungeon::staging::is_bare;
use crate::dungeon::{SIZE, Spawn};
use crate::{Band, Data, Hazard, Id, MonsterKind, Mood, Prop, Terrain, Trait};

/// How many steps from its den a member of a band may start.
const DEN_RADIUS: i32 = 3;
/// A band with a swimmer needs this much water by its den.
const POOL_CELLS: usize = 8;
/// A band that has been met is this many times rarer for the rest of the floor.
const RARITY: u32 = 8;

/// Returns whether there is a boss now.
pub(super) fn place_bosses(floor: &mut FloorBuilder, exit: Cell) -> bool {
    let (data, number) = (floor.data, floor.number as i32);
    let arena = floor
        .layout
        .rooms
        .iter()
        .find(|room| room.kind == RoomKind::Arena);
    let (master, throne) = (
        arena.and_then(|it| it.piece?.boss.as_ref()),
        floor.marked(Sign::Boss).pop(),
    );
    let bands = data
        .bands()
        .iter()
        .filter(|it| it.floors.contains(number) && has(data, it, &Trait::Boss));
    let groups: Vec<&[Id]> = match master {
        Some(master) => vec![std::slice::from_ref(master)],
        None => bands.map(|band| &band.members[..]).collect(),
    };
    if let Some(throne) = throne {
        floor.taken[throne] = false;
    }
    for members in groups {
        let mood = if throne.is_some() {
            Mood::Dormant
        } else {
            Mood::Asleep
        };
        spawn_group(floor, members.iter(), throne.unwrap_or(exit), mood);
    }
    let is_boss = |spawn: &Spawn| {
        data.monster(&spawn.kind)
            .is_some_and(|it| it.has(&Trait::Boss))
    };
    floor.spawns.iter().any(is_boss)
}

pub(super) fn place(floor: &mut FloorBuilder, dice: &mut Dice) {
    let (data, number) = (floor.data, floor.number as i32);
    let mut bands: Vec<(&Band, u32)> = (data.bands().iter())
        .filter(|band| band.floors.contains(number) && !has(data, band, &Trait::Boss))
        .map(|band| (band, band.weight * RARITY))
        .collect();
    for (room, cell, sign) in floor.signs() {
        let is_wakeful = floor.is_wakeful;
        let mood = |sleeps: bool| match room.gate() {
            Some(_) => Mood::Dormant,
            None if sleeps && !is_wakeful => Mood::Asleep,
            None => Mood::Wandering,
        };
        match sign {
            Sign::Prop(prop @ (Prop::Monster(id) | Prop::Sleeper(id)))
                if let Some(kind) = data.monster(id) =>
            {
                if kind.has(&Trait::Swims) {
                    floor.layout.terrain[cell] = Terrain::Water;
                }
                spawn(floor, kind, cell, mood(matches!(prop, Prop::Sleeper(_))));
            }
            Sign::AnyBand if let Some(band) = draw_band(floor, &mut bands, cell, dice) => {
                let sleeps = dice.percent(band.sleeps) || room != RoomKind::Plain;
                let more = band.members.iter().rev().cycle().take(floor.reinforcements);
                floor.taken[cell] = false;
                spawn_group(floor, band.members.iter().chain(more), cell, mood(sleeps));
            }
            _ => {}
        }
    }
}

fn draw_band<'a>(
    floor: &FloorBuilder,
    bands: &mut [(&'a Band, u32)],
    den: Cell,
    dice: &mut Dice,
) -> Option<&'a Band> {
    let water = around(floor, den)
        .into_iter()
        .filter(|it| floor.layout.at(*it) == Terrain::Water);
    let is_wet = water.count() >= POOL_CELLS;
    let weight = |(band, weight): &(&Band, u32)| {
        weight * u32::from(is_wet || !has(floor.data, band, &Trait::Swims))
    };
    let &(band, _) = dice.pick_weighted(bands, weight)?;
    for (_, weight) in bands.iter_mut().filter(|(other, _)| *other == band) {
        *weight = weight.div_ceil(RARITY);
    }
    Some(band)
}

fn has(data: &Data, band: &Band, wanted: &Trait) -> bool {
    let mut kinds = band.members.iter().filter_map(|id| data.monster(id));
    kinds.any(|kind| kind.has(wanted))
}

/// The cells of a den's own room that are near it: the nearest first, and of those, the ones that
/// are beside something to use.
fn around(floor: &FloorBuilder, den: Cell) -> Vec<Cell> {
    let layout = &floor.layout;
    let near = DistanceMap::within(SIZE, den, DEN_RADIUS, |cell| layout.at(cell).is_walkable());
    let room = layout.rooms.iter().find(|room| room.cells.contains(&den));
    let mut cells = room.map_or(Vec::new(), |room| room.cells.clone());
    cells.retain(|cell| near.get(*cell).is_some());
    let is_staged = |cell: &Cell| {
        cell.neighbours()
            .into_iter()
            .any(|it| layout.at(it).is_usable())
    };
    cells.sort_by_key(|cell| {
        (
            near.get(*cell),
            !is_staged(cell),
            cell.distance_squared(den),
        )
    });
    cells
}

/// Puts each monster as near to the den as there is a cell that suits it.
fn spawn_group<'a>(
    floor: &mut FloorBuilder,
    members: impl Iterator<Item = &'a Id>,
    den: Cell,
    mood: Mood,
) {
    let (cells, data) = (around(floor, den), floor.data);
    for kind in members.filter_map(|id| data.monster(id)) {
        let free = || cells.iter().copied().filter(|cell| !floor.taken[*cell]);
        let suits = |cell: &Cell| match floor.layout.at(*cell) {
            terrain if kind.has(&Trait::Swims) => terrain == Terrain::Water,
            Terrain::Web => kind.has(&Trait::Immune(Hazard::Webs)),
            terrain => is_bare(terrain),
        };
        let wading = || free().find(|cell| floor.layout.at(*cell) == Terrain::Water);
        if let Some(cell) = free().find(suits).or_else(wading) {
            spawn(floor, kind, cell, mood);
        }
    }
}

fn spawn(floor: &mut FloorBuilder, kind: &MonsterKind, cell: Cell, mood: Mood) {
    floor.taken[cell] = true;
    floor.spawns.push(Spawn {
        kind: kind.id.clone(),
        cell,
        mood,
        carries: None,
    });
}
