//! The monsters that a task knows of, and the ways that keep clear of them.

use std::collections::BTreeMap;

use grid::Cell;

use super::Stop;
use crate::{Actor, ActorId, Creature, Data, Mood, Seen, routes};

/// Each monster as it was last seen. One that slips out of sight is still avoided, or the route
/// could swing to and fro as it comes and goes. Sleepers come from [`Seen`], so that one task after
/// another avoids the same ones.
#[derive(Clone, Debug)]
pub(super) struct Watchlist {
    monsters: BTreeMap<ActorId, Sighting>,
}

#[derive(Clone, Debug)]
struct Sighting {
    who: Actor,
    mood: Mood,
}

impl Sighting {
    /// A fleeing monster is expected to clear the way.
    fn threatens(&self, cell: Cell) -> bool {
        self.who.cell.distance(cell) <= 1 && self.mood != Mood::Fleeing
    }
}

impl Watchlist {
    pub fn new(seen: &Seen) -> Self {
        let sleepers = seen.sleepers().iter().map(|who| {
            let sighting = Sighting {
                who: who.clone(),
                mood: Mood::Asleep,
            };
            (who.id, sighting)
        });
        let mut list = Self {
            monsters: sleepers.collect(),
        };
        for monster in seen.foes() {
            list.note(monster);
        }
        list
    }

    /// Fails if any monster is new, or has stirred, since the last scan.
    pub fn scan(&mut self, seen: &Seen, data: &Data) -> Result<(), Stop> {
        let mut monsters = seen.monsters_by_distance();
        monsters.retain(|monster| monster.mood != Mood::Dormant);
        monsters.sort_by_key(|monster| monster.mood != Mood::Hunting);

        let (mut newcomers, mut stirred) = (Vec::new(), Vec::new());
        for monster in monsters {
            match self.note(monster) {
                None => newcomers.push(monster),
                Some(was) if was == monster.mood => {}
                Some(was) if was == Mood::Asleep || monster.mood == Mood::Hunting => {
                    stirred.push(monster)
                }
                Some(_) => {}
            }
        }

        // One that is seen to have left is forgotten, so it counts as new if it comes back.
        self.monsters
            .retain(|id, last| seen.creature(*id).is_some() || !seen.in_sight(last.who.cell));

        let has_hunter =
            |group: &[&Creature]| group.iter().any(|monster| monster.mood == Mood::Hunting);
        let only_stirred_hunt = has_hunter(&stirred) && !has_hunter(&newcomers);
        if !newcomers.is_empty() && !only_stirred_hunt {
            return Err(Stop::saw(
                newcomers.iter().map(|monster| data.name(&monster.kind)),
            ));
        }
        stirred.first().map_or(Ok(()), |monster| {
            Err(Stop::Stirred {
                name: data.name(&monster.kind).to_owned(),
            })
        })
    }

    /// Whether a cell is out of the reach of every monster that is not fleeing.
    pub fn is_clear(&self, cell: Cell) -> bool {
        !self.monsters.values().any(|last| last.threatens(cell))
    }

    /// Returns `path` or a safer one to the same goal, or else the monster that blocks it.
    pub fn check_path(&self, seen: &Seen, path: Vec<Cell>) -> Result<Vec<Cell>, Actor> {
        match self.blocker(seen, &path) {
            Some(blocker) => Err(blocker.clone()),
            None => self.sidestep(seen, path),
        }
    }

    /// Keeps the first step out of reach of a fleeing monster, which fights if cornered. The new
    /// path must not be longer, or the player could go back and forth between two such monsters.
    fn sidestep(&self, seen: &Seen, path: Vec<Cell>) -> Result<Vec<Cell>, Actor> {
        let beside = |cell: Cell| seen.foes().find(|monster| monster.cell.distance(cell) <= 1);
        let (Some(runner), Some(&goal)) =
            (path.first().and_then(|cell| beside(*cell)), path.last())
        else {
            return Ok(path);
        };

        let from = seen.player().cell;
        let allowed =
            |cell| self.is_clear(cell) && !(from.is_adjacent(cell) && beside(cell).is_some());
        routes::to_cell(seen, allowed, goal)
            .filter(|other| other.len() <= path.len())
            .ok_or_else(|| runner.actor())
    }

    /// The monster that makes it pointless or unsafe to set out along a path. One that
    /// is out of sight may have gone, so it is worth walking up to for a look.
    fn blocker(&self, seen: &Seen, path: &[Cell]) -> Option<&Actor> {
        let (steps, last) = path.iter().enumerate().find_map(|(steps, cell)| {
            let last = self.monsters.values().find(|last| last.threatens(*cell))?;
            Some((steps, last))
        })?;
        (steps == 0 || seen.creature(last.who.id).is_some()).then_some(&last.who)
    }

    /// Records a monster in sight, and returns the mood in which it was last seen.
    fn note(&mut self, monster: &Creature) -> Option<Mood> {
        let sighting = Sighting {
            who: monster.actor(),
            mood: monster.mood,
        };
        self.monsters
            .insert(monster.id, sighting)
            .map(|last| last.mood)
    }
}
