//! Picking up, dropping, wielding and wearing.

use crate::world::State;
use crate::{Event, ItemKind, Refusal, Role, Slot, Stack, Stats};

pub(super) fn get(state: &mut State) -> Result<(), Refusal> {
    let pile = state.level.pile(state.player.cell);
    if pile.is_empty() {
        return Err(Refusal::NothingHere);
    }
    if !pile
        .iter()
        .any(|stack| state.hero.has_room_for(&state.data, &stack.item))
    {
        return Err(Refusal::PackFull);
    }
    pick_up_all(state);
    Ok(())
}

/// Takes everything underfoot that there is room for, the oldest first.
pub(super) fn pick_up_all(state: &mut State) {
    let cell = state.player.cell;
    for stack in state.level.pile(cell).to_vec() {
        if !state.hero.has_room_for(&state.data, &stack.item) {
            state.witness.tell(Event::LeftBehind { stack, cell });
            continue;
        }

        let mut slot = None;
        match state.data.role(&stack.item) {
            Some(Role::Gold) => state.hero.gold = state.hero.gold.saturating_add(stack.count),
            Some(Role::Amulet) => state.hero.has_amulet = true,
            _ => slot = state.hero.pack.add(&stack),
        }
        state.level.take(cell, &stack.item);

        state.witness.tell(Event::PickedUp { stack, cell, slot });
        state.witness.notice_pile(&state.level, cell);
        match slot {
            Some(slot) => tell_slot(state, slot),
            None => state.witness.tell(Event::TreasureChanged {
                gold: state.hero.gold,
                has_amulet: state.hero.has_amulet,
            }),
        }
    }
}

pub(super) fn drop(state: &mut State, slot: Slot) -> Result<(), Refusal> {
    let stack = state.hero.pack.get(slot).ok_or(Refusal::EmptySlot)?.clone();
    let cell = state.player.cell;
    state.hero.pack.set(slot, None);
    state.level.put(cell, stack.clone());
    state
        .witness
        .chart
        .dropped
        .insert((cell, stack.item.clone()));

    state.witness.tell(Event::Dropped { stack, cell });
    tell_slot(state, slot);
    state.witness.notice_pile(&state.level, cell);
    Ok(())
}

/// Wields or wears an item from a slot, and puts the old one in the pack.
pub(super) fn equip(state: &mut State, slot: Slot, kind: &ItemKind) -> Result<(), Refusal> {
    let (mut gear, mut pack) = (state.hero.gear.clone(), state.hero.pack.clone());
    let place = gear.place_for(&kind.role).ok_or(Refusal::NotUsable)?;
    let replaced = place.replace(kind.id.clone());
    if replaced.as_ref() == Some(&kind.id) {
        return Err(Refusal::AlreadyEquipped);
    }
    pack.remove_one(slot);
    let stowed = match &replaced {
        Some(old) => Some(
            pack.add(&Stack::new(old.clone(), 1))
                .ok_or(Refusal::PackFull)?,
        ),
        None => None,
    };

    (state.hero.gear, state.hero.pack) = (gear.clone(), pack);
    state.witness.tell(Event::Equipped {
        item: kind.id.clone(),
        replaced,
        gear,
    });
    tell_slot(state, slot);
    if let Some(other) = stowed.filter(|other| *other != slot) {
        tell_slot(state, other);
    }
    update_stats(state, state.hero.stats.strength);
    Ok(())
}

/// Uses up one item from the pack.
pub(super) fn spend(state: &mut State, item: &str) {
    if let Some(slot) = state.hero.pack.find(item) {
        state.hero.pack.remove_one(slot);
        tell_slot(state, slot);
    }
}

pub(super) fn update_stats(state: &mut State, strength: i32) {
    let stats = Stats::new(&state.data, &state.class, &state.hero.gear, strength);
    state.hero.stats = stats;
    state.witness.tell(Event::StatsChanged { stats });
}

fn tell_slot(state: &mut State, slot: Slot) {
    let stack = state.hero.pack.get(slot).cloned();
    state.witness.tell(Event::SlotChanged { slot, stack });
}
