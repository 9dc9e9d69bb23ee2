//! The ground of one floor, and what lies on it.

use std::collections::BTreeMap;

use grid::{Cell, Grid, Size};
use serde::{Deserialize, Serialize};

use crate::stored::{bounded, is_default, pairs, rows};
use crate::{Fume, Id, Stack, Terrain};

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
    /// The player's missiles that have yet to come back, and where each came down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strays: Vec<(Cell, Id)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub collapse: Option<Collapse>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pursuit: Option<Pursuit>,
}

/// How far the last floor has fallen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Collapse {
    /// Whatever is more steps than this from the portal falls next.
    pub front: u16,
    #[serde(deserialize_with = "bounded::tally")]
    pub turns: u32,
}

/// Where hunters will come down, and on which turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pursuit {
    pub from: Cell,
    pub due: u32,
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
    /// Replaces the air with what is in sight. No one can tell how long that will last, so it is
    /// taken to be thin: too thin to swell.
    pub fn assume_air(&mut self, seen: &[(Cell, Fume)]) {
        let turns = 3;
        self.air = seen
            .iter()
            .map(|&(cell, fume)| (cell, Air { fume, turns }))
            .collect();
    }
    pub fn new(number: u32, terrain: Grid<Terrain>) -> Self {
        Self {
            number,
            terrain,
            piles: BTreeMap::new(),
            traps: BTreeMap::new(),
            air: BTreeMap::new(),
            strays: Vec::new(),
            collapse: None,
            pursuit: None,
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
        ground.is_walkable()
            && ground != Terrain::Stall
            && !ground.makes_an_offer()
            && !self.traps.contains_key(&cell)
    }

    /// Every cell that has a terrain.
    pub fn cells_of(&self, wanted: Terrain) -> Vec<Cell> {
        let cells = self.terrain.iter().filter(|(_, it)| **it == wanted);
        cells.map(|(cell, _)| cell).collect()
    }

    pub fn take_one(&mut self, cell: Cell, item: &Id) {
        if let Some(pile) = self.piles.get_mut(&cell) {
            Stack::take_one(pile, item);
            if pile.is_empty() {
                self.piles.remove(&cell);
            }
        }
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
