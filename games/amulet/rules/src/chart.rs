//! What the player knows of one floor.

use std::collections::{BTreeMap, BTreeSet};

use grid::{Cell, Grid, Size};
use serde::{Deserialize, Serialize};

use crate::stored::{pairs, rows};
use crate::{Id, Stack, Terrain, Trap};

/// How well the player knows a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Acquaintance {
    /// Never seen, though it may have been mapped.
    #[default]
    Unseen,
    Remembered,
    InSight,
}

/// The player's map of a floor. Out of sight, it may be out of date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chart {
    #[serde(with = "rows")]
    pub terrain: Grid<Option<Terrain>>,
    #[serde(with = "rows")]
    pub acquaintance: Grid<Acquaintance>,
    #[serde(with = "pairs")]
    pub piles: BTreeMap<Cell, Vec<Stack>>,
    #[serde(with = "pairs")]
    pub traps: BTreeMap<Cell, Trap>,
    /// The items that lie where the player dropped them.
    pub dropped: BTreeSet<(Cell, Id)>,
    /// The stairs or the portal.
    pub exit: Option<Cell>,
}

impl Chart {
    pub fn new(size: Size) -> Self {
        Self {
            terrain: Grid::new(size, None),
            acquaintance: Grid::new(size, Acquaintance::Unseen),
            ..Self::default()
        }
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.terrain.size().contains(cell)
    }

    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.terrain.get(cell).copied().flatten()
    }

    pub fn in_sight(&self, cell: Cell) -> bool {
        self.acquaintance.get(cell) == Some(&Acquaintance::InSight)
    }

    pub fn pile(&self, cell: Cell) -> &[Stack] {
        self.piles.get(&cell).map_or(&[], Vec::as_slice)
    }

    pub fn note_terrain(&mut self, cell: Cell, terrain: Terrain) {
        self.terrain.set(cell, Some(terrain));
        if terrain.is_exit() && self.covers(cell) {
            self.exit = Some(cell);
        }
    }

    pub fn note_trap(&mut self, cell: Cell, trap: Trap) {
        if self.covers(cell) {
            self.traps.insert(cell, trap);
        }
    }

    pub fn note_pile(&mut self, cell: Cell, pile: &[Stack]) {
        if pile.is_empty() || !self.covers(cell) {
            self.piles.remove(&cell);
        } else {
            self.piles.insert(cell, pile.to_vec());
        }
        self.dropped
            .retain(|(at, item)| *at != cell || pile.iter().any(|stack| stack.item == *item));
    }
}
