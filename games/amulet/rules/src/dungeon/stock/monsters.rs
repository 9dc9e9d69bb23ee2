//! Bosses, the monsters of set pieces, and bands in their dens.

use grid::{Cell, Dice, DistanceMap};

use super::FloorBuilder;
use crate::data::Sign;
use crate::dungeon::amounts::MONSTERS;
use crate::dungeon::{SIZE, Spawn};
use crate::{Band, Data, Hazard, MonsterKind, Mood, Prop, Terrain, Trait};

/// How many steps from its den a member of a band may start.
const DEN_RADIUS: i32 = 3;
/// Dens are kept this far apart while there is room, so that bands are met one at a time.
const DEN_SPACING: i32 = 7;
const BAND_TRIES: usize = 60;

/// Returns whether there is a boss now.
pub(super) fn place_bosses(floor: &mut FloorBuilder, exit: Cell) -> bool {
    let (data, number) = (floor.data, floor.number as i32);
    let boss_cell = floor.marked(Sign::Boss).pop();
    if let Some(boss_cell) = boss_cell {
        floor.taken[boss_cell] = false;
    }
    for band in data.bands() {
        if band.floors.contains(number) && has(data, band, &Trait::Boss) {
            spawn_band(floor, band, boss_cell.unwrap_or(exit), Mood::Asleep);
        }
    }
    let is_boss = |spawn: &Spawn| {
        data.monster(&spawn.kind)
            .is_some_and(|it| it.has(&Trait::Boss))
    };
    floor.spawns.iter().any(is_boss)
}

/// Fills the floor up to its number of monsters, and returns the dens outside the set pieces.
pub(super) fn place(floor: &mut FloorBuilder, dice: &mut Dice) -> Vec<Cell> {
    let (data, number) = (floor.data, floor.number);
    let mut bands: Vec<(&Band, u32)> = (data.bands().iter())
        .filter(|band| band.floors.contains(number as i32) && !has(data, band, &Trait::Boss))
        .map(|band| (band, band.weight * 4))
        .collect();
    place_drawn(floor, &bands, dice);

    let wanted = MONSTERS[number as usize - 1];
    let mut dens = Vec::new();
    for _ in 0..BAND_TRIES {
        let Some(room) = wanted
            .checked_sub(floor.spawns.len())
            .filter(|room| *room > 0)
        else {
            break;
        };
        let fitting =
            |(band, weight): &(&Band, u32)| weight * u32::from(band.members.len() <= room + 1);
        let Some(&(band, _)) = (dice.pick_weighted(&bands, fitting))
            .or_else(|| dice.pick_weighted(&bands, |(_, weight)| *weight))
        else {
            break;
        };
        let den = find_den(floor, has(data, band, &Trait::Swims));
        if let Some(den) = den {
            spawn_band(floor, band, den, mood_of(band, dice));
            dens.push(den);
        }
        // A band that has been met is rarer for the rest of the floor.
        for (_, weight) in bands.iter_mut().filter(|(other, _)| *other == band) {
            *weight = if den.is_some() { weight.div_ceil(4) } else { 0 };
        }
    }
    dens
}

fn place_drawn(floor: &mut FloorBuilder, bands: &[(&Band, u32)], dice: &mut Dice) {
    let data = floor.data;
    for (cell, sign) in floor.layout.signs.clone() {
        let (id, mood) = match sign {
            Sign::Prop(Prop::Monster(id)) => (id, Mood::Wandering),
            Sign::Prop(Prop::Sleeper(id)) => (id, Mood::Asleep),
            _ => continue,
        };
        if let Some(kind) = data.monster(id) {
            if kind.has(&Trait::Swims) {
                floor.layout.terrain[cell] = Terrain::Water;
            }
            spawn(floor, kind, cell, mood);
        }
    }
    for cell in floor.marked(Sign::AnyBand) {
        let on_land =
            |(band, weight): &(&Band, u32)| weight * u32::from(!has(data, band, &Trait::Swims));
        if let Some((band, _)) = dice.pick_weighted(bands, on_land) {
            floor.taken[cell] = false;
            spawn_band(floor, band, cell, Mood::Asleep);
        }
    }
}

fn mood_of(band: &Band, dice: &mut Dice) -> Mood {
    if dice.percent(band.sleeps) {
        Mood::Asleep
    } else {
        Mood::Wandering
    }
}

fn has(data: &Data, band: &Band, wanted: &Trait) -> bool {
    let mut kinds = band.members.iter().filter_map(|id| data.monster(id));
    kinds.any(|kind| kind.has(wanted))
}

/// Best of all is a place away from other monsters, beside something to push them into.
fn find_den(floor: &FloorBuilder, is_wet: bool) -> Option<Cell> {
    let layout = &floor.layout;
    let suits = |cell: Cell| {
        let is_water = |cell| layout.at(cell) == Terrain::Water;
        let is_home = if is_wet {
            is_water(cell)
                && cell
                    .neighbours()
                    .into_iter()
                    .filter(|it| is_water(*it))
                    .count()
                    >= 5
        } else {
            floor.is_bare(cell)
        };
        is_home && floor.safe_zone.get(cell).is_none()
    };
    let is_apart = |cell: Cell, by| floor.spawns.iter().all(|it| it.cell.distance(cell) >= by);
    let is_by_a_hazard = |cell: Cell| {
        use Terrain::{Barrel, Brazier, Chasm, Oil, Water};
        let mut around = cell.neighbours().into_iter();
        around.any(|next| matches!(layout.at(next), Barrel | Brazier | Chasm | Oil | Water))
    };
    (floor.find(|cell| suits(cell) && is_apart(cell, DEN_SPACING) && is_by_a_hazard(cell)))
        .or_else(|| floor.find(|cell| suits(cell) && is_apart(cell, DEN_SPACING)))
        .or_else(|| floor.find(|cell| suits(cell) && is_apart(cell, DEN_RADIUS)))
        .or_else(|| floor.find(suits))
}

/// Puts each member of a band as near to the den as there is a cell that suits it.
fn spawn_band(floor: &mut FloorBuilder, band: &Band, den: Cell, mood: Mood) {
    let near = DistanceMap::within(SIZE, den, DEN_RADIUS, |cell| {
        floor.layout.at(cell).is_walkable()
    });
    let reach = -DEN_RADIUS..=DEN_RADIUS;
    let mut cells: Vec<Cell> = (reach.clone())
        .flat_map(|y| reach.clone().map(move |x| den + Cell::new(x, y)))
        .filter(|cell| near.get(*cell).is_some() && floor.safe_zone.get(*cell).is_none())
        .collect();
    cells.sort_by_key(|cell| (near.get(*cell), cell.distance_squared(den)));

    let data = floor.data;
    for kind in band.members.iter().filter_map(|id| data.monster(id)) {
        let free = || cells.iter().copied().filter(|cell| !floor.taken[*cell]);
        let suits = |cell: &Cell| match floor.layout.at(*cell) {
            terrain if kind.has(&Trait::Swims) => terrain == Terrain::Water,
            Terrain::Web => kind.has(&Trait::Immune(Hazard::Webs)),
            _ => floor.is_bare(*cell),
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
