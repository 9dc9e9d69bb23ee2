//! Going down, and getting out.

use grid::{Cell, Dice, path_to_nearest};

use super::{
    fights, gifts, health, identification, movement, pending, pursuit, reactions, statuses,
};
use crate::difficulty::Hardship;
use crate::dungeon::{self, Floor};
use crate::field::Field;
use crate::world::State;
use crate::{
    ActorId, Arrival, Biome, Cause, Event, Harm, MoveKind, Outcome, Refusal, Span, Status,
};
use crate::{Terrain, Trigger, is_lair};

pub const FALL_DAMAGE: Span = Span::new(5, 9);

pub(super) fn descend(state: &mut State) -> Result<(), Refusal> {
    let cell = state.player.cell;
    match state.level.at(cell) {
        Terrain::Stairs => go_down(state, Arrival::Stairs),
        Terrain::RedStairs => go_down(state, Arrival::RedStairs),
        Terrain::GildedStairs => go_down(state, Arrival::GildedStairs),
        Terrain::Chasm if is_lair(state.floor()) => return Err(Refusal::NoWayDown),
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
        match is_lair(state.floor()) {
            true => climb_out(state),
            false => go_down(state, Arrival::Fall),
        }
        statuses::end(state, ActorId::PLAYER, Status::Stuck);
        let damage = FALL_DAMAGE.roll(&mut state.dice);
        health::harm(state, ActorId::PLAYER, damage, &Cause::of(Harm::Fall));
        pending::resolve(state);
    }
}

/// A lair is left only past its master, so whoever falls there catches the nearest edge.
fn climb_out(state: &mut State) {
    let (level, cell) = (&state.level, state.player.cell);
    let is_open = |cell| !level.at(cell).is_solid() || level.at(cell) == Terrain::ClosedDoor;
    let is_edge = |cell| level.is_safe(cell) && state.creature_at(cell).is_none();
    let edge = path_to_nearest(level.size(), cell, is_open, is_edge).and_then(|mut way| way.pop());
    state.emit(Event::Clung { cell });
    if let Some(edge) = edge {
        movement::relocate(state, ActorId::PLAYER, edge, MoveKind::Leap);
    }
}

fn go_down(state: &mut State, by: Arrival) {
    fights::recover_missiles(state);
    if matches!(by, Arrival::Stairs | Arrival::RedStairs) {
        let store = state.player.max_health
            / if state.has(Hardship::LeanStores) {
                2
            } else {
                1
            };
        state.hero.reserve = state.hero.reserve.max(store);
    }
    let (number, difficulty) = (state.floor() + 1, state.hero.difficulty);
    arrive(
        state,
        dungeon::generate(&state.data, state.seed, number, by, difficulty),
        by,
    );
}

/// No relic is found twice. One that is held already is changed for another, or else is not there.
fn exchange_held_relics(state: &mut State) {
    let is_held = |(_, pile): &(&Cell, &Vec<crate::Stack>)| {
        pile.iter().any(|it| state.hero.boons.contains(&it.item))
    };
    let cells: Vec<Cell> = state
        .level
        .piles
        .iter()
        .filter(is_held)
        .map(|it| *it.0)
        .collect();
    let dice = &mut Dice::stream(state.seed, "relics", state.floor());
    for cell in cells {
        state.level.piles.remove(&cell);
        match dice.pick(&gifts::spare_relics(state)) {
            Some(relic) => state.level.put(cell, crate::Stack::new(relic.clone(), 1)),
            None if state.level.at(cell) == Terrain::Stall => {
                state.level.terrain[cell] = Terrain::Floor
            }
            None => {}
        }
    }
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
    exchange_held_relics(state);
    if state.has(Hardship::Pursuit) {
        pursuit::begin(state);
    }
    state.is_fighting = false;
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
    reactions::trigger(state, ActorId::PLAYER, Trigger::Arrive, None);
    pending::resolve(state);
    state.sense();
}
