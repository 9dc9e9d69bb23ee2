//! Fire, which spreads over what burns, and gas, which swells, drifts and explodes.

use grid::{Cell, Dir};

use super::effects::PowerUse;
use super::pending::Pending;
use super::{barrels, ground, health, powers};
use crate::field::Field;
use crate::world::{Air, State};
use crate::{Area, Cause, Effect, Event, Fume, Harm, Hazard, Power, Span, Terrain};

/// How long fire lasts where there is nothing to burn.
const BARE_FIRE_TURNS: u8 = 4;
const FRESH_GAS_TURNS: u8 = 9;
/// Gas that has this many turns left is thick enough to swell into the cells beside it.
const THICK_TURNS: u8 = 7;
/// How much thinner it is there.
const THINNING: u8 = 2;
const DRIFT_PERCENT: i32 = 35;
const CHOKING_DAMAGE: i32 = 2;
const FLASH_DAMAGE: Span = Span::new(6, 10);

/// Puts a flame to each cell. `bare` ground burns too, for a while.
pub(super) fn ignite(state: &mut State, cells: &[Cell], bare: bool) {
    if state.is_over() {
        return;
    }
    let mut kindled = Vec::new();
    for &cell in cells {
        barrels::light(state, cell);
        light_gas(state, cell);
        let ground = state.level.at(cell);
        let can_burn = bare && ground.is_walkable() && ground != Terrain::Water;
        let Some(turns) = ground.burns_for().or(can_burn.then_some(BARE_FIRE_TURNS)) else {
            continue;
        };
        if ground.burns_for().is_some() {
            state.set_ground(cell, Terrain::Ash);
        }
        let fume = Fume::Fire;
        state.level.air.insert(cell, Air { fume, turns });
        kindled.push(cell);
    }

    if kindled.is_empty() {
        return;
    }
    let victims = state.ids_on(&kindled);
    kindled.retain(|cell| state.in_sight(*cell));
    if !kindled.is_empty() {
        state.emit(Event::Kindled { cells: kindled });
    }
    state.emit_changes();
    for id in victims {
        ground::apply_hazards(state, id);
    }
}

/// Fills some cells with thick gas.
pub(super) fn release(state: &mut State, fume: Fume, cells: &[Cell]) {
    for &cell in cells {
        if holds_gas(state, cell) && state.fume(cell) != Some(Fume::Fire) {
            let turns = FRESH_GAS_TURNS;
            state.level.air.insert(cell, Air { fume, turns });
        }
    }
}

/// A whole cloud of gas burns at once.
pub(super) fn flash(state: &mut State, cells: Vec<Cell>) {
    let Some(&centre) = cells.first() else {
        return;
    };
    let power = Power {
        name: "gas".into(),
        effects: [Effect::Fire(FLASH_DAMAGE)].into(),
        ..Power::default()
    };
    let usage = PowerUse {
        harm: Some(Harm::Explosion),
        ..PowerUse::at(centre, &power)
    };
    let wet = Vec::new();
    powers::burst(state, &usage, &Area { centre, cells, wet });
}

/// Fire and gas age by a turn, spread, and work on whoever is in them.
pub(super) fn tick(state: &mut State) {
    if state.level.air.is_empty() {
        return;
    }
    let before: Vec<_> = state
        .level
        .air
        .iter()
        .map(|(at, air)| (*at, *air))
        .collect();
    state.level.air.retain(|_, air| {
        air.turns = air.turns.saturating_sub(1);
        air.turns > 0
    });

    let mut to_ignite = Vec::new();
    for (cell, air) in before {
        let beside = Dir::CARDINAL.map(|dir| cell.step(dir));
        if air.fume == Fume::Fire {
            to_ignite.extend(beside);
        } else if beside
            .iter()
            .any(|at| state.level.at(*at) == Terrain::Brazier)
        {
            to_ignite.push(cell);
        } else {
            move_gas(state, cell, air, beside);
        }
    }
    ignite(state, &to_ignite, false);
    state.emit_changes();

    let cells: Vec<_> = state.level.air.keys().copied().collect();
    for id in state.ids_on(&cells) {
        ground::apply_hazards(state, id);
        let chokes = state.who(id).is_some_and(|who| {
            state.fume(who.body.cell) == Some(Fume::Poison) && !who.resists(Hazard::Poison)
        });
        if chokes {
            health::harm(state, id, CHOKING_DAMAGE, &Cause::of(Harm::Poison));
        }
    }
}

fn move_gas(state: &mut State, cell: Cell, air: Air, beside: [Cell; 4]) {
    let mut empty = beside.to_vec();
    empty.retain(|next| holds_gas(state, *next) && state.fume(*next).is_none());
    if air.turns >= THICK_TURNS {
        let turns = air.turns - THINNING - 1;
        let thinner = empty.into_iter().map(|next| (next, Air { turns, ..air }));
        state.level.air.extend(thinner);
    } else if state.luck.is_none()
        && state.dice.percent(DRIFT_PERCENT)
        && let Some(&next) = state.dice.pick(&empty)
        && let Some(air) = state.level.air.remove(&cell)
    {
        state.level.air.insert(next, air);
    }
}

fn holds_gas(state: &State, cell: Cell) -> bool {
    !state.level.at(cell).is_solid()
}

/// Takes any cloud that touches a cell out of the air, to explode.
fn light_gas(state: &mut State, start: Cell) {
    let air = &mut state.level.air;
    let mut take = |cell: &Cell| {
        air.get(cell).is_some_and(|air| air.fume != Fume::Fire) && air.remove(cell).is_some()
    };
    if !take(&start) {
        return;
    }
    let (mut cloud, mut done) = (vec![start], 0);
    while let Some(cell) = cloud.get(done) {
        cloud.extend(cell.neighbours().into_iter().filter(&mut take));
        done += 1;
    }
    state.pending.push_back(Pending::Flash(cloud));
}
