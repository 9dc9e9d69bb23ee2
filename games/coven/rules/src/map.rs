//! Drawing a battle's map. The wizards come in at the left.

use grid::{Cell, Dice, Dir, Grid, Size};

use crate::{Ground, Kind, Objective, Terrain, Thing, steps};

const SIZE: Size = Size::new(13, 9);
const WALLS: usize = 6;
const COVERS: usize = 9;
const THINGS: [Thing; 3] = [Thing::Food, Thing::Crystal, Thing::Crystal];

pub(crate) struct MapLayout {
    pub ground: Ground,
    pub wizards: [Cell; 3],
    pub ghosts: Vec<Cell>,
    pub things: Vec<(Cell, Thing)>,
}

pub(crate) fn draw(dice: &mut Dice, objective: Objective, ghosts: &[Kind]) -> MapLayout {
    // Those who must hold out begin in the middle, with ghosts on both sides.
    let is_siege = matches!(objective, Objective::Survive(_));
    let middle = Cell::new(if is_siege { SIZE.width / 2 } else { 1 }, dice.range(3, 5));
    let wizards = [Cell::new(0, -1), Cell::new(1, 0), Cell::new(0, 1)].map(|it| middle + it);
    let door = Cell::new(SIZE.width - 1, dice.range(1, SIZE.height - 2));

    let mut grid = Grid::new(SIZE, Terrain::Floor);
    if objective == Objective::Door {
        grid.set(door, Terrain::Door);
    }
    let is_kept_clear = |cell: Cell| middle.distance(cell) <= 1 || door.distance(cell) <= 1;
    for number in 0..WALLS + COVERS {
        let (terrain, length) = match number < WALLS {
            true => (Terrain::Wall, dice.range(1, 3)),
            false => (Terrain::Cover, 1),
        };
        build(dice, &mut grid, terrain, length as usize, is_kept_clear);
    }

    let mut free: Vec<Cell> = SIZE
        .cells()
        .filter(|it| grid[*it] == Terrain::Floor)
        .collect();
    free.retain(|cell| !wizards.contains(cell));
    dice.shuffle(&mut free);
    let mut taken: Vec<Cell> = Vec::new();
    let mut take = |nearest: i32, farthest: i32, apart: i32| {
        let suits = |cell: &Cell| {
            (nearest..=farthest).contains(&steps(middle, *cell))
                && taken.iter().all(|other| steps(*other, *cell) >= apart)
        };
        let cell = free.swap_remove(free.iter().position(suits).unwrap_or(0));
        taken.push(cell);
        cell
    };
    let nearest = if is_siege { 6 } else { 8 };
    let ghosts = ghosts.iter().map(|kind| match kind {
        Kind::Rift => take(7, 13, 5),
        Kind::King => take(10, 12, 1),
        _ => take(nearest, 20, 2),
    });
    MapLayout {
        ghosts: ghosts.collect(),
        things: THINGS.map(|thing| (take(3, 9, 2), thing)).to_vec(),
        ground: Ground::new(grid),
        wizards,
    }
}

/// Puts down a straight run that touches no other solid, even at a corner, nor the edge if it is
/// longer than one cell. So no cell is ever shut off.
fn build(
    dice: &mut Dice,
    grid: &mut Grid<Terrain>,
    terrain: Terrain,
    length: usize,
    is_kept_clear: impl Fn(Cell) -> bool,
) {
    for _ in 0..40 {
        let first = Cell::new(
            dice.range(0, SIZE.width - 1),
            dice.range(0, SIZE.height - 1),
        );
        let dir = if dice.one_in(2) {
            Dir::East
        } else {
            Dir::South
        };
        let run: Vec<Cell> = std::iter::successors(Some(first), |it| Some(it.step(dir)))
            .take(length)
            .collect();
        let is_alone = |cell: &Cell| {
            let mut around = cell.neighbours().into_iter().chain([*cell]);
            let may_stand = SIZE.surrounds(*cell) || length == 1;
            may_stand
                && !is_kept_clear(*cell)
                && around.all(|it| grid.get(it).is_none_or(|it| !it.is_solid()))
        };
        if run.iter().all(is_alone) {
            return run.into_iter().for_each(|cell| grid.set(cell, terrain));
        }
    }
}
