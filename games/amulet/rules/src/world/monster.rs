//! A monster, with the state that the player cannot see.

use grid::Cell;

use crate::{Creature, Stack};

/// The turns for which a hunter follows a player whom it cannot see.
const TRAIL_TURNS: u32 = 10;

/// A living monster.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Monster {
    pub body: Creature,
    /// Its kind's place in the data.
    pub kind: usize,
    /// The cell that it wanders round, so that a band stays together.
    pub home: Cell,
    /// Where it is wandering, the next step last.
    pub route: Vec<Cell>,
    /// The turns until it loses the player's trail.
    pub trail: u32,
    /// What it drops when it dies.
    pub loot: Vec<Stack>,
    /// Whether it was summoned or split off, and so is worth nothing to kill.
    pub is_spawn: bool,
    /// Whether a gate stays shut while it lives.
    pub is_guard: bool,
    /// The turns for which it has run.
    pub flight: u8,
    /// Whether it has done with running.
    pub is_at_bay: bool,
}

impl Monster {
    pub fn new(body: Creature, kind: usize) -> Self {
        Self {
            home: body.cell,
            body,
            kind,
            route: Vec::new(),
            trail: TRAIL_TURNS,
            loot: Vec::new(),
            is_spawn: false,
            is_guard: false,
            flight: 0,
            is_at_bay: false,
        }
    }

    pub fn refresh_trail(&mut self) {
        self.trail = TRAIL_TURNS;
    }
}
