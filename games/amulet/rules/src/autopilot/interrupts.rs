//! Detects what should interrupt the autopilot: damage, and newly seen monsters, traps and items.

use std::collections::BTreeSet;

use grid::Cell;

use super::Stop;
use super::watchlist::Watchlist;
use crate::{Creature, Data, Id, Seen, Status};

/// What the player already knew, to tell it from what is new.
#[derive(Clone, Debug)]
pub(super) struct Interrupts {
    floor: u32,
    health: i32,
    poison_turns: u32,
    knew_exit: bool,
    traps: BTreeSet<Cell>,
    items: BTreeSet<(Cell, Id)>,
    pub monsters: Watchlist,
}

impl Interrupts {
    pub fn new(seen: &Seen) -> Self {
        let items = seen
            .piles()
            .flat_map(|(cell, pile)| pile.iter().map(move |stack| (cell, stack.item.clone())));
        Self {
            floor: seen.floor(),
            health: seen.player().health,
            poison_turns: seen.player().turns_of(Status::Poisoned),
            knew_exit: seen.exit().is_some(),
            traps: seen.traps().map(|(cell, _)| cell).collect(),
            items: items.collect(),
            monsters: Watchlist::new(seen),
        }
    }

    /// Returns the most urgent reason to stop that has appeared since the last scan.
    pub fn scan(&mut self, seen: &Seen, data: &Data) -> Result<(), Stop> {
        if seen.floor() != self.floor {
            return Err(Stop::NewFloor);
        }
        self.scan_health(seen.player())?;
        self.monsters.scan(seen, data)?;
        self.scan_ground(seen, data)
    }

    /// Damage from poison that the player already had does not stop the autopilot.
    fn scan_health(&mut self, player: &Creature) -> Result<(), Stop> {
        let lost = self.health - player.health;
        let poison_turns = player.turns_of(Status::Poisoned);
        let is_old_poison = lost == 1 && poison_turns < self.poison_turns;
        (self.health, self.poison_turns) = (player.health, poison_turns);

        if lost > 0 && !is_old_poison {
            return Err(Stop::Hurt);
        }
        Ok(())
    }

    fn scan_ground(&mut self, seen: &Seen, data: &Data) -> Result<(), Stop> {
        if let Some((_, trap)) = seen.traps().find(|(cell, _)| self.traps.insert(*cell)) {
            let name = data.name(trap).to_owned();
            return Err(Stop::SawTrap { name });
        }
        if let Some(exit) = seen.exit().and_then(|cell| seen.terrain(cell))
            && !std::mem::replace(&mut self.knew_exit, true)
        {
            return Err(Stop::SawExit(exit));
        }

        for (cell, pile) in seen.piles() {
            for stack in pile {
                if self.items.insert((cell, stack.item.clone()))
                    && let Some(kind) = data.item(&stack.item)
                {
                    if seen.ware(cell).is_some() {
                        return Err(Stop::SawStall);
                    }
                    let name = if stack.count == 1 {
                        &kind.name
                    } else {
                        &kind.plural
                    };
                    return Err(Stop::SawItem {
                        name: name.clone(),
                        count: stack.count,
                    });
                }
            }
        }
        Ok(())
    }
}
