//! Monsters that were not on the floor at the start.

use grid::{Cell, path_to_nearest};

use super::powers;
use crate::field::Field;
use crate::stored::MOST_MONSTERS;
use crate::world::State;
use crate::{ActorId, Creature, Event, Id, Mood, Status, Trait};

/// No more are summoned while this many are near, so that a summoner cannot fill the floor.
const MOST_SPAWNS_NEAR: usize = 4;
const NEAR: i32 = 10;
/// How many steps from the call a summoned monster may appear.
const REACH: i32 = 3;
/// A monster with less health than this is too small to split.
const LEAST_TO_SPLIT: i32 = 4;

pub(super) fn call(state: &mut State, kind: &Id, count: u8, centre: Cell) {
    for _ in 0..count {
        let near = (state.monsters.iter())
            .filter(|monster| monster.is_spawn && monster.body.cell.distance(centre) <= NEAR);
        if near.count() < MOST_SPAWNS_NEAR {
            spawn(state, kind, centre, None);
        }
    }
}

/// One on each cell, while there are no more of its kind than cells.
pub(super) fn plant(state: &mut State, kind: &Id, cells: &[Cell]) {
    let standing = state.monsters().filter(|body| body.kind == *kind).count();
    for cell in cells.iter().skip(standing) {
        spawn(state, kind, *cell, None);
    }
}

/// Calls some of the floor's own monsters, of those that can run and strike.
pub(super) fn call_natives(state: &mut State, count: usize, centre: Cell) {
    let data = state.data.clone();
    let bands = data
        .bands()
        .iter()
        .filter(|it| it.weight > 0 && it.floors.contains(state.floor() as i32));
    let kinds = bands
        .flat_map(|band| &band.members)
        .filter_map(|id| data.monster(id));
    let unfit = [
        Trait::Boss,
        Trait::Rooted,
        Trait::Swims,
        Trait::Slow,
        Trait::Skittish,
    ];
    let kinds: Vec<_> = kinds
        .filter(|it| it.damage.is_some() && !unfit.iter().any(|bad| it.has(bad)))
        .collect();
    for _ in 0..count {
        if let Some(kind) = state.dice.pick(&kinds) {
            call(state, &kind.id, 1, centre);
        }
    }
}

/// The new one has half the health that the old one has left.
pub(super) fn split(state: &mut State, id: ActorId) {
    if let Some(Creature {
        kind, cell, health, ..
    }) = state.monster(id).map(|monster| monster.body.clone())
        && health >= LEAST_TO_SPLIT
    {
        spawn(state, &kind, cell, Some(health / 2));
    }
}

fn spawn(state: &mut State, kind: &Id, centre: Cell, split_health: Option<i32>) {
    let level = &state.level;
    let is_open = |cell: Cell| !level.at(cell).is_solid() && cell.distance(centre) <= REACH;
    let is_free = |cell| {
        level.is_safe(cell) && !level.at(cell).is_opaque() && state.creature_at(cell).is_none()
    };
    let way = path_to_nearest(level.size(), centre, is_open, is_free);
    let cell = way.map(|way| way.last().copied().unwrap_or(centre));
    let Some(monster) = (cell.filter(|_| state.monsters.len() < MOST_MONSTERS))
        .and_then(|cell| state.add_monster(kind, cell, Mood::Hunting))
    else {
        return;
    };

    monster.is_spawn = true;
    let body = &mut monster.body;
    body.health = split_health.unwrap_or(body.health);
    body.max_health = body.health;
    body.set_status(Status::Pausing, 1);
    let (id, creature) = (body.id, body.clone());
    let split = split_health.is_some();
    state
        .perception
        .emit_at(creature.cell, Event::Appeared { creature });
    state.emit_for(id, |who| Event::Spawned { who, split });

    let first = state.data.monster(kind).and_then(|it| it.powers.first());
    let cooldown = first.map_or(0, |power| power.cooldown);
    powers::start_cooldown(state, id, Status::Recharging, cooldown);
}
