//! The ground of one floor, and what lies on it.

use std::collections::BTreeMap;

use grid::{Cell, Grid, Size};
use serde::{Deserialize, Serialize};

use crate::stored::{bounded, pairs, rows};
use crate::{FLOORS, Fume, Id, Stack, Terrain, is_lair};

/// One floor as it really is, without its creatures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Level {
    #[serde(deserialize_with = "bounded::floor")]
    pub number: u32,
    #[serde(with = "rows")]
    pub terrain: Grid<Terrain>,
    #[serde(with = "pairs")]
    pub piles: BTreeMap<Cell, Vec<Stack>>,
    #[serde(with = "pairs")]
    pub traps: BTreeMap<Cell, Id>,
    #[serde(with = "pairs")]
    pub air: BTreeMap<Cell, Air>,
}

/// The fire or gas on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Air {
    pub fume: Fume,
    /// The turns until it is gone. Gas with many is thick.
    pub turns: u8,
}

impl Level {
    pub fn new(number: u32, terrain: Grid<Terrain>) -> Self {
        Self {
            number,
            terrain,
            piles: BTreeMap::new(),
            traps: BTreeMap::new(),
            air: BTreeMap::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.terrain.size()
    }

    /// Everything beyond the edge is wall.
    pub fn at(&self, cell: Cell) -> Terrain {
        self.terrain.get(cell).copied().unwrap_or(Terrain::Wall)
    }

    pub fn pile(&self, cell: Cell) -> &[Stack] {
        self.piles.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// Whether something could be left here and fetched safely.
    pub fn is_safe(&self, cell: Cell) -> bool {
        let ground = self.at(cell);
        ground.is_walkable() && ground != Terrain::Stall && !self.traps.contains_key(&cell)
    }

    /// Whether a chasm can open in it.
    pub fn allows_chasms(&self) -> bool {
        self.number < FLOORS && !is_lair(self.number)
    }

    /// Adds items to a cell's pile, joining any of the same kind.
    pub fn put(&mut self, cell: Cell, stack: Stack) {
        let pile = self.piles.entry(cell).or_default();
        match pile.iter_mut().find(|other| other.item == stack.item) {
            Some(other) => other.count = other.count.saturating_add(stack.count),
            None => pile.push(stack),
        }
    }

    /// Removes every item of a kind from a cell's pile.
    pub fn take(&mut self, cell: Cell, item: &str) {
        if let Some(pile) = self.piles.get_mut(&cell) {
            pile.retain(|stack| stack.item != item);
            if pile.is_empty() {
                self.piles.remove(&cell);
            }
        }
    }
}
