//! Brings a stored world up to turns that were played by other rules, and so cannot be run again.
//! Their events say all that the player knew, and that is taken as the truth.

use grid::path_to_nearest;

use super::{Monster, Perception, State, World};
use crate::field::Field;
use crate::rules::floors;
use crate::{Arrival, Creature, Event, Seen, Terrain, dungeon};

impl World {
    /// `seen` has taken in `events`, which followed on from this world. If they led to another floor,
    /// most of that was never seen, and the hero arrives on it anew: the events of that are returned.
    pub fn catch_up(&mut self, seen: &Seen, events: &[Event]) -> Vec<Event> {
        let state = &mut self.state;
        let is_same_floor = seen.floor == state.level.number;
        (state.player, state.hero) = (seen.player.clone(), seen.hero.clone());
        (state.turn, state.outcome) = (seen.turn, seen.outcome.clone());
        state.marks.clone_from(&seen.marks);
        state.perception = Perception::knowing(seen);
        for event in events {
            follow(state, event);
        }
        if is_same_floor || state.is_over() {
            settle(state, seen);
        } else {
            let (by, difficulty) = (Arrival::Stairs, state.hero.difficulty);
            let floor = dungeon::generate(&state.data, state.seed, seen.floor, by, difficulty);
            floors::arrive(state, floor, by);
        }
        state.perception.take_events()
    }
}

fn follow(state: &mut State, event: &Event) {
    let level = &mut state.level;
    match event {
        Event::Arrived { floor, size, .. } => {
            *level = super::Level::new(*floor, grid::Grid::new(*size, Terrain::Wall));
            state.monsters.clear();
        }
        Event::Looked { gained: cells, .. }
        | Event::TerrainChanged { cells }
        | Event::Mapped { cells, .. } => {
            for &(cell, terrain) in cells {
                if level.at(cell).apparent() != terrain {
                    level.terrain.set(cell, terrain);
                }
            }
        }
        Event::Unsealed => {
            for cell in level.cells_of(Terrain::SealedStairs) {
                level.terrain[cell] = Terrain::Stairs;
            }
        }
        Event::PileChanged { cell, .. } => _ = level.piles.remove(cell),
        Event::TrapSprung { cell, .. } | Event::TrapGone { cell } => _ = level.traps.remove(cell),
        Event::Identified { guise, item } => {
            state.guises.remove(guise);
            let loot = state.monsters.iter_mut().map(|monster| &mut monster.loot);
            crate::Stack::rename(level.piles.values_mut().chain(loot).flatten(), guise, item);
        }
        Event::Appeared { creature } => put(state, creature),
        Event::Died { who, .. } => state.monsters.retain(|it| it.body.id != who.id),
        Event::Stole { by, stack } => {
            if let Some(thief) = state.monster_mut(by.id) {
                thief.loot.push(stack.clone());
            }
        }
        Event::Hurt { who, health, .. } | Event::Healed { who, health, .. } => {
            if let Some(monster) = state.monster_mut(who.id) {
                monster.body.health = (*health).clamp(1, monster.body.max_health);
            }
        }
        Event::Vanished { who } => {
            if let Some(monster) = state.monster_mut(who.id) {
                monster.body.cell = who.cell;
            }
        }
        _ => {}
    }
}

/// Sets a monster as it was seen, and adds it if it is new.
fn put(state: &mut State, body: &Creature) {
    let kind = state
        .data
        .monsters()
        .iter()
        .position(|it| it.id == body.kind);
    match (
        state
            .monsters
            .binary_search_by_key(&body.id, |it| it.body.id),
        kind,
    ) {
        (Ok(place), _) => state.monsters[place].body = body.clone(),
        (Err(place), Some(kind)) => state
            .monsters
            .insert(place, Monster::new(body.clone(), kind)),
        (Err(_), None) => {}
    }
    state.last_id = state.last_id.max(body.id);
}

/// Makes what is in sight just as it was seen, and moves the monsters that were not seen out of it.
fn settle(state: &mut State, seen: &Seen) {
    let level = &mut state.level;
    level.piles.retain(|cell, _| !seen.in_sight(*cell));
    level.piles.extend(seen.known_map.piles.clone());
    level.assume_air(seen.air());
    for body in seen.monsters() {
        put(state, body);
    }
    let (shown, hidden) = std::mem::take(&mut state.monsters)
        .into_iter()
        .partition(|it| seen.creature(it.body.id).is_some());
    state.monsters = shown;
    for mut monster in hidden {
        let level = &state.level;
        let is_free =
            |cell| !seen.in_sight(cell) && level.is_safe(cell) && state.creature_at(cell).is_none();
        let is_open = |cell| level.at(cell).is_passable();
        if let Some(way) = path_to_nearest(level.size(), monster.body.cell, is_open, is_free) {
            monster.body.cell = way.last().copied().unwrap_or(monster.body.cell);
            monster.route.clear();
            state.monsters.push(monster);
        }
    }
    state.monsters.sort_by_key(|monster| monster.body.id);
}
