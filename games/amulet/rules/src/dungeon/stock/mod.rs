//! Puts the ways in and on, monsters, traps and loot on a dug floor.

mod loot;
mod monsters;
mod traps;

use std::collections::BTreeMap;

use grid::{Cell, Dice, Dir, DistanceMap, Grid};

use super::layout::{Layout, RoomKind};
use super::staging::is_bare;
use super::{Floor, SIZE, Spawn};
use crate::data::Sign;
use crate::difficulty::Hardship;
use crate::world::Level;
use crate::{Arrival, Data, Difficulty, FLOORS, Id, Stack, Terrain};

/// The steps between a floor's two stairs.
const STAIRS_APART: i32 = 2;

pub(super) fn stock(
    data: &Data,
    seed: u64,
    number: u32,
    layout: Layout,
    by: Arrival,
    difficulty: Difficulty,
) -> Floor {
    // Each step has its own dice, so that a change to the loot does not move the monsters.
    let dice = |name| Dice::stream(seed, name, number);
    let mut floor = FloorBuilder::new(data, number, layout, &mut dice("places"));
    floor.reinforcements =
        usize::from(by == Arrival::RedStairs) + usize::from(difficulty.has(Hardship::Legion));
    floor.is_wakeful = difficulty.has(Hardship::Wakeful);

    let exit = floor.claim_exit();
    match (number, monsters::place_bosses(&mut floor, exit)) {
        (FLOORS, _) => floor.layout.terrain[floor.portal] = Terrain::Portal,
        (_, true) => floor.layout.terrain[exit] = Terrain::SealedStairs,
        (_, false) => floor.place_stairs(exit, &mut dice("stairs")),
    }
    monsters::place(&mut floor, &mut dice("monsters"));
    traps::place(&mut floor, &mut dice("traps"));
    loot::place(&mut floor, exit, by, &mut dice("loot"));

    let mut level = Level::new(number, floor.layout.terrain);
    level.traps = floor.traps;
    for (cell, stack) in floor.items {
        level.put(cell, stack);
    }
    Floor {
        level,
        start: floor.start,
        spawns: floor.spawns,
    }
}

/// A floor while it is being stocked.
struct FloorBuilder<'a> {
    data: &'a Data,
    number: u32,
    layout: Layout<'a>,
    start: Cell,
    /// Where the last floor has its portal: beside the start, so that the escape crosses the floor.
    portal: Cell,
    /// How many more monsters each band has.
    reinforcements: usize,
    is_wakeful: bool,
    spawns: Vec<Spawn>,
    traps: BTreeMap<Cell, Id>,
    items: Vec<(Cell, Stack)>,
    /// The steps from the start.
    walk: DistanceMap,
    /// The bare ground of each plain room, shuffled. The nearest room comes first.
    places: Vec<Vec<Cell>>,
    taken: Grid<bool>,
}

impl<'a> FloorBuilder<'a> {
    fn new(data: &'a Data, number: u32, mut layout: Layout<'a>, dice: &mut Dice) -> Self {
        // The shrine is between the start and the first room's only door.
        let shrine = layout.rooms[0].middle();
        let ahead = |way: Dir, steps| (0..steps).fold(shrine, |cell, _| cell.step(way));
        let door = Dir::CARDINAL
            .into_iter()
            .find(|way| !layout.is_rock(ahead(*way, 3)));
        let door = door.unwrap_or(Dir::East);
        let (start, portal) = (ahead(door.opposite(), 2), ahead(door.left().left(), 2));
        layout.terrain[shrine] = Terrain::Shrine;

        let mut taken = Grid::new(SIZE, false);
        for (cell, _) in layout.rooms.iter().flat_map(|room| &room.signs) {
            taken[*cell] = true;
        }
        let walk = walk_from(&layout, start);
        let plain = layout
            .rooms
            .iter()
            .filter(|room| room.kind == RoomKind::Plain);
        let mut places: Vec<Vec<Cell>> = plain.map(|room| room.cells.clone()).collect();
        for cells in &mut places {
            cells.retain(|cell| is_bare(layout.at(*cell)));
            dice.shuffle(cells);
        }
        places.sort_by_key(|cells| cells.iter().map(|cell| walk.get(*cell)).min());
        Self {
            data,
            number,
            layout,
            start,
            portal,
            reinforcements: 0,
            is_wakeful: false,
            spawns: Vec::new(),
            traps: BTreeMap::new(),
            items: Vec::new(),
            walk,
            places,
            taken,
        }
    }

    /// Takes the free place in a plain room that ranks lowest.
    fn claim<K: Ord>(&mut self, room: usize, rank: impl Fn(&Self, Cell) -> K) -> Option<Cell> {
        let free = self
            .places
            .get(room)?
            .iter()
            .copied()
            .filter(|cell| !self.taken[*cell]);
        let cell = free.min_by_key(|cell| rank(self, *cell))?;
        self.taken[cell] = true;
        Some(cell)
    }

    /// Every sign, with the kind of its room.
    fn signs(&self) -> Vec<(RoomKind, Cell, Sign<'a>)> {
        let rooms = self.layout.rooms.iter();
        let signs = rooms.flat_map(|room| {
            room.signs
                .iter()
                .map(|&(cell, sign)| (room.kind, cell, sign))
        });
        signs.collect()
    }

    /// Where any room has this sign.
    fn marked(&self, wanted: Sign) -> Vec<Cell> {
        self.layout
            .rooms
            .iter()
            .flat_map(|room| room.marked(wanted))
            .collect()
    }

    /// In the arena, or else in the farthest plain room.
    fn claim_exit(&mut self) -> Cell {
        let in_the_open = |floor: &Self, cell| {
            (
                !floor.layout.is_clearing(cell),
                floor.walk.get(cell).map(|it| -it),
            )
        };
        (self.marked(Sign::Exit).pop())
            .or_else(|| self.claim(self.places.len() - 1, in_the_open))
            .unwrap_or(self.portal)
    }

    fn place_stairs(&mut self, exit: Cell, dice: &mut Dice) {
        self.layout.terrain[exit] = Terrain::Stairs;
        let beside = |_: &Self, cell: Cell| {
            (
                (cell.distance(exit) - STAIRS_APART).abs(),
                cell.distance_squared(exit),
            )
        };
        if let Some(cell) = self.claim(self.places.len() - 1, beside) {
            self.layout.terrain[cell] = if dice.one_in(2) {
                Terrain::RedStairs
            } else {
                Terrain::GildedStairs
            };
        }
    }
}

fn walk_from(layout: &Layout, from: Cell) -> DistanceMap {
    DistanceMap::new(SIZE, from, |cell| {
        layout.at(cell).is_passable() || layout.at(cell).is_gate()
    })
}
