//! The gates of vaults and lairs, which shut behind the player until the fight inside is won.

use grid::{Cell, Dir, DistanceMap};

use super::{gifts, health, moods, movement, phases, statuses};
use crate::difficulty::Hardship;
use crate::field::Field;
use crate::world::{Monster, State};
use crate::{ActorId, Creature, Event, Healing, Mood, MoveKind, Refusal, Status, Terrain, Trait};

/// The player goes through a gate, to the cell beyond it.
pub(super) fn pass(state: &mut State, gate: Cell) -> Result<(), Refusal> {
    let (terrain, toward) = (state.level.at(gate), gate - state.player.cell);
    let leads_in = |way: &Dir| {
        let (inside, offset) = (gate.step(*way), way.offset());
        offset.x * toward.x + offset.y * toward.y > 0
            && state.level.at(inside).is_walkable()
            && state.level.at(gate.step(way.opposite())).apparent() != Terrain::Wall
            && state.creature_at(inside).is_none()
    };
    let way = Dir::CARDINAL
        .into_iter()
        .find(leads_in)
        .ok_or(Refusal::Blocked(terrain))?;
    if state.player.is(Status::Stuck) {
        return Err(Refusal::Stuck);
    }
    state.set_ground(gate, Terrain::OpenGate);
    state.emit_changes();
    for cell in [gate, gate.step(way)] {
        movement::relocate(state, ActorId::PLAYER, cell, MoveKind::Step);
    }
    if !state.is_over() {
        shut(state, gate, terrain == Terrain::LairGate);
    }
    Ok(())
}

/// The monsters on the same side of a gate as a cell.
fn monsters_with(state: &State, cell: Cell, gate: Option<Cell>) -> Vec<ActorId> {
    let is_inside = |cell| {
        let ground = state.level.at(cell);
        Some(cell) != gate && (!ground.blocks_shots() || ground == Terrain::ClosedDoor)
    };
    let room = DistanceMap::new(state.size(), cell, is_inside);
    let inside = state
        .monsters()
        .filter(|body| room.get(body.cell).is_some());
    inside.map(|body| body.id).collect()
}

fn shut(state: &mut State, gate: Cell, is_lair: bool) {
    let mut waiting = monsters_with(state, state.player.cell, Some(gate));
    waiting.retain(|id| {
        state
            .creature(*id)
            .is_some_and(|it| it.mood == Mood::Dormant)
    });
    let is_guard = |id: &ActorId| !is_lair || state.who(*id).is_some_and(|it| it.has(&Trait::Boss));
    let guards: Vec<ActorId> = waiting.iter().copied().filter(is_guard).collect();
    if !guards.is_empty() {
        state.set_ground(gate, Terrain::ShutGate);
        state.emit(Event::Sealed { cell: gate });
        state.emit_changes();
    }
    for id in waiting {
        moods::rouse(state, id);
        // The player gets to look before anything moves.
        statuses::begin(state, id, Status::Pausing, 1);
    }
    for id in guards {
        if let Some(guard) = state.monster_mut(id) {
            guard.is_guard = true;
        }
        if state.has(Hardship::EarlyWrath) {
            phases::begin(state, id);
        }
    }
}

/// Opens whatever a monster that has just died was the last to keep shut.
pub(super) fn open_after(state: &mut State, dead: &Monster) {
    let is_boss = |state: &State, it| state.kind_of(it).has(&Trait::Boss);
    let was_master = is_boss(state, dead) && !state.monsters.iter().any(|it| is_boss(state, it));
    let was_last_guard = dead.is_guard && !state.monsters.iter().any(|it| it.is_guard);
    if state.is_over() || !was_master && !was_last_guard {
        return;
    }
    if was_master && was_last_guard {
        for id in monsters_with(state, dead.body.cell, None) {
            health::perish(state, id);
        }
    }
    let gates = state.level.cells_of(Terrain::ShutGate);
    let stairs = state
        .level
        .cells_of(Terrain::SealedStairs)
        .into_iter()
        .filter(|_| was_master);
    let changes: Vec<_> = (gates.into_iter().map(|cell| (cell, Terrain::OpenGate)))
        .chain(stairs.map(|cell| (cell, Terrain::Stairs)))
        .collect();
    for (cell, terrain) in &changes {
        state.set_ground(*cell, *terrain);
    }
    if !changes.is_empty() {
        state.perception.known_map.unseal(was_master);
        state.emit(if was_master {
            Event::Unsealed
        } else {
            Event::VaultWon
        });
    }
    if was_master {
        gifts::drop_a_chest(state, dead.body.cell);
        if !state.has(Hardship::NoRespite) {
            health::heal(
                state,
                ActorId::PLAYER,
                Creature::MOST_HEALTH,
                Healing::Magic,
            );
        }
    }
}
