//! Picking up, buying, dropping, wielding and wearing.

use grid::Cell;

use super::{collapse, gifts, identification};
use crate::world::State;
use crate::{Event, GearSlot, ItemKind, Refusal, Role, Slot, Stack, Terrain};

pub(super) fn get(state: &mut State) -> Result<(), Refusal> {
    let pile = state.level.pile(state.player.cell);
    if state.level.at(state.player.cell) == Terrain::Stall {
        return buy(state);
    }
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

/// Pays for the ware underfoot, which also teaches the player what it is.
pub(super) fn buy(state: &mut State) -> Result<(), Refusal> {
    let cell = state.player.cell;
    let is_stall = state.level.at(cell) == Terrain::Stall;
    let ware = state.level.pile(cell).first().filter(|_| is_stall);
    let stack = ware.ok_or(Refusal::NotForSale)?.clone();
    let price = state.hero.price(&state.data, &stack);
    let carried_as = identification::appearance(state, &stack.item);
    if price > state.hero.gold {
        return Err(Refusal::TooDear { price });
    }
    if !state.hero.has_room_for(&state.data, &carried_as) {
        return Err(Refusal::PackFull);
    }

    state.hero.gold -= price;
    state.hero.spent = state.hero.spent.saturating_add(price);
    state.emit(Event::Bought { stack, price });
    emit_treasure(state);
    identification::reveal(state, &carried_as);
    state.set_ground(cell, Terrain::Floor);
    state.emit_changes();
    pick_up_all(state);
    Ok(())
}

/// Takes everything underfoot that there is room for, the oldest first.
pub(super) fn pick_up_all(state: &mut State) {
    let cell = state.player.cell;
    if state.level.at(cell) == Terrain::Stall {
        return;
    }
    for stack in state.level.pile(cell).to_vec() {
        if !state.hero.has_room_for(&state.data, &stack.item) {
            state.perception.emit(Event::LeftBehind { stack, cell });
            continue;
        }

        let (item, role) = (stack.item.clone(), state.data.role(&stack.item).cloned());
        let mut slot = None;
        match role {
            Some(Role::Gold) => state.hero.gold = state.hero.gold.saturating_add(stack.count),
            Some(Role::Amulet) => state.hero.has_amulet = true,
            Some(Role::Relic) => {}
            _ => slot = state.hero.pack.add(&stack),
        }
        state.level.take(cell, &item);
        state
            .level
            .strays
            .retain(|stray| *stray != (cell, item.clone()));
        state.perception.emit(Event::PickedUp { stack, cell, slot });
        state.perception.emit_pile(&state.level, cell);
        match (slot, role) {
            (Some(slot), _) => emit_slot(state, slot),
            (None, Some(Role::Relic)) => gifts::gain(state, &item),
            (None, Some(Role::Amulet)) => {
                emit_treasure(state);
                update_stats(state);
                // A hero whom it gives no power could not outrun that.
                if state
                    .data
                    .item(&item)
                    .is_some_and(|it| !it.traits.is_empty())
                {
                    collapse::begin(state);
                }
            }
            (None, _) => emit_treasure(state),
        }
    }
}

pub(super) fn drop(state: &mut State, slot: Slot) -> Result<(), Refusal> {
    let stack = state.hero.pack.get(slot).ok_or(Refusal::EmptySlot)?.clone();
    let cell = state.player.cell;
    if matches!(state.level.at(cell), Terrain::Stall | Terrain::Chasm) {
        return Err(Refusal::NoPlace);
    }
    state.hero.pack.set(slot, None);
    state.level.put(cell, stack.clone());
    state
        .perception
        .known_map
        .dropped
        .insert((cell, stack.item.clone()));

    state.perception.emit(Event::Dropped { stack, cell });
    emit_slot(state, slot);
    state.perception.emit_pile(&state.level, cell);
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
    state.perception.emit(Event::Equipped {
        item: kind.id.clone(),
        replaced,
        gear,
    });
    emit_slot(state, slot);
    if let Some(other) = stowed.filter(|other| *other != slot) {
        emit_slot(state, other);
    }
    update_stats(state);
    Ok(())
}

pub(super) fn take_off(state: &mut State, place: GearSlot) -> Result<(), Refusal> {
    let item = state
        .hero
        .gear
        .get(place)
        .ok_or(Refusal::EmptySlot)?
        .clone();
    let slot = (state.hero.pack.add(&Stack::new(item.clone(), 1))).ok_or(Refusal::PackFull)?;
    *state.hero.gear.place(place) = None;
    let gear = state.hero.gear.clone();
    state.emit(Event::Unequipped { item, gear });
    emit_slot(state, slot);
    update_stats(state);
    Ok(())
}

/// Uses up one item from the pack.
pub(super) fn spend(state: &mut State, item: &str) {
    if let Some(slot) = state.hero.pack.find(item) {
        state.hero.pack.remove_one(slot);
        emit_slot(state, slot);
    }
}

/// A thief takes half the player's gold, or else one item.
pub(super) fn take_for_thief(state: &mut State) -> Option<Stack> {
    let coin = state.data.items().iter().find(|it| it.role == Role::Gold);
    if let Some(coin) = coin.filter(|_| state.hero.gold > 0) {
        let stack = Stack::new(coin.id.clone(), state.hero.gold.div_ceil(2));
        state.hero.gold -= stack.count;
        emit_treasure(state);
        return Some(stack);
    }
    let items: Vec<_> = state.hero.pack.iter().map(|(_, stack)| stack).collect();
    let item = state.dice.pick(&items)?.item.clone();
    spend(state, &item);
    Some(Stack::new(item, 1))
}

/// Leaves something on the nearest cell that it can be fetched from, and returns which that is.
pub(super) fn leave_near(state: &mut State, cell: Cell, stack: Stack) -> Option<Cell> {
    let level = &state.level;
    let search = |is_open: fn(Terrain) -> bool| {
        let is_open = |cell| is_open(level.at(cell));
        grid::path_to_nearest(level.size(), cell, is_open, |cell| level.is_safe(cell))
    };
    // On foot first, or the Amulet could end up behind a row of statues.
    let way = search(Terrain::is_walkable).or_else(|| search(|ground| !ground.blocks_shots()))?;
    let cell = way.last().copied().unwrap_or(cell);
    state.level.put(cell, stack);
    state.perception.emit_pile(&state.level, cell);
    Some(cell)
}

pub(super) fn update_stats(state: &mut State) {
    let hero = &mut state.hero;
    hero.stats = hero.stats_with(&state.data, &state.class, &hero.gear);
    let stats = hero.stats.clone();
    state.emit(Event::StatsChanged { stats });
}

fn emit_treasure(state: &mut State) {
    let (gold, has_amulet) = (state.hero.gold, state.hero.has_amulet);
    state.emit(Event::TreasureChanged { gold, has_amulet });
}

pub(super) fn emit_slot(state: &mut State, slot: Slot) {
    let stack = state.hero.pack.get(slot).cloned();
    state.perception.emit(Event::SlotChanged { slot, stack });
}
