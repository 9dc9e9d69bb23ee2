//! A monster, with what it keeps to itself.

use std::sync::Arc;

use grid::Cell;

use crate::{ActorId, Creature, MonsterKind, Mood, Trait};

/// The turns for which a hunter follows a player whom it cannot see.
const TRAIL_TURNS: u32 = 10;

/// A living monster.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Monster {
    pub body: Creature,
    pub kind: Arc<MonsterKind>,
    /// Where it is wandering, the next step last.
    pub route: Vec<Cell>,
    /// The turns until it loses the player's trail.
    pub trail: u32,
    /// The turns until its spell or breath is ready.
    pub cooldown: u32,
    pub shots: u32,
    /// Whether it is slow, and sits out its next turn.
    pub winded: bool,
}

impl Monster {
    pub fn new(id: ActorId, kind: &MonsterKind, cell: Cell, mood: Mood) -> Self {
        let shots = kind.traits.iter().find_map(|feature| match feature {
            Trait::Shoots { shots, .. } => Some(*shots),
            _ => None,
        });
        Self {
            body: Creature::new(id, kind.id.clone(), cell, kind.health, mood),
            kind: Arc::new(kind.clone()),
            route: Vec::new(),
            trail: TRAIL_TURNS,
            cooldown: 0,
            shots: shots.unwrap_or(0),
            winded: false,
        }
    }

    pub fn refresh_trail(&mut self) {
        self.trail = TRAIL_TURNS;
    }

    /// Whether it is hurt enough to run.
    pub fn is_scared(&self) -> bool {
        self.kind.traits.iter().any(|feature| match feature {
            Trait::Flees { below_percent } => {
                self.body.health * 100 < self.body.max_health * below_percent
            }
            _ => false,
        })
    }
}
