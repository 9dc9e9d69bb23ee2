//! Checks on the parts that a stored world and a stored [`Seen`](crate::Seen) share.

use grid::{Cell, Size};

use super::MOST_MONSTERS;
use crate::known_map::KnownMap;
use crate::{Actor, ActorId, Creature, Mark};

pub type Checked = Result<(), String>;

pub fn require(holds: bool, otherwise: &str) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(otherwise.to_owned())
    }
}

pub fn on_floor(size: Size, what: &str, cells: impl IntoIterator<Item = Cell>) -> Checked {
    match cells.into_iter().find(|cell| !size.contains(*cell)) {
        Some(Cell { x, y }) => Err(format!("{what} at [{x}, {y}] is off the floor")),
        None => Ok(()),
    }
}

pub fn health(creature: &Creature) -> Checked {
    require(creature.max_health > 0, "a creature has no maximum health")?;
    require(
        creature.health <= creature.max_health,
        "a creature has more than its maximum health",
    )
}

pub fn known_map(known_map: &KnownMap) -> Checked {
    let size = known_map.terrain.size();
    require(
        known_map.visibility.size() == size,
        "the chart's grids differ in size",
    )?;
    on_floor(size, "a known pile", known_map.piles.keys().copied())?;
    on_floor(size, "a known trap", known_map.traps.keys().copied())?;
    on_floor(
        size,
        "a dropped item",
        known_map.dropped.iter().map(|(cell, _)| *cell),
    )?;
    on_floor(
        size,
        "fire or gas",
        known_map.air.iter().map(|(cell, _)| *cell),
    )?;
    on_floor(size, "a shrine", known_map.visited.iter().copied())?;
    on_floor(size, "a falling rock", known_map.falling.iter().copied())?;
    on_floor(size, "the exit", known_map.exit)
}

pub fn marks(marks: &[Mark]) -> Checked {
    require(marks.len() <= MOST_MONSTERS, "there are too many marks")
}

/// They must be in order of id.
pub fn monsters(size: Size, monsters: &[Creature]) -> Checked {
    require(
        monsters.len() <= MOST_MONSTERS,
        "there are too many monsters",
    )?;
    let mut previous = ActorId::PLAYER;
    for monster in monsters {
        require(monster.id > previous, "the monsters' ids are out of order")?;
        previous = monster.id;
        health(monster)?;
    }
    on_floor(
        size,
        "a monster",
        monsters.iter().map(|monster| monster.cell),
    )
}

pub fn hidden_monsters(size: Size, monsters: &[Actor]) -> Checked {
    require(
        monsters.len() <= MOST_MONSTERS,
        "there are too many monsters",
    )?;
    on_floor(
        size,
        "a monster",
        monsters.iter().map(|monster| monster.cell),
    )
}
