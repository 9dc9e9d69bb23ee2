//! Walking distances, where every step in any of the eight directions costs one.

use std::collections::VecDeque;

use crate::{Cell, Grid, Size};

const UNREACHED: u16 = u16::MAX;

/// How many steps each cell is from a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DistanceMap {
    steps: Grid<u16>,
}

impl DistanceMap {
    /// Floods out from `source` over every passable cell that it can reach.
    pub fn new(size: Size, source: Cell, passable: impl Fn(Cell) -> bool) -> Self {
        Self::within(size, source, i32::MAX, passable)
    }

    /// Floods out from `source` for at most `limit` steps.
    pub fn within(size: Size, source: Cell, limit: i32, passable: impl Fn(Cell) -> bool) -> Self {
        flood(size, source, limit, passable, |_| false).0
    }

    /// The steps from the source to a cell, if the flood reached it.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<i32> {
        let steps = *self.steps.get(cell)?;
        (steps != UNREACHED).then_some(i32::from(steps))
    }

    /// Every cell reached, with its distance, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, i32)> {
        self.steps
            .iter()
            .filter(|(_, steps)| **steps != UNREACHED)
            .map(|(cell, steps)| (cell, i32::from(*steps)))
    }

    /// A neighbour one step nearer the source, straight rather than diagonal if it can be.
    pub fn downhill(&self, cell: Cell) -> Option<Cell> {
        let nearer = Some(self.get(cell)? - 1);
        let mut neighbours = cell.neighbours().into_iter();
        neighbours.find(|next| self.get(*next) == nearer)
    }
}

/// The shortest walk to the nearest cell that `is_goal`, leaving out `from`.
///
/// It is empty if `from` is a goal, and none if no goal can be reached.
pub fn path_to_nearest(
    size: Size,
    from: Cell,
    passable: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    let (map, goal) = flood(size, from, i32::MAX, passable, is_goal);
    let mut path: Vec<Cell> = std::iter::successors(Some(goal?), |cell| map.downhill(*cell))
        .take_while(|cell| *cell != from)
        .collect();
    path.reverse();
    Some(path)
}

/// A breadth-first search that ends early at the first goal.
fn flood(
    size: Size,
    source: Cell,
    limit: i32,
    passable: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
) -> (DistanceMap, Option<Cell>) {
    let limit = limit.clamp(0, i32::from(UNREACHED - 1)) as u16;
    let mut steps = Grid::new(size, UNREACHED);
    let mut queue = VecDeque::new();
    if size.contains(source) {
        steps[source] = 0;
        queue.push_back((source, 0));
    }

    while let Some((cell, distance)) = queue.pop_front() {
        if is_goal(cell) {
            return (DistanceMap { steps }, Some(cell));
        }
        if distance == limit {
            continue;
        }
        for next in cell.neighbours() {
            if steps.get(next) == Some(&UNREACHED) && passable(next) {
                steps[next] = distance + 1;
                queue.push_back((next, distance + 1));
            }
        }
    }
    (DistanceMap { steps }, None)
}
