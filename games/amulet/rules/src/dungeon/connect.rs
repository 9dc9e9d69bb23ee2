//! Joins up whatever a generator has left cut off. Through rock that makes a crawlway, and over a
//! chasm, a bridge.

use std::collections::VecDeque;

use grid::{Cell, Dir, Grid};

use super::SIZE;
use super::layout::Layout;
use crate::Terrain;

/// A pocket of fewer cells than this is filled in rather than dug to.
const SMALLEST_WORTH_JOINING: usize = 6;

/// Returns whether everything can now be walked to, but for what set pieces keep secret.
pub(super) fn connect_regions(layout: &mut Layout) -> bool {
    let mut regions = regions(layout);
    regions.sort_by_key(Vec::len);
    let mut joined = Grid::new(SIZE, false);
    for cell in regions.pop().unwrap_or_default() {
        joined[cell] = true;
    }

    // The small pockets go first, so that no new way leads through one that is then filled.
    let (pockets, regions): (Vec<_>, Vec<_>) = regions.into_iter().partition(|region| {
        region.len() < SMALLEST_WORTH_JOINING && region.iter().all(|cell| layout.is_free(*cell))
    });
    for cell in pockets.into_iter().flatten() {
        let is_brink =
            (cell.neighbours().into_iter()).any(|next| layout.at(next) == Terrain::Chasm);
        layout.terrain[cell] = if is_brink {
            Terrain::Chasm
        } else {
            Terrain::Wall
        };
    }
    for mut region in regions.into_iter().rev() {
        let whole = region.clone();
        region.retain(|cell| layout.is_free(*cell));
        if !dig_path(layout, &region, i32::MAX, |_, cell| joined[cell]) {
            return false;
        }
        for cell in whole {
            joined[cell] = true;
        }
    }
    layout.pieces.iter().all(|piece| joined[piece.threshold])
}

/// Clears the shortest way from any of some cells to a goal, outside the set pieces.
pub(super) fn dig_path(
    layout: &mut Layout,
    from: &[Cell],
    longest: i32,
    is_goal: impl Fn(&Layout, Cell) -> bool,
) -> bool {
    let mut came_by: Grid<Option<Dir>> = Grid::new(SIZE, None);
    let mut seen = Grid::new(SIZE, false);
    let mut queue: VecDeque<(Cell, i32)> = from.iter().map(|cell| (*cell, 0)).collect();
    for cell in from {
        seen[*cell] = true;
    }

    while let Some((cell, steps)) = queue.pop_front() {
        if is_goal(layout, cell) {
            let back = |cell: &Cell| came_by[*cell].map(|way| cell.step(way.opposite()));
            for cell in std::iter::successors(Some(cell), back) {
                if !layout.at(cell).is_passable() {
                    layout.terrain[cell] = Terrain::Floor;
                }
            }
            return true;
        }
        for way in Dir::CARDINAL {
            let next = cell.step(way);
            if steps < longest && layout.is_free(next) && !seen[next] {
                (seen[next], came_by[next]) = (true, Some(way));
                queue.push_back((next, steps + 1));
            }
        }
    }
    false
}

/// The parts that can be walked round. Outside a set piece only straight steps count, so that no
/// route depends on a diagonal gap between two corners.
fn regions(layout: &Layout) -> Vec<Vec<Cell>> {
    let mut unseen = Grid::from_fn(SIZE, |cell| layout.terrain[cell].is_passable());
    let mut regions = Vec::new();
    for start in SIZE.cells() {
        if !unseen[start] || layout.fixed[start] {
            continue;
        }
        unseen[start] = false;
        let mut region = vec![start];
        let mut done = 0;
        while let Some(&cell) = region.get(done) {
            done += 1;
            let ways = if layout.fixed[cell] {
                &Dir::ALL[..]
            } else {
                &Dir::CARDINAL
            };
            for next in ways.iter().map(|way| cell.step(*way)) {
                if std::mem::take(&mut unseen[next]) {
                    region.push(next);
                }
            }
        }
        regions.push(region);
    }
    regions
}
