//! Conditions that wear off.

use super::health;
use crate::world::State;
use crate::{ActorId, Cause, Event, Status, Trait};

const POISON_DAMAGE: i32 = 1;

/// Starts a status, or tops it up to `turns`. Doses do not add together.
pub(super) fn begin(state: &mut State, id: ActorId, status: Status, turns: u32) {
    if let Some(body) = state.creature_mut(id)
        && body.turns_of(status) < turns
    {
        body.set_status(status, turns);
        state.tell_of(id, |who| Event::StatusBegan { who, status, turns });
    }
}

pub(super) fn end(state: &mut State, id: ActorId, status: Status) {
    if let Some(body) = state.creature_mut(id)
        && body.is(status)
    {
        body.set_status(status, 0);
        state.tell_of(id, |who| Event::StatusEnded { who, status });
    }
}

pub(super) fn poison(state: &mut State, id: ActorId, turns: u32) {
    let immune = match state.monster(id) {
        Some(monster) => monster.kind.has(&Trait::Bony),
        None => state.player.is(Status::Immune),
    };
    if !immune {
        begin(state, id, Status::Poisoned, turns);
    }
}

/// Lets every status do its work and run down by a turn.
pub(super) fn tick(state: &mut State) {
    let monsters = state.monsters.iter().map(|monster| &monster.body);
    let running: Vec<_> = (monsters.chain([&state.player]))
        .flat_map(|body| body.statuses.iter().map(|left| (body.id, *left)))
        .collect();

    for (id, left) in running {
        if state.outcome.is_some() {
            return;
        }
        let (status, turns) = (left.status, left.turns - 1);
        if status == Status::Poisoned && !health::harm(state, id, POISON_DAMAGE, &Cause::Poison) {
            continue;
        }
        if turns == 0 {
            end(state, id, status);
        } else if let Some(body) = state.creature_mut(id) {
            body.set_status(status, turns);
            state.tell_of(id, |who| Event::StatusTicked { who, status, turns });
        }
    }
}
