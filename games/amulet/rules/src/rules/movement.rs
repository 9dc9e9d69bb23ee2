//! Steps, doors and teleports.

use grid::{Cell, Dir, DistanceMap};

use super::{belongings, melee, noise, traps};
use crate::trajectory::Field;
use crate::world::State;
use crate::{ActorId, Event, Refusal, SIGHT_RADIUS, Sound, Terrain};

const DOOR_LOUDNESS: i32 = 8;

/// The player walks, attacks or opens a door.
pub(super) fn step(state: &mut State, dir: Dir) -> Result<(), Refusal> {
    let from = state.player.cell;
    let to = from.step(dir);
    if let Some(target) = state.creature_at(to) {
        let target = target.id;
        melee::player_strikes(state, target);
        return Ok(());
    }

    match state.level.at(to) {
        Terrain::ClosedDoor => open_door(state, ActorId::PLAYER, to),
        terrain if terrain.is_walkable() => {
            state.player.cell = to;
            state.tell_of_player(|who| Event::Moved { who, from, to });
            set_foot(state);
        }
        terrain => return Err(Refusal::Blocked(terrain)),
    }
    Ok(())
}

/// A monster walks onto a free cell, or opens the door there.
pub(super) fn step_monster(state: &mut State, id: ActorId, to: Cell) {
    if state.level.at(to) == Terrain::ClosedDoor {
        return open_door(state, id, to);
    }
    let Some(monster) = state
        .monsters
        .iter_mut()
        .find(|monster| monster.body.id == id)
    else {
        return;
    };

    let (body, witness) = (&mut monster.body, &mut state.witness);
    let from = body.cell;
    let (was_seen, is_seen) = (witness.chart.in_sight(from), witness.chart.in_sight(to));
    if is_seen && !was_seen {
        witness.tell(Event::Appeared {
            creature: body.clone(),
        });
    }
    body.cell = to;
    if was_seen || is_seen {
        witness.tell(Event::Moved {
            who: body.actor(),
            from,
            to,
        });
    }
    if was_seen && !is_seen {
        witness.tell(Event::Vanished { who: body.actor() });
    }
}

/// Carries the player to a safe cell in the farther half of the floor, away from
/// monsters if it can, and throws every hunter off the trail.
pub(super) fn teleport(state: &mut State) {
    let from = state.player.cell;
    let level = &state.level;
    let walk = DistanceMap::new(level.size(), from, |cell| level.at(cell).is_passable());
    let farthest = walk.iter().map(|(_, steps)| steps).max().unwrap_or(0);
    let far: Vec<Cell> = (walk.iter())
        .filter(|(_, steps)| steps * 2 >= farthest)
        .map(|(cell, _)| cell)
        .filter(|cell| level.is_safe(*cell) && state.creature_at(*cell).is_none())
        .collect();

    let mut quiet = far.clone();
    for monster in &mut state.monsters {
        quiet.retain(|cell| cell.distance(monster.body.cell) > SIGHT_RADIUS / 2);
        monster.trail = 0;
    }
    let choices = if quiet.is_empty() { &far } else { &quiet };
    let to = state.dice.pick(choices).copied().unwrap_or(from);

    state.player.cell = to;
    state.tell_of_player(|who| Event::Teleported { who, from, to });
    set_foot(state);
}

fn set_foot(state: &mut State) {
    state.look();
    belongings::pick_up_all(state);
    traps::spring(state);
}

fn open_door(state: &mut State, by: ActorId, cell: Cell) {
    state.level.terrain.set(cell, Terrain::OpenDoor);
    if !state.in_sight(cell) {
        return noise::overhear(state, Sound::Door, cell, DOOR_LOUDNESS);
    }
    let by = state.actor_in_sight(by);
    state.witness.chart.note_terrain(cell, Terrain::OpenDoor);
    state.witness.tell(Event::DoorOpened { by, cell });
    state.look();
}
