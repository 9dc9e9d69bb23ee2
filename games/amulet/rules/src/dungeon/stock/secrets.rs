//! Secret doors, set where a player who walks from place to place passes close by.

use grid::{Cell, Dice, Dir, Grid};

use super::FloorBuilder;
use crate::Terrain;
use crate::dungeon::SIZE;
use crate::dungeon::amounts::{SECRET_CLOSET_PERCENT, SECRET_SHORT_CUT_PERCENT};
use crate::dungeon::layout::Layout;
use crate::dungeon::room_graph::ray;

/// How far from a route a secret door may be, to be noticed from it.
const NOTICED_FROM: usize = 2;
const LONGEST_SHORT_CUT: usize = 4;
/// The difference in their distances from the start that makes two places worth joining.
const LEAST_SAVING: i32 = 12;

/// Returns the cells of the closet, if one is dug, the innermost last.
pub(super) fn dig(floor: &mut FloorBuilder, exit: Cell, dice: &mut Dice) -> Vec<Cell> {
    let mut walls = walls_passed(floor, exit);
    dice.shuffle(&mut walls);

    let mut closet_cells = Vec::new();
    if dice.percent(SECRET_CLOSET_PERCENT) {
        let candidates = |depth| walls.iter().map(move |(door, way)| (*door, *way, depth));
        let mut closets = candidates(2).chain(candidates(1));
        let closet =
            closets.find_map(|(door, way, depth)| closet(&mut floor.layout, door, way, depth));
        closet_cells = closet.unwrap_or_default();
    }
    if closet_cells.is_empty() || dice.percent(SECRET_SHORT_CUT_PERCENT) {
        let _ = walls
            .iter()
            .any(|(door, way)| short_cut(floor, *door, *way));
    }
    closet_cells
}

/// The walls beside the ways to the exit and to the monsters, each with the way into it.
fn walls_passed(floor: &FloorBuilder, exit: Cell) -> Vec<(Cell, Dir)> {
    let layout = &floor.layout;
    let mut is_passed = Grid::new(SIZE, false);
    let mut passed = Vec::new();
    for goal in floor.spawns.iter().map(|spawn| spawn.cell).chain([exit]) {
        let route = std::iter::successors(Some(goal), |cell| floor.walk.downhill(*cell));
        passed.extend(route.take_while(|cell| !std::mem::replace(&mut is_passed[*cell], true)));
    }

    let mut walls = Vec::new();
    for cell in passed {
        for way in Dir::CARDINAL {
            let mut ahead = ray(cell, way).skip(1).take(NOTICED_FROM);
            let is_clear = |it: &Cell| layout.at(*it).is_ground() && !layout.at(*it).is_opaque();
            if layout.at(cell).is_ground()
                && let Some(wall) = ahead.find(|it| !is_clear(it))
                && can_tunnel(layout, wall, way)
                && !floor.traps.contains_key(&wall.step(way.opposite()))
            {
                walls.push((wall, way));
            }
        }
    }
    walls
}

fn can_tunnel(layout: &Layout, cell: Cell, way: Dir) -> bool {
    let across = [cell, cell.step(way.left()), cell.step(way.right())];
    layout.is_free(cell) && across.into_iter().all(|cell| layout.is_rock(cell))
}

/// Three cells wide, and `depth` deep.
fn closet(layout: &mut Layout, door: Cell, way: Dir, depth: usize) -> Option<Vec<Cell>> {
    let row = |cell: Cell| [cell, cell.step(way.left()), cell.step(way.right())];
    let cells = || ray(door, way).skip(1).take(depth).flat_map(row);
    let is_deep = |cell: Cell| {
        layout.is_free(cell)
            && layout.is_rock(cell)
            && cell.neighbours().iter().all(|it| layout.is_rock(*it))
    };
    if !cells().all(is_deep) {
        return None;
    }
    layout.terrain[door] = Terrain::SecretDoor;
    for cell in cells() {
        layout.terrain[cell] = Terrain::Floor;
    }
    Some(cells().collect())
}

fn short_cut(floor: &mut FloorBuilder, door: Cell, way: Dir) -> bool {
    let rock = ray(door, way).take(LONGEST_SHORT_CUT);
    let passage: Vec<Cell> = rock
        .take_while(|cell| can_tunnel(&floor.layout, *cell, way))
        .collect();
    let Some(&last) = passage.last() else {
        return false;
    };
    let (near, far) = (door.step(way.opposite()), last.step(way));
    let saves = floor.is_bare(far)
        && floor.layout.is_free(far)
        && floor.walk.get(far).is_some()
        && (floor.steps_to(near) - floor.steps_to(far)).abs() >= LEAST_SAVING
        // Two secret doors back to back would open onto a wall.
        && passage.len() != 2;
    if saves {
        for cell in passage {
            floor.layout.terrain[cell] = Terrain::Floor;
        }
        floor.layout.terrain[door] = Terrain::SecretDoor;
        floor.layout.terrain[last] = Terrain::SecretDoor;
    }
    saves
}
