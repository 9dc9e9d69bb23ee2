//! Going down, and getting out.

use crate::dungeon::{self, Floor};
use crate::world::{Monster, State};
use crate::{Arrival, Event, Outcome, Refusal, Terrain};

pub(super) fn descend(state: &mut State) -> Result<(), Refusal> {
    let cell = state.player.cell;
    match state.level.at(cell) {
        Terrain::Stairs => go_down(state, Arrival::Stairs),
        Terrain::Portal if state.hero.has_amulet => {
            state.outcome = Some(Outcome::Won);
            state.witness.tell(Event::Won { cell });
        }
        Terrain::Portal => return Err(Refusal::NoAmulet),
        _ => return Err(Refusal::NoStairs),
    }
    Ok(())
}

pub(super) fn go_down(state: &mut State, by: Arrival) {
    let floor = dungeon::generate(&state.data, state.seed, state.level.number + 1);
    arrive(state, floor, by);
}

pub(crate) fn arrive(state: &mut State, floor: Floor, by: Arrival) {
    state.level = floor.level;
    state.player.cell = floor.start;
    state.monsters.clear();
    for spawn in floor.spawns {
        if let Some(kind) = state.data.monster(&spawn.kind) {
            state.last_id.0 += 1;
            let monster = Monster::new(state.last_id, kind, spawn.cell, spawn.mood);
            state.monsters.push(monster);
        }
    }

    state.witness.forget_floor(state.level.size());
    state.witness.tell(Event::Arrived {
        floor: state.level.number,
        style: state.level.style,
        size: state.level.size(),
        cell: floor.start,
        by,
    });
    state.look();
}
