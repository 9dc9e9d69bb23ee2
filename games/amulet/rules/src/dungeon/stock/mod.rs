//! Puts the way on, monsters, traps, secrets and loot on a dug floor.

mod entry;
mod loot;
mod monsters;
mod secrets;
mod traps;

use std::collections::BTreeMap;

use grid::{Cell, Dice, DistanceMap, Grid};

use super::amounts::SAFE_RADIUS;
use super::layout::Layout;
use super::{Floor, SIZE, Spawn};
use crate::data::Sign;
use crate::world::Level;
use crate::{Data, FLOORS, Id, Stack, Terrain};
pub(super) use entry::Entry;

/// The least distance of the way on from the start, as a percentage of the farthest cell's.
const EXIT_PERCENT: i32 = 75;

pub(super) fn stock(data: &Data, seed: u64, number: u32, layout: Layout, entry: Entry) -> Floor {
    // Each step has its own dice, so that a change to the loot does not move the monsters.
    let dice = |name| Dice::stream(seed, name, number);

    let mut floor = FloorBuilder::new(data, number, layout, &entry, &mut dice("places"));
    let exit = floor.claim_exit();
    let is_guarded = monsters::place_bosses(&mut floor, exit);
    floor.layout.terrain[exit] = match (number, is_guarded) {
        (FLOORS, _) => Terrain::Portal,
        (_, true) => Terrain::SealedStairs,
        (_, false) => Terrain::Stairs,
    };
    let dens = monsters::place(&mut floor, &mut dice("monsters"));
    traps::place(&mut floor, &dens, &mut dice("traps"));
    let closet_cells = secrets::dig(&mut floor, exit, &mut dice("secrets"));
    loot::place(&mut floor, exit, &closet_cells, &mut dice("loot"));

    let mut level = Level::new(number, floor.layout.terrain);
    level.traps = floor.traps;
    for (cell, stack) in floor.items {
        level.put(cell, stack);
    }
    Floor {
        level,
        start: entry.start,
        spawns: floor.spawns,
    }
}

/// A floor while it is being stocked.
struct FloorBuilder<'a> {
    data: &'a Data,
    number: u32,
    layout: Layout<'a>,
    spawns: Vec<Spawn>,
    traps: BTreeMap<Cell, Id>,
    items: Vec<(Cell, Stack)>,
    /// The steps from the start, for a walker who knows no secrets.
    walk: DistanceMap,
    /// The cells that are too near the start for a monster.
    safe_zone: DistanceMap,
    /// The ground outside the set pieces and the passages, shuffled.
    places: Vec<Cell>,
    taken: Grid<bool>,
}

impl<'a> FloorBuilder<'a> {
    fn new(
        data: &'a Data,
        number: u32,
        mut layout: Layout<'a>,
        entry: &Entry,
        dice: &mut Dice,
    ) -> Self {
        layout.terrain[entry.shrine] = Terrain::Shrine;
        let mut taken = Grid::new(SIZE, false);
        for cell in layout.signs.iter().map(|(cell, _)| *cell) {
            taken[cell] = true;
        }
        taken[entry.start] = true;

        let is_place = |cell: &Cell| {
            layout.terrain[*cell].is_ground() && !layout.fixed[*cell] && !layout.is_narrow(*cell)
        };
        let mut places: Vec<Cell> = SIZE.cells().filter(is_place).collect();
        dice.shuffle(&mut places);
        Self {
            data,
            number,
            walk: DistanceMap::new(SIZE, entry.start, |cell| layout.terrain[cell].is_passable()),
            safe_zone: safe_zone_around(&layout, entry.start),
            layout,
            spawns: Vec::new(),
            traps: BTreeMap::new(),
            items: Vec::new(),
            places,
            taken,
        }
    }

    /// A random free place that suits.
    fn find(&self, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        let mut places = self.places.iter().copied();
        places.find(|cell| !self.taken[*cell] && suits(*cell))
    }

    fn steps_to(&self, cell: Cell) -> i32 {
        self.walk.get(cell).unwrap_or(0)
    }

    fn is_bare(&self, cell: Cell) -> bool {
        is_bare(self.layout.at(cell))
    }

    /// Where a set piece has this sign.
    fn marked(&self, wanted: Sign) -> Vec<Cell> {
        let signs = self.layout.signs.iter().filter(|(_, sign)| *sign == wanted);
        signs.map(|(cell, _)| *cell).collect()
    }

    /// In the arena, or else far off.
    fn claim_exit(&mut self) -> Cell {
        let farthest = self.places.iter().max_by_key(|cell| self.steps_to(**cell));
        let farthest = farthest.copied().unwrap_or_default();
        let least = self.steps_to(farthest) * EXIT_PERCENT / 100;
        let suits = |cell| {
            self.steps_to(cell) >= least
                && self.layout.at(cell) == Terrain::Floor
                && self.layout.is_clearing(cell)
        };
        let exit = (self.marked(Sign::Exit).pop())
            .or_else(|| self.find(suits))
            .unwrap_or(farthest);
        self.taken[exit] = true;
        exit
    }
}

/// Whether ground is dry, and neither hides nor holds what is on it.
fn is_bare(terrain: Terrain) -> bool {
    use Terrain::{Ash, Floor, Grass, Oil, Rubble};
    matches!(terrain, Floor | Grass | Rubble | Ash | Oil)
}

/// The cells that a monster, even one that flies, could soon get to from here.
fn safe_zone_around(layout: &Layout, from: Cell) -> DistanceMap {
    DistanceMap::within(SIZE, from, SAFE_RADIUS, |cell| {
        layout.terrain[cell].is_passable() || layout.terrain[cell] == Terrain::Chasm
    })
}
