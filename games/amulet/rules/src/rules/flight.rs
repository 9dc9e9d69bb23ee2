//! A monster that runs: for its friends if it has any near, and otherwise not for long.

use grid::{Cell, path_to_nearest};

use super::{moods, pathfinding};
use crate::field::Field;
use crate::world::State;
use crate::{ActorId, Combatant, Creature, Event, Mood};

/// It calls its friends from this near.
const CALL: i32 = 2;
/// They pass the call on this far.
const BAND: i32 = 4;
/// The most turns that it runs for friends, and with none to run to.
const LONGEST_ERRAND: u8 = 10;
const LONGEST_RUN: u8 = 2;

fn friends(state: &State) -> impl Iterator<Item = &Creature> {
    state
        .monsters()
        .filter(|it| matches!(it.mood, Mood::Asleep | Mood::Wandering))
}

/// The way to within call of a friend, which keeps out of the player's reach.
fn way_to_friends(state: &State, who: &Combatant) -> Option<Vec<Cell>> {
    let is_safe =
        |cell: Cell| !cell.is_adjacent(state.player.cell) && pathfinding::is_free(state, who, cell);
    let is_there = |cell: Cell| friends(state).any(|it| can_call(state, cell, it.cell, CALL));
    let way = path_to_nearest(state.size(), who.body.cell, is_safe, is_there)?;
    (way.len() <= LONGEST_ERRAND.into()).then_some(way)
}

fn can_call(state: &State, from: Cell, to: Cell, steps: i32) -> bool {
    from.distance(to) <= steps
        && grid::line(from, to).all(|cell| !state.ground(cell).blocks_shots())
}

/// Its next step; none if it is cornered.
pub(super) fn step(state: &State, who: &Combatant) -> Option<Cell> {
    match way_to_friends(state, who) {
        Some(way) => way.first().copied(),
        None => pathfinding::step_away(state, who),
    }
}

/// Counts a turn of running. It brings any friends that it has reached, or else may turn at bay.
pub(super) fn go_on(state: &mut State, id: ActorId, has_moved: bool) {
    let Some(who) = state.who(id) else {
        return;
    };
    let (cell, way) = (who.body.cell, way_to_friends(state, &who));
    let Some(runner) = state.monster_mut(id) else {
        return;
    };
    runner.flight = runner.flight.saturating_add(1);
    let has_arrived = way.as_ref().is_some_and(Vec::is_empty);
    let longest = if way.is_some() {
        LONGEST_ERRAND
    } else {
        LONGEST_RUN
    };
    if has_moved && !has_arrived && runner.flight < longest {
        return runner.refresh_trail();
    }
    runner.is_at_bay = true;
    if has_arrived {
        state.emit_for(id, |who| Event::Shouted { who });
        let called = friends(state).filter(|it| can_call(state, cell, it.cell, BAND));
        for friend in called.map(|it| it.id).collect::<Vec<_>>() {
            moods::alert(state, friend);
        }
    }
    moods::alert(state, id);
}
