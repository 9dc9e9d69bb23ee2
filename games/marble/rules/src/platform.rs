//! Moving platforms. Where one is follows from the tick alone.

use grid::{Cell, Dir, Grid};

use crate::level::cell_at;
use crate::{TILE, Tile};

/// How long it waits at each end.
const REST_TICKS: u32 = 100;
/// A crossing takes the first of these, and the second more for each tile.
const CROSSING_TICKS: (u32, u32) = (30, 18);

/// It runs to the far end of the longest track that touches it, and back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Platform {
    /// Where it begins, in order.
    cells: Vec<Cell>,
    /// From there to the far end, in tiles.
    travel: Cell,
}

impl Platform {
    pub(crate) fn new(cells: Vec<Cell>, tiles: &Grid<Tile>) -> Platform {
        let track = |(cell, dir): (Cell, Dir)| {
            let step = dir.offset();
            let rail = if step.x == 0 {
                Tile::TrackDown
            } else {
                Tile::TrackAcross
            };
            let along = (1..).map(|far| Cell::new(step.x * far, step.y * far));
            along
                .take_while(|by| tiles.get(cell + *by) == Some(&rail))
                .last()
        };
        let starts = cells
            .iter()
            .flat_map(|cell| Dir::CARDINAL.map(|dir| (*cell, dir)));
        let longest = starts
            .filter_map(track)
            .max_by_key(|by| by.x.abs() + by.y.abs());
        Platform {
            travel: longest.unwrap_or_default(),
            cells,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn travel(&self) -> Cell {
        self.travel
    }

    /// How far it has moved from where it began, in units, so many ticks into a run.
    pub fn offset(&self, ticks: f64) -> [f64; 2] {
        let tiles = (self.travel.x + self.travel.y).unsigned_abs();
        let crossing = f64::from(CROSSING_TICKS.0 + CROSSING_TICKS.1 * tiles);
        let half = f64::from(REST_TICKS) + crossing;
        let eased = |since: f64| {
            let share = ((since - f64::from(REST_TICKS)) / crossing).clamp(0.0, 1.0);
            share * share * (3.0 - 2.0 * share)
        };
        let since = ticks % (2.0 * half);
        let share = eased(since) - eased(since - half);
        [self.travel.x, self.travel.y].map(|part| f64::from(part) * TILE * share)
    }

    /// Whether it is under a place on that tick.
    pub fn holds(&self, at: [f64; 2], ticks: u32) -> bool {
        let offset = self.offset(ticks.into());
        let own = cell_at([0, 1].map(|axis| at[axis] - offset[axis]));
        self.cells.binary_search(&own).is_ok()
    }
}
