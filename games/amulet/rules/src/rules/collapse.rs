//! The escape. Once the Amulet is taken, the floor falls away behind the player, the roof comes down
//! round them, and the dead rise ahead.
//!
//! Cells fall in the order of their distance from the portal, so all that is left is joined to it.

use grid::{Cell, DistanceMap};

use super::effects::PowerUse;
use super::{ground, powers, residues, summons};
use crate::field::Field;
use crate::world::{Collapse, State};
use crate::{Area, Effect, Event, Power, Shape, Span, Terrain};

/// The floor falls no more steps than this behind the player.
const LEAD: i32 = 4;
/// Behind one who stands still, it comes a step nearer in this many turns.
const TURNS_A_STEP: u32 = 2;
/// What is within this many steps of the portal never falls.
const LAST_STAND: i32 = 2;

pub const ROCK_DAMAGE: Span = Span::new(8, 12);
/// Rocks fall within this many steps of the player, on one cell in so many.
const ROCK_REACH: i32 = 3;
const ROCK_RARITY: u32 = 4;

/// The dead rise once in so many turns, so many at a time, so many steps ahead.
const RISING_TURNS: u32 = 10;
const RISING_COUNT: usize = 3;
const RISING_STEPS: usize = 5;

fn steps_to_the_portal(state: &State) -> Option<DistanceMap> {
    let portal = state.level.cells_of(Terrain::Portal).pop()?;
    let is_way = |cell| state.ground(cell).is_passable() || state.ground(cell) == Terrain::Barrel;
    Some(DistanceMap::new(state.size(), portal, is_way))
}

pub(super) fn begin(state: &mut State) {
    let has_a_way =
        steps_to_the_portal(state).is_some_and(|walk| walk.get(state.player.cell).is_some());
    if has_a_way && state.level.collapse.is_none() {
        // Nothing falls before it has been marked.
        let front = u16::MAX;
        state.level.collapse = Some(Collapse { front, turns: 0 });
        state.emit(Event::CollapseBegan);
    }
}

pub(super) fn tick(state: &mut State) {
    let Some(Collapse { front, turns }) = state.level.collapse else {
        return;
    };
    let Some(walk) = steps_to_the_portal(state) else {
        return;
    };
    fall(state, &walk, front.into());
    if state.is_over() {
        return;
    }
    let here = state.player.cell;
    let own = walk.get(here).unwrap_or(front.into());
    let crept = i32::from(front) - i32::from(turns.is_multiple_of(TURNS_A_STEP));
    let next = crept.min(own + LEAD).max(LAST_STAND);
    state.level.collapse = Some(Collapse {
        front: next as u16,
        turns: turns + 1,
    });

    let ahead = std::iter::successors(Some(here), |cell| walk.downhill(*cell)).nth(RISING_STEPS);
    if let Some(cell) = ahead.filter(|_| turns % RISING_TURNS == 1) {
        summons::call_natives(state, RISING_COUNT, cell);
    }
    let doomed = walk
        .iter()
        .filter(|(_, steps)| (next + 1..=front.into()).contains(steps));
    let mut cells: Vec<Cell> = doomed.map(|(cell, _)| cell).collect();
    cells.extend(rocks(state, &walk, next));
    cells.retain(|cell| state.in_sight(*cell) && !state.ground(*cell).is_exit());
    state.perception.known_map.falling.clone_from(&cells);
    state.emit(Event::Trembled { cells });
}

/// What was marked last turn comes down.
fn fall(state: &mut State, walk: &DistanceMap, front: i32) {
    let mut cells = std::mem::take(&mut state.perception.known_map.falling);
    state.emit(Event::Trembled { cells: Vec::new() });
    cells.retain(|cell| walk.get(*cell).is_some_and(|steps| steps <= front));
    if let Some(&centre) = cells.first() {
        let power = Power {
            name: "roof".into(),
            shape: Shape::Rain,
            effects: [Effect::Damage(ROCK_DAMAGE)].into(),
            ..Power::default()
        };
        let area = Area {
            centre,
            cells,
            wet: Vec::new(),
        };
        powers::burst(state, &PowerUse::at(centre, &power), &area);
        for cell in area.cells {
            if state.ground(cell) == Terrain::Floor {
                state.set_ground(cell, Terrain::Rubble);
            }
        }
    }
    if state.is_over() {
        return;
    }
    let gone = walk.iter().filter(|(_, steps)| *steps > front);
    let gone: Vec<Cell> = gone.map(|(cell, _)| cell).collect();
    for &cell in &gone {
        residues::cover(state, cell, Terrain::Chasm);
    }
    state.emit_changes();
    for id in state.ids_on(&gone) {
        ground::apply_hazards(state, id);
    }
}

/// They always leave the player somewhere to stand.
fn rocks(state: &mut State, walk: &DistanceMap, front: i32) -> Vec<Cell> {
    let here = state.player.cell;
    let is_sound = |cell: Cell| walk.get(cell).is_some_and(|steps| steps <= front);
    let near = walk
        .iter()
        .map(|(cell, _)| cell)
        .filter(|cell| here.is_within(ROCK_REACH, *cell));
    let mut cells: Vec<Cell> = near
        .filter(|it| is_sound(*it) && state.ground(*it).is_ground())
        .collect();
    cells.retain(|_| state.dice.one_in(ROCK_RARITY));
    let is_free = |cell: &Cell| {
        is_sound(*cell) && state.ground(*cell).is_walkable() && state.creature_at(*cell).is_none()
    };
    if here
        .neighbours()
        .into_iter()
        .filter(is_free)
        .all(|cell| cells.contains(&cell))
    {
        cells.retain(|cell| cell.distance(here) > 1);
    }
    cells
}
