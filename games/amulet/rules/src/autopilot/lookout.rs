//! Watches for anything new during an errand.

use std::collections::{BTreeMap, BTreeSet};

use grid::Cell;

use super::{Stop, name_of};
use crate::{ActorId, Creature, Data, Id, Mood, Seen, Status};

/// The most steps that avoiding a monster may add. With no limit, errand after errand
/// could shuttle between two blocked ways, each forgetting the other's monster.
const LONGEST_DETOUR: usize = 8;

/// Says which cells a search may step on.
pub(super) type Allowed<'a> = &'a dyn Fn(Cell) -> bool;

/// What the player already knew, to tell it from what is new.
#[derive(Clone, Debug)]
pub(super) struct Lookout {
    floor: u32,
    health: i32,
    poison_turns: u32,
    knew_exit: bool,
    traps: BTreeSet<Cell>,
    items: BTreeSet<(Cell, Id)>,
    /// Each monster as it was last seen. One that slips out of sight is still
    /// avoided, or the route could swing to and fro as it comes and goes.
    monsters: BTreeMap<ActorId, Creature>,
}

impl Lookout {
    pub fn new(seen: &Seen) -> Self {
        let items = seen
            .piles()
            .flat_map(|(cell, pile)| pile.iter().map(move |stack| (cell, stack.item.clone())));
        let monsters = seen
            .monsters()
            .iter()
            .map(|monster| (monster.id, monster.clone()));
        Self {
            floor: seen.floor(),
            health: seen.player().health,
            poison_turns: seen.player().turns_of(Status::Poisoned),
            knew_exit: seen.exit().is_some(),
            traps: seen.traps().map(|(cell, _)| cell).collect(),
            items: items.collect(),
            monsters: monsters.collect(),
        }
    }

    /// Fails with the most pressing thing that is new since the last scan.
    pub fn scan(&mut self, seen: &Seen, data: &Data) -> Result<(), Stop> {
        if seen.floor() != self.floor {
            return Err(Stop::NewFloor);
        }
        self.scan_health(seen.player())?;
        self.scan_monsters(seen, data)?;
        self.scan_ground(seen, data)
    }

    /// The path that `search` finds while keeping out of every monster's reach.
    /// Fails with the monster that is in the way, or none if there is no way at all.
    pub fn safe_way(
        &self,
        search: impl Fn(Allowed) -> Option<Vec<Cell>>,
    ) -> Result<Vec<Cell>, Option<&Creature>> {
        let direct = search(&|_| true).ok_or(None)?;
        let Some(blocker) = direct.iter().find_map(|cell| self.monster_near(*cell)) else {
            return Ok(direct);
        };
        search(&|cell| self.monster_near(cell).is_none())
            .filter(|detour| detour.len() <= direct.len() + LONGEST_DETOUR)
            .ok_or(Some(blocker))
    }

    fn monster_near(&self, cell: Cell) -> Option<&Creature> {
        self.monsters
            .values()
            .find(|monster| monster.cell.distance(cell) <= 1)
    }

    /// Poison that the player knew of is no news, unless it could be fatal.
    fn scan_health(&mut self, player: &Creature) -> Result<(), Stop> {
        let lost = self.health - player.health;
        let poison_turns = player.turns_of(Status::Poisoned);
        let is_old_poison = lost == 1 && poison_turns < self.poison_turns;
        let is_survivable = i64::from(player.health) > i64::from(poison_turns);
        (self.health, self.poison_turns) = (player.health, poison_turns);

        if lost > 0 && !(is_old_poison && is_survivable) {
            return Err(Stop::Hurt);
        }
        Ok(())
    }

    fn scan_monsters(&mut self, seen: &Seen, data: &Data) -> Result<(), Stop> {
        for monster in seen.monsters_by_distance() {
            let name = || name_of(data, monster);
            let Some(before) = self.monsters.insert(monster.id, monster.clone()) else {
                return Err(Stop::SawMonster { name: name() });
            };
            let is_roused = before.mood == Mood::Asleep || monster.mood == Mood::Hunting;
            if monster.mood != before.mood && is_roused {
                return Err(Stop::Stirred { name: name() });
            }
        }

        // One that is seen to have left is forgotten, so it is news if it comes back.
        self.monsters
            .retain(|id, monster| seen.creature(*id).is_some() || !seen.in_sight(monster.cell));
        Ok(())
    }

    fn scan_ground(&mut self, seen: &Seen, data: &Data) -> Result<(), Stop> {
        if let Some((_, trap)) = seen.traps().find(|(cell, _)| self.traps.insert(*cell)) {
            return Err(Stop::SawTrap(trap));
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
