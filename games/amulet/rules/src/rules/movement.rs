//! Getting from one cell to another: steps, doors, swaps and teleports.

use grid::{Cell, Dir, DistanceMap};

use super::{
    barrels, gates, ground, melee, moods, noise, reactions, residues, statuses, telegraphs,
};
use crate::field::Field;
use crate::odds::BlowKind;
use crate::world::State;
use crate::{ActorId, Event, MoveKind, Pattern, Refusal, SIGHT_RADIUS, Sound, Status, Swing};
use crate::{Terrain, Trait, Trigger};

const PLAYER: ActorId = ActorId::PLAYER;
const DOOR_LOUDNESS: u8 = 8;

/// The player walks, attacks, opens a door or rolls a barrel. Returns how many turns that takes.
pub(super) fn step(state: &mut State, dir: Dir) -> Result<u32, Refusal> {
    let to = state.player.cell.step(dir);
    if let Some(swing) = Swing::toward(state, &state.combatant(&state.player), dir) {
        if state.player.is(Status::Dazed) {
            return Err(Refusal::Dazed);
        }
        melee::swing(state, PLAYER, &swing);
        return Ok(1 + u32::from(state.hero.stats.pattern == Pattern::Smash));
    }

    match state.level.at(to) {
        Terrain::ClosedDoor => open_door(state, PLAYER, to),
        Terrain::VaultGate | Terrain::LairGate => gates::pass(state, to)?,
        Terrain::Barrel => barrels::roll(state, Some(PLAYER), to, dir),
        terrain if terrain.is_solid() => return Err(Refusal::Blocked(terrain.apparent())),
        _ if state.player.is(Status::Stuck) => {
            state.emit_for(PLAYER, |who| Event::Struggled { who });
            statuses::count_down(state, PLAYER, Status::Stuck);
        }
        _ => walk_player(state, to),
    }
    Ok(1)
}

fn walk_player(state: &mut State, to: Cell) {
    let from = state.player.cell;
    let is_airborne = state.combatant(&state.player).is_airborne();
    let is_marked = |cell| {
        (state.marks.iter()).any(|it| it.area.strikes(cell, is_airborne))
            || state.perception.known_map.falling.contains(&cell)
    };
    let dodges = is_marked(from) && !is_marked(to);
    walk(state, PLAYER, to);
    if dodges {
        reactions::trigger(state, PLAYER, Trigger::Dodge, None);
    }

    if state.hero.stats.traits.contains(&Trait::Skirmisher) && !state.player.is(Status::Dazed) {
        let passed = (state.monsters())
            .filter(|body| body.cell.is_adjacent(from) && body.cell.is_adjacent(to))
            .min_by_key(|body| body.health);
        if let Some(id) = passed.map(|body| body.id) {
            melee::strike(state, PLAYER, id, BlowKind::Glancing);
        }
    }
}

/// A creature walks onto a free cell, or opens the door there.
pub(super) fn walk(state: &mut State, id: ActorId, to: Cell) {
    if state.level.at(to) == Terrain::ClosedDoor {
        return open_door(state, id, to);
    }
    let Some(who) = state.who(id) else {
        return;
    };
    let trail = who.traits.iter().find_map(|feature| match feature {
        Trait::Trails(residue) if !who.body.mood.is_unaware() => Some(*residue),
        _ => None,
    });
    let from = who.body.cell;
    relocate(state, id, to, MoveKind::Step);
    if let Some(residue) = trail {
        residues::leave(state, residue, &[from]);
    }
}

/// Puts a creature on a free cell, to meet whatever is there.
pub(super) fn relocate(state: &mut State, id: ActorId, to: Cell, gait: MoveKind) {
    if state.creature(id).is_some_and(|body| body.cell != to) {
        place(state, id, to, gait);
        ground::enter(state, id);
    }
}

fn place(state: &mut State, id: ActorId, to: Cell, gait: MoveKind) {
    telegraphs::interrupt(state, id);
    let Some(body) = state.creature(id) else {
        return;
    };
    let from = body.cell;
    let (was_seen, is_seen) = (state.in_sight(from), state.in_sight(to) || id.is_player());
    // A blink gives no clue to where its hidden end is.
    let is_traced = (was_seen && is_seen) || ((was_seen || is_seen) && gait != MoveKind::Blink);
    let mut leaver = body.actor();

    if is_traced && !was_seen {
        let creature = body.clone();
        state.emit(Event::Appeared { creature });
    }
    let Some(body) = state.creature_mut(id) else {
        return;
    };
    body.cell = to;
    if is_traced {
        let who = body.actor();
        leaver.cell = to;
        state.emit(Event::Moved {
            who,
            from,
            to,
            gait,
        });
    } else if is_seen {
        let creature = body.clone();
        state.emit(Event::Appeared { creature });
    }
    if was_seen && !is_seen {
        state.emit(Event::Vanished { who: leaver });
    }
}

pub(super) fn swap(state: &mut State, one: ActorId, other: ActorId) {
    let cell = |id| state.creature(id).map(|body| body.cell);
    let (Some(here), Some(there)) = (cell(one), cell(other)) else {
        return;
    };
    // The player is moved last but enters their cell first, so the view is never computed from the
    // cell that they left.
    let mut moves = [(one, there), (other, here)];
    moves.sort_by_key(|(id, _)| id.is_player());
    for (id, to) in moves {
        statuses::end(state, id, Status::Stuck);
        place(state, id, to, MoveKind::Blink);
    }
    for (id, _) in moves.into_iter().rev() {
        ground::enter(state, id);
    }
}

/// Carries a creature to a safe cell in the farther half of the floor, away from others if it can.
pub(super) fn teleport(state: &mut State, id: ActorId) {
    // A preview cannot tell where to.
    let Some(from) = state
        .creature(id)
        .map(|body| body.cell)
        .filter(|_| state.luck.is_none())
    else {
        return;
    };
    let level = &state.level;
    let walk = DistanceMap::new(level.size(), from, |cell| level.at(cell).is_passable());
    let farthest = walk.iter().map(|(_, steps)| steps).max().unwrap_or(0);
    let far: Vec<Cell> = (walk.iter())
        .filter(|(_, steps)| steps * 2 >= farthest)
        .map(|(cell, _)| cell)
        .filter(|cell| level.is_safe(*cell) && state.fume(*cell).is_none())
        .filter(|cell| state.creature_at(*cell).is_none())
        .collect();

    let mut quiet = far.clone();
    for body in state.monsters() {
        quiet.retain(|cell| cell.distance(body.cell) > SIGHT_RADIUS / 2);
    }
    let choices = if quiet.is_empty() { &far } else { &quiet };
    if let Some(&to) = state.dice.pick(choices) {
        statuses::end(state, id, Status::Stuck);
        relocate(state, id, to, MoveKind::Blink);
    }
    if id.is_player() {
        moods::lose_the_player(state);
    }
}

fn open_door(state: &mut State, by: ActorId, cell: Cell) {
    state.set_ground(cell, Terrain::OpenDoor);
    if !state.in_sight(cell) {
        return noise::emit_sound(state, Sound::Door, cell, DOOR_LOUDNESS);
    }
    let by = state.actor_in_sight(by);
    state.emit(Event::DoorOpened { by, cell });
    state.emit_changes();
}
