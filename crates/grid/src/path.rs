//! The cheapest walk between two cells.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Cell, Dir, Grid, Size};

/// A step's weight in the search. A diagonal adds one, which only ever breaks ties,
/// so that paths do not zigzag.
const STEP: u32 = 1024;

/// The cheapest walk from `from` to `to`, leaving out `from`, by A*.
///
/// `cost` is the price of entering a cell (at least one), or none if it cannot be entered.
pub fn cheapest_path(
    size: Size,
    from: Cell,
    to: Cell,
    cost: impl Fn(Cell) -> Option<u32>,
) -> Option<Vec<Cell>> {
    if !size.contains(from) || !size.contains(to) {
        return None;
    }

    let mut spent = Grid::new(size, u32::MAX);
    let mut entered_by: Grid<Option<Dir>> = Grid::new(size, None);
    let mut open = BinaryHeap::from([Reverse((0, 0, from))]);
    spent[from] = 0;

    while let Some(Reverse((total, left, cell))) = open.pop() {
        if cell == to {
            return Some(walk_back(&entered_by, to));
        }
        if total - left > spent[cell] {
            continue;
        }
        for dir in Dir::ALL {
            let next = cell.step(dir);
            let Some(price) = size.contains(next).then(|| cost(next)).flatten() else {
                continue;
            };
            let so_far = spent[cell]
                .saturating_add(price.max(1).saturating_mul(STEP))
                .saturating_add(u32::from(dir.is_diagonal()));
            if so_far < spent[next] {
                spent[next] = so_far;
                entered_by[next] = Some(dir);
                let left = estimate(next, to);
                open.push(Reverse((so_far.saturating_add(left), left, next)));
            }
        }
    }
    None
}

/// The cost over open ground.
fn estimate(from: Cell, to: Cell) -> u32 {
    let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    across.max(down) * STEP + across.min(down)
}

fn walk_back(entered_by: &Grid<Option<Dir>>, mut cell: Cell) -> Vec<Cell> {
    let mut path = Vec::new();
    while let Some(dir) = entered_by[cell] {
        path.push(cell);
        cell = cell.step(dir.opposite());
    }
    path.reverse();
    path
}
