//! How a monster carries out its [`Plan`].

use grid::{Cell, line};

use super::{flight, melee, moods, movement, pathfinding, statuses, telegraphs};
use crate::field::Field;
use crate::plan::swing_at_player;
use crate::world::State;
use crate::{ActorId, Combatant, Mood, Pattern, Plan, Status, Trait};

const BACK_AWAY_PERCENT: i32 = 35;
/// How far from its home a wanderer goes. It is not far, so that it stays by what it was staged with.
const ROAM: i32 = 2;
/// The chance each turn that a wanderer who has stopped sets off again.
const RESTLESS_PERCENT: i32 = 30;

/// The first half of a monster's turn: it moves, or else returns true to attack in the second half.
pub(super) fn move_or_prepare(state: &mut State, id: ActorId) -> bool {
    let is_startled = moods::update_awareness(state, id);
    let Some(plan) = plan(state, id) else {
        return false;
    };
    match plan {
        Plan::Release { .. } => return true,
        Plan::Sleep | Plan::Pause => return false,
        _ if is_startled => return false,
        Plan::Wander => wander(state, id),
        Plan::Flee => {
            let has_moved = run(state, id, plan, flight::step);
            flight::go_on(state, id, has_moved);
            if !has_moved {
                return true;
            }
        }
        _ if step_aside(state, id) => {}
        Plan::Approach => {
            if !run(state, id, plan, pathfinding::step_closer) {
                moods::jostle(state, id);
            }
        }
        Plan::Strike | Plan::Use { .. } => return true,
        Plan::Hold => return false,
    }
    pause_if(state, id, |who| who.has(&Trait::Slow));
    false
}

/// The second half: it attacks, if the others' moves have left it a way to.
pub(super) fn attack(state: &mut State, id: ActorId) {
    match plan(state, id) {
        Some(Plan::Release { .. }) => telegraphs::release(state, id),
        Some(Plan::Use { power, target }) => telegraphs::wind_up(state, id, power, target),
        Some(Plan::Strike) => {
            let body = state.creature(id).filter(|body| !body.is(Status::Dazed));
            let Some(swing) = body.and_then(|body| swing_at_player(state, body)) else {
                return;
            };
            melee::swing(state, id, &swing);
            pause_if(state, id, |who| who.pattern == Pattern::Smash);
        }
        Some(
            Plan::Sleep | Plan::Wander | Plan::Pause | Plan::Flee | Plan::Approach | Plan::Hold,
        )
        | None => {
            return;
        }
    }
    if state.marks.iter().all(|mark| mark.by.id != id) {
        pause_if(state, id, |who| who.has(&Trait::Slow));
    }
}

fn plan(state: &State, id: ActorId) -> Option<Plan> {
    let monster = state.monster(id).filter(|_| !state.is_over())?;
    let kind = state.kind_of(monster);
    Some(Plan::new(state, kind, &monster.body, &state.marks))
}

/// The pause outlasts the end of this turn, and so takes up the next.
fn pause_if(state: &mut State, id: ActorId, must: impl Fn(&Combatant) -> bool) {
    if state.who(id).is_some_and(|who| must(&who)) {
        statuses::begin(state, id, Status::Pausing, 2);
    }
}

/// Takes a step, and a second if it is fast and its plan holds. Returns whether it moved.
fn run(
    state: &mut State,
    id: ActorId,
    purpose: Plan,
    choose: fn(&State, &Combatant) -> Option<Cell>,
) -> bool {
    let step = |state: &mut State| {
        let to = state.who(id).and_then(|who| choose(state, &who));
        to.map(|to| movement::walk(state, id, to)).is_some()
    };
    let has_moved = step(state);
    let is_fast = state.who(id).is_some_and(|who| who.has(&Trait::Fast));
    if has_moved && is_fast && plan(state, id) == Some(purpose) {
        step(state);
    }
    has_moved
}

/// An erratic or skittish hunter may step aside instead. Returns whether it did.
fn step_aside(state: &mut State, id: ActorId) -> bool {
    let mut dice = state.dice.clone();
    let player = state.player.cell;
    let free = |who: &Combatant| {
        who.body.mood == Mood::Hunting && !who.body.is(Status::Stuck) && !who.has(&Trait::Rooted)
    };
    let step = state.who(id).filter(free).and_then(|who| {
        let is_crowded = who.body.cell.is_adjacent(player);
        who.traits.iter().find_map(|feature| match feature {
            Trait::Erratic(percent) if dice.percent((*percent).into()) => {
                let free: Vec<_> = pathfinding::free_neighbours(state, &who).collect();
                dice.pick(&free).copied()
            }
            Trait::Skittish if is_crowded && dice.percent(BACK_AWAY_PERCENT) => {
                pathfinding::step_away(state, &who).filter(|to| !to.is_adjacent(player))
            }
            _ => None,
        })
    });

    state.dice = dice;
    step.map(|to| movement::walk(state, id, to)).is_some()
}

/// It follows its route until anything is in the way, and now and then takes a new one.
fn wander(state: &mut State, id: ActorId) {
    let Some(monster) = state.monster(id) else {
        return;
    };
    let (cell, home) = (monster.body.cell, monster.home);
    let Some(&next) = monster.route.last() else {
        // A boss keeps its place until it has cause to leave.
        let roams = !state.kind_of(monster).has(&Trait::Boss);
        if roams && state.dice.percent(RESTLESS_PERCENT) {
            let dice = &mut state.dice;
            let goal = home + Cell::new(dice.range(-ROAM, ROAM), dice.range(-ROAM, ROAM));
            let is_in_its_room =
                |cell: &Cell| state.level.at(*cell).is_ground() && !state.is_narrow(*cell);
            let mut route: Vec<_> = line(cell, goal).take_while(is_in_its_room).collect();
            route.reverse();
            if let Some(monster) = state.monster_mut(id) {
                monster.route = route;
            }
        }
        return;
    };

    let is_open = cell.is_adjacent(next)
        && (state.who(id)).is_some_and(|who| pathfinding::is_free(state, &who, next));
    if is_open {
        movement::walk(state, id, next);
    }
    if let Some(monster) = state.monster_mut(id) {
        if !is_open {
            monster.route.clear();
        } else if monster.body.cell == next {
            monster.route.pop();
        }
    }
}
