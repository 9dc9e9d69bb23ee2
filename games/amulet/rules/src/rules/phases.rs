//! A boss's second phase.

use super::pending::Pending;
use super::telegraphs;
use crate::trajectory::Trajectory;
use crate::world::State;
use crate::{ActorId, Event};

/// Queues a monster's second phase, if it is hurt enough for that.
pub(super) fn consider(state: &mut State, id: ActorId) {
    let is_due = state.monster(id).is_some_and(|monster| {
        let (body, phase) = (&monster.body, state.kind_of(monster).phase.as_ref());
        phase.is_some_and(|it| body.health * 100 <= body.max_health * i32::from(it.below))
    });
    if is_due {
        state.pending.push_back(Pending::Phase(id));
    }
}

/// Begins it, unless it has begun.
pub(super) fn begin(state: &mut State, id: ActorId) {
    let (data, target) = (state.data.clone(), state.player.cell);
    let Some(monster) = state.monster_mut(id) else {
        return;
    };
    let kind = &data.monsters()[monster.kind];
    let Some(phase) = kind
        .phase
        .as_ref()
        .filter(|_| !kind.is_late(monster.body.next_power))
    else {
        return;
    };
    let (by, power) = (monster.body.actor(), kind.powers.len() as u8);
    monster.body.next_power = power;
    state.emit_for(id, |who| Event::Enraged { who });
    state.emit_for(id, |who| Event::Readied { who, power });
    if let Some(onset) = &phase.onset {
        let area = Trajectory::new(state, onset, by.cell, target).area;
        telegraphs::use_power(state, by, onset, &area);
    }
}
