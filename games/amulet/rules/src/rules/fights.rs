//! The beginning and the end of a fight. At its end, the player's missiles come back.

use super::{inventory, pending, reactions};
use crate::field::Field;
use crate::world::State;
use crate::{ActorId, Event, Stack, Trigger};

/// A fight goes on with a monster that is out of sight, while it is this near.
const NEAR: i32 = crate::SIGHT_RADIUS;

pub(super) fn update(state: &mut State) {
    let here = state.player.cell;
    let mut aware = state.monsters().filter(|it| !it.mood.is_unaware());
    let is_fighting = aware
        .any(|it| state.in_sight(it.cell) || state.is_fighting && it.cell.distance(here) <= NEAR);
    drop(aware);
    match (
        std::mem::replace(&mut state.is_fighting, is_fighting),
        is_fighting,
    ) {
        (false, true) => {
            reactions::trigger(state, ActorId::PLAYER, Trigger::Fight, None);
            pending::resolve(state);
        }
        (true, true) => {}
        (_, false) => recover_missiles(state),
    }
}

/// Even from a chasm. One that the pack has no room for stays where it is.
pub(super) fn recover_missiles(state: &mut State) {
    let (mut missiles, mut slots) = (std::mem::take(&mut state.level.strays), Vec::new());
    missiles.retain(|(cell, item)| {
        let Some(slot) = state.hero.pack.add(&Stack::new(item.clone(), 1)) else {
            return false;
        };
        state.level.take_one(*cell, item);
        state.perception.known_map.take_one(*cell, item);
        slots.extend((!slots.contains(&slot)).then_some(slot));
        true
    });
    if !missiles.is_empty() {
        state.emit(Event::Recovered { missiles });
    }
    for slot in slots {
        inventory::emit_slot(state, slot);
    }
}
