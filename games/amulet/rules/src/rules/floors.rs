//! Going down, and getting out.

use super::{health, identification, statuses};
use crate::dungeon::{self, Floor};
use crate::world::State;
use crate::{ActorId, Arrival, Biome, Cause, Event, Harm, Outcome, Refusal, Span, Status};
use crate::{Terrain, Trait};

pub const FALL_DAMAGE: Span = Span::new(5, 9);

pub(super) fn descend(state: &mut State) -> Result<(), Refusal> {
    let cell = state.player.cell;
    match state.level.at(cell) {
        Terrain::Stairs => {
            state.hero.reserve = state.hero.reserve.max(state.player.max_health);
            go_down(state, Arrival::Stairs);
        }
        // Only a flier is still here to choose to, and a flier lands softly.
        Terrain::Chasm => go_down(state, Arrival::Fall),
        Terrain::Portal if state.hero.has_amulet => {
            state.outcome = Some(Outcome::Won);
            state.emit(Event::Won { cell });
        }
        Terrain::Portal => return Err(Refusal::NoAmulet),
        Terrain::SealedStairs => return Err(Refusal::Sealed),
        _ => return Err(Refusal::NoStairs),
    }
    Ok(())
}

/// Drops a player who has nothing to stand on. It is called last, once all else on this floor has
/// been resolved.
pub(super) fn fall_if_over_chasm(state: &mut State) {
    let is_airborne = || {
        state
            .who(ActorId::PLAYER)
            .is_some_and(|it| it.is_airborne())
    };
    if state.level.at(state.player.cell) == Terrain::Chasm && !state.is_over() && !is_airborne() {
        go_down(state, Arrival::Fall);
        statuses::end(state, ActorId::PLAYER, Status::Stuck);
        let damage = FALL_DAMAGE.roll(&mut state.dice);
        health::harm(state, ActorId::PLAYER, damage, &Cause::of(Harm::Fall));
    }
}

/// Opens the stairs, once the floor has no boss left.
pub(super) fn unseal(state: &mut State) {
    let mut kinds = state.monsters.iter().map(|monster| state.kind_of(monster));
    if kinds.any(|kind| kind.has(&Trait::Boss)) {
        return;
    }
    let sealed = (state.level.terrain.iter()).filter(|(_, it)| **it == Terrain::SealedStairs);
    let sealed: Vec<_> = sealed.map(|(cell, _)| cell).collect();
    if !sealed.is_empty() {
        for cell in sealed {
            state.set_ground(cell, Terrain::Stairs);
        }
        state.perception.known_map.unseal();
        state.emit(Event::Unsealed);
    }
}

fn go_down(state: &mut State, by: Arrival) {
    let floor = dungeon::generate(&state.data, state.seed, state.level.number + 1);
    arrive(state, floor, by);
}

pub(crate) fn arrive(state: &mut State, mut floor: Floor, by: Arrival) {
    for (cell, pile) in &mut floor.level.piles {
        if floor.level.terrain[*cell] != Terrain::Stall {
            for stack in pile {
                stack.item = identification::appearance(state, &stack.item);
            }
        }
    }
    state.level = floor.level;
    state.player.cell = floor.start;
    state.hero.offer.clear();
    state.marks.clear();
    state.pending.clear();
    state.monsters.clear();
    for spawn in floor.spawns {
        let loot = spawn.carries.map(|mut stack| {
            stack.item = identification::appearance(state, &stack.item);
            stack
        });
        if let Some(monster) = state.add_monster(&spawn.kind, spawn.cell, spawn.mood) {
            monster.loot.extend(loot);
        }
    }

    state.perception.forget_floor(state.level.size());
    state.emit(Event::Arrived {
        floor: state.level.number,
        biome: Biome::of(state.level.number),
        size: state.level.size(),
        cell: floor.start,
        by,
    });
    state.refresh_view();
}
