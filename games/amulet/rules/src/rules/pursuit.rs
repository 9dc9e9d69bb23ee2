//! The hunters who come down after a player who lingers, on the harder steps.

use super::summons;
use crate::field::Field;
use crate::world::{Pursuit, State};
use crate::{Event, Sound};

/// The turns from arriving to the first of them, and from each to the next.
const GRACE: u32 = 120;
const INTERVAL: u32 = 60;
const HUNTERS: usize = 2;
/// They know where the player is for this long.
const TRAIL_TURNS: u32 = 40;

pub(super) fn begin(state: &mut State) {
    let (from, due) = (state.player.cell, state.turn + GRACE);
    state.level.pursuit = Some(Pursuit { from, due });
}

pub(super) fn tick(state: &mut State) {
    let Some(Pursuit { from, .. }) = state.level.pursuit.filter(|it| it.due <= state.turn) else {
        return;
    };
    let due = state.turn + INTERVAL;
    state.level.pursuit = Some(Pursuit { from, due });
    // They would only gather outside a shut gate.
    if state.monsters.iter().any(|it| it.is_guard) || state.level.collapse.is_some() {
        return;
    }
    let last = state.last_id;
    summons::call_natives(state, HUNTERS, from);
    for hunter in state.monsters.iter_mut().filter(|it| it.body.id > last) {
        hunter.trail = TRAIL_TURNS;
    }
    if let Some(toward) = state
        .player
        .cell
        .dir_to(from)
        .filter(|_| state.last_id > last && !state.in_sight(from))
    {
        state.emit(Event::Heard {
            sound: Sound::Pursuit,
            toward,
        });
    }
}
