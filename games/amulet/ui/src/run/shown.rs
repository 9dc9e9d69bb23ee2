//! What the screen shows: `Seen`, and a little more that matters only to the eye.

use std::collections::BTreeSet;

use amulet_rules::{Actor, ActorId, Cell, Data, Event, Seen};

/// A fold over the events that have been played back.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Shown {
    pub data: Data,
    pub seen: Seen,
    /// Where monsters died on this floor.
    pub remains: BTreeSet<Cell>,
    /// How often the player has been put somewhere new, by stairs, a fall or a teleport.
    pub jumps: u32,
    facing_left: BTreeSet<ActorId>,
}

impl Shown {
    pub fn new(data: &Data) -> Shown {
        Shown {
            data: data.clone(),
            seen: Seen::new(),
            remains: BTreeSet::new(),
            jumps: 0,
            facing_left: BTreeSet::new(),
        }
    }

    pub fn faces_left(&self, id: ActorId) -> bool {
        self.facing_left.contains(&id)
    }

    pub fn apply(&mut self, event: &Event) {
        self.seen.apply(event);
        match event {
            Event::Arrived { .. } => {
                self.jumps = self.jumps.wrapping_add(1);
                self.remains.clear();
                self.facing_left.clear();
            }
            Event::Teleported { who, .. } if who.is_player() => {
                self.jumps = self.jumps.wrapping_add(1)
            }
            Event::Died { who, .. } if !who.is_player() => {
                self.remains.insert(who.cell);
            }
            Event::Appeared { creature } => self.face(&creature.actor(), self.seen.player().cell),
            Event::Moved { who, from, to } => self.face(who, *to + (*to - *from)),
            Event::Struck { by, target, .. } => self.face(by, target.cell),
            Event::Shot {
                by: Some(by), to, ..
            } => self.face(by, *to),
            Event::Blast {
                by: Some(by),
                cells,
                ..
            } => self.face(by, cells.last().copied().unwrap_or(by.cell)),
            _ => {}
        }
    }

    fn face(&mut self, who: &Actor, toward: Cell) {
        if toward.x < who.cell.x {
            self.facing_left.insert(who.id);
        } else if toward.x > who.cell.x {
            self.facing_left.remove(&who.id);
        }
    }
}
