//! Grass, water, rubble and the odd brazier, which give each place a look of its own.

use grid::{Cell, Dice, Dir, Grid};

use crate::{Biome, Span, Terrain};

/// A kind of patch: its terrain, how many there are, and how many cells each covers.
type Patches = (Terrain, Span, Span);

const IN_ROOMS: [Patches; 3] = [
    (Terrain::Grass, Span::new(2, 5), Span::new(8, 24)),
    (Terrain::Water, Span::new(0, 2), Span::new(5, 14)),
    (Terrain::Rubble, Span::new(4, 7), Span::new(2, 5)),
];
const IN_CAVES: [Patches; 3] = [
    (Terrain::Water, Span::new(2, 4), Span::new(16, 50)),
    (Terrain::Grass, Span::new(4, 7), Span::new(12, 40)),
    (Terrain::Rubble, Span::new(6, 10), Span::new(2, 7)),
];
const CAVE_BRAZIER_TRIES: u32 = 9;

pub(super) fn dress(terrain: &mut Grid<Terrain>, style: Biome, dice: &mut Dice) {
    let mut clearings: Vec<Cell> = (terrain.size().cells())
        .filter(|cell| is_clearing(terrain, *cell))
        .collect();
    dice.shuffle(&mut clearings);

    let (patches, braziers) = match style {
        Biome::Halls | Biome::Crypt => (IN_ROOMS, 0),
        Biome::Caves => (IN_CAVES, CAVE_BRAZIER_TRIES),
    };
    for (ground, count, extent) in patches {
        for _ in 0..count.roll(dice) {
            if let Some(start) = clearings.pop() {
                grow(terrain, ground, start, extent.roll(dice), dice);
            }
        }
    }
    for cell in clearings.into_iter().take(braziers as usize) {
        if terrain[cell] == Terrain::Floor && is_clearing(terrain, cell) {
            terrain[cell] = Terrain::Brazier;
        }
    }
}

/// Whether a cell is ground with ground all round it, so that blocking it cuts nothing off.
pub(super) fn is_clearing(terrain: &Grid<Terrain>, cell: Cell) -> bool {
    let is_ground = |cell| terrain.get(cell).is_some_and(|terrain| terrain.is_ground());
    is_ground(cell) && cell.neighbours().into_iter().all(is_ground)
}

fn grow(
    terrain: &mut Grid<Terrain>,
    ground: Terrain,
    start: Cell,
    mut cells: i32,
    dice: &mut Dice,
) {
    let mut edge = vec![start];
    while cells > 0 && !edge.is_empty() {
        let cell = edge.swap_remove(dice.below(edge.len() as u32) as usize);
        if terrain[cell] == Terrain::Floor {
            terrain[cell] = ground;
            cells -= 1;
            edge.extend(Dir::CARDINAL.map(|dir| cell.step(dir)));
        }
    }
}
