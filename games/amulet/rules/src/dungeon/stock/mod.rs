//! Puts the way on, monsters, traps, secrets and loot on a dug floor.

mod entry;
mod loot;
mod monsters;
mod secrets;
mod traps;

use std::collections::BTreeMap;

use grid::{Cell, Dice, DistanceMap, Grid};

use super::amounts::PEACE;
use super::site::Site;
use super::{Floor, SIZE, Spawn};
use crate::data::Sign;
use crate::world::Level;
use crate::{Data, FLOORS, Id, Stack, Terrain};
pub(super) use entry::Entry;

/// The least distance of the way on from the start, as a percentage of the farthest cell's.
const EXIT_PERCENT: i32 = 75;

pub(super) fn stock(data: &Data, seed: u64, number: u32, site: Site, entry: Entry) -> Floor {
    // Each step has its own dice, so that a change to the loot does not move the monsters.
    let dice = |name| Dice::stream(seed, name, number);

    let mut plot = Plot::new(data, number, site, &entry, &mut dice("places"));
    let exit = plot.claim_exit();
    let is_guarded = monsters::place_bosses(&mut plot, exit);
    plot.site.terrain[exit] = match (number, is_guarded) {
        (FLOORS, _) => Terrain::Portal,
        (_, true) => Terrain::SealedStairs,
        (_, false) => Terrain::Stairs,
    };
    let dens = monsters::place(&mut plot, &mut dice("monsters"));
    traps::place(&mut plot, &dens, &mut dice("traps"));
    let hoard = secrets::dig(&mut plot, exit, &mut dice("secrets"));
    loot::place(&mut plot, exit, &hoard, &mut dice("loot"));

    let mut level = Level::new(number, plot.site.terrain);
    level.traps = plot.traps;
    for (cell, stack) in plot.items {
        level.put(cell, stack);
    }
    Floor {
        level,
        start: entry.start,
        spawns: plot.spawns,
    }
}

/// A floor while it is being stocked.
struct Plot<'a> {
    data: &'a Data,
    number: u32,
    site: Site<'a>,
    spawns: Vec<Spawn>,
    traps: BTreeMap<Cell, Id>,
    items: Vec<(Cell, Stack)>,
    /// The steps from the start, for a walker who knows no secrets.
    walk: DistanceMap,
    /// The cells that are too near the start for a monster.
    peace: DistanceMap,
    /// The ground outside the set pieces and the passages, shuffled.
    places: Vec<Cell>,
    taken: Grid<bool>,
}

impl<'a> Plot<'a> {
    fn new(
        data: &'a Data,
        number: u32,
        mut site: Site<'a>,
        entry: &Entry,
        dice: &mut Dice,
    ) -> Self {
        site.terrain[entry.shrine] = Terrain::Shrine;
        let mut taken = Grid::new(SIZE, false);
        for cell in site.signs.iter().map(|(cell, _)| *cell) {
            taken[cell] = true;
        }
        taken[entry.start] = true;

        let is_place = |cell: &Cell| {
            site.terrain[*cell].is_ground() && !site.fixed[*cell] && !site.is_narrow(*cell)
        };
        let mut places: Vec<Cell> = SIZE.cells().filter(is_place).collect();
        dice.shuffle(&mut places);
        Self {
            data,
            number,
            walk: DistanceMap::new(SIZE, entry.start, |cell| site.terrain[cell].is_passable()),
            peace: within_peace(&site, entry.start),
            site,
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
        is_bare(self.site.at(cell))
    }

    /// Where a set piece has this sign.
    fn marked(&self, wanted: Sign) -> Vec<Cell> {
        let signs = self.site.signs.iter().filter(|(_, sign)| *sign == wanted);
        signs.map(|(cell, _)| *cell).collect()
    }

    /// In the arena, or else far off.
    fn claim_exit(&mut self) -> Cell {
        let farthest = self.places.iter().max_by_key(|cell| self.steps_to(**cell));
        let farthest = farthest.copied().unwrap_or_default();
        let least = self.steps_to(farthest) * EXIT_PERCENT / 100;
        let suits = |cell| {
            self.steps_to(cell) >= least
                && self.site.at(cell) == Terrain::Floor
                && self.site.is_clearing(cell)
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
fn within_peace(site: &Site, from: Cell) -> DistanceMap {
    DistanceMap::within(SIZE, from, PEACE, |cell| {
        site.terrain[cell].is_passable() || site.terrain[cell] == Terrain::Chasm
    })
}
