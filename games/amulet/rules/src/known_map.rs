//! What the player knows of one floor.

use std::collections::{BTreeMap, BTreeSet};

use grid::{Cell, Grid, Size};
use serde::{Deserialize, Serialize};

use crate::stored::{is_default, pairs, rows};
use crate::{Fume, Id, Stack, Terrain};

/// Whether the player sees a cell, or has seen it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Visibility {
    /// Never seen, though it may have been mapped.
    #[default]
    Unseen,
    Remembered,
    InSight,
}

/// The player's map of a floor. Out of sight, it may be out of date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KnownMap {
    #[serde(with = "rows")]
    pub terrain: Grid<Option<Terrain>>,
    #[serde(rename = "acquaintance", with = "rows")]
    pub visibility: Grid<Visibility>,
    #[serde(with = "pairs")]
    pub piles: BTreeMap<Cell, Vec<Stack>>,
    #[serde(with = "pairs")]
    pub traps: BTreeMap<Cell, Id>,
    /// The fire and gas in sight, in order of cell.
    pub air: Vec<(Cell, Fume)>,
    /// The items that lie where the player dropped them.
    pub dropped: BTreeSet<(Cell, Id)>,
    /// The stairs or the portal.
    pub exit: Option<Cell>,
    /// The shrines and chests whose offers have been seen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub visited: BTreeSet<Cell>,
    /// Where the roof or the floor gives way next turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub falling: Vec<Cell>,
}

impl KnownMap {
    pub fn new(size: Size) -> Self {
        Self {
            terrain: Grid::new(size, None),
            visibility: Grid::new(size, Visibility::Unseen),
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
        self.visibility.get(cell) == Some(&Visibility::InSight)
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

    /// The first cell that is known to have a terrain of some sort.
    pub fn find(&self, suits: impl Fn(Terrain) -> bool) -> Option<Cell> {
        self.terrain.find(|it| it.is_some_and(&suits))
    }

    pub fn fume(&self, cell: Cell) -> Option<Fume> {
        let place = self.air.binary_search_by_key(&cell, |(at, _)| *at).ok()?;
        Some(self.air[place].1)
    }

    /// Opens the gate that is known to be shut, and perhaps the stairs that are known to be sealed.
    pub fn unseal(&mut self, stairs_too: bool) {
        if let Some(gate) = self.find(|it| it == Terrain::ShutGate) {
            self.note_terrain(gate, Terrain::OpenGate);
        }
        if let Some(exit) = self.exit.filter(|_| stairs_too)
            && self.terrain(exit) == Some(Terrain::SealedStairs)
        {
            self.note_terrain(exit, Terrain::Stairs);
        }
    }

    /// Gives an item its true name, wherever it lies.
    pub fn rename(&mut self, guise: &Id, item: &Id) {
        Stack::rename(self.piles.values_mut().flatten(), guise, item);
        let named = |id: Id| if id == *guise { item.clone() } else { id };
        let dropped = std::mem::take(&mut self.dropped).into_iter();
        self.dropped = dropped.map(|(cell, id)| (cell, named(id))).collect();
    }

    /// One of an item has left a cell, seen or not.
    pub fn take_one(&mut self, cell: Cell, item: &Id) {
        let mut pile = self.pile(cell).to_vec();
        Stack::take_one(&mut pile, item);
        self.note_pile(cell, &pile);
    }

    pub fn note_trap(&mut self, cell: Cell, trap: &Id) {
        if self.covers(cell) {
            self.traps.insert(cell, trap.clone());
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
