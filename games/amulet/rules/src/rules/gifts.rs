//! Boons from shrines, relics and lessons from a boss's chest, and what two boons fuse into.

use grid::{Cell, Dice, path_to_nearest};

use super::{health, identification, inventory};
use crate::difficulty::Hardship;
use crate::field::Field;
use crate::world::State;
use crate::{Event, Family, Id, Refusal, Role, Terrain, Trait};

const CHOICES: usize = 3;

/// The relics that are neither held nor lying on this floor.
pub(super) fn spare_relics(state: &State) -> Vec<Id> {
    let is_here = |id: &Id| {
        state
            .level
            .piles
            .values()
            .flatten()
            .any(|it| it.item == *id)
    };
    let relics = state
        .data
        .items()
        .iter()
        .filter(|it| it.role == Role::Relic && it.prize > 0);
    let relics = relics.map(|kind| kind.id.clone());
    relics
        .filter(|id| !state.hero.boons.contains(id) && !is_here(id))
        .collect()
}

/// An offer depends only on the seed, the place and the gifts already had.
fn on_offer(state: &State, terrain: Terrain, cell: Cell) -> Vec<Id> {
    let boons = state.data.boons().iter();
    let mut gifts: Vec<Id> = match terrain {
        Terrain::Chest => spare_relics(state),
        Terrain::OpenChest => {
            let lessons = boons.filter(|it| it.class.as_ref() == Some(&state.class.id));
            lessons.map(|it| it.id.clone()).collect()
        }
        _ => boons
            .filter(|it| it.is_offered())
            .map(|it| it.id.clone())
            .collect(),
    };
    let place = (state.floor() << 16) + ((cell.y as u32) << 8) + cell.x as u32;
    Dice::stream(state.seed, "boons", place).shuffle(&mut gifts);
    gifts.retain(|gift| !state.hero.boons.contains(gift));
    let is_jealous = terrain == Terrain::Shrine && state.has(Hardship::JealousShrines);
    gifts.truncate(CHOICES - usize::from(is_jealous));
    gifts
}

/// Makes the offer of whatever is underfoot.
pub(super) fn offer(state: &mut State) {
    let cell = state.player.cell;
    while state.level.at(cell).makes_an_offer() && !state.is_over() {
        let boons = on_offer(state, state.level.at(cell), cell);
        if !boons.is_empty() {
            state.hero.offer.clone_from(&boons);
            state.perception.known_map.visited.insert(cell);
            return state.emit(Event::Offered { boons });
        }
        spend(state);
    }
}

pub(super) fn choose(state: &mut State, choice: u8) -> Result<(), Refusal> {
    let (cell, ground) = (state.player.cell, state.level.at(state.player.cell));
    let offered = state.hero.offer.get(usize::from(choice));
    let boon = (offered.filter(|_| ground.makes_an_offer()))
        .ok_or(Refusal::NoBoon)?
        .clone();
    state.hero.offer.clear();
    state.hero.boons.push(boon.clone());
    state.emit(Event::Chose { boon, cell });
    spend(state);
    if ground == Terrain::Shrine && state.has(Hardship::BloodPrice) {
        health::pay_in_blood(state);
    }
    take_effect(state);
    offer(state);
    Ok(())
}

/// The player has a gift that was not chosen.
pub(crate) fn gain(state: &mut State, gift: &Id) {
    if !state.hero.boons.contains(gift) {
        state.hero.boons.push(gift.clone());
        state.emit(Event::Gained { gift: gift.clone() });
        take_effect(state);
    }
}

fn take_effect(state: &mut State) {
    for fusion in state
        .data
        .clone()
        .boons()
        .iter()
        .filter(|it| !it.fuses.is_empty())
    {
        if fusion
            .fuses
            .iter()
            .all(|part| state.hero.boons.contains(part))
        {
            gain(state, &fusion.id);
        }
    }
    inventory::update_stats(state);
    if state.hero.stats.traits.contains(&Trait::Alchemist) {
        identification::reveal_family(state, Family::Potion);
    }
}

fn spend(state: &mut State) {
    let left = match state.level.at(state.player.cell) {
        Terrain::Chest => Terrain::OpenChest,
        Terrain::OpenChest => Terrain::EmptyChest,
        _ => Terrain::SpentShrine,
    };
    state.set_ground(state.player.cell, left);
    state.emit_changes();
}

/// Puts a boss's chest as near as it can to a cell, unless it would have nothing in it.
pub(super) fn drop_a_chest(state: &mut State, near: Cell) {
    let level = &state.level;
    let is_free = |cell| {
        level.at(cell).is_ground()
            && level.is_safe(cell)
            && level.pile(cell).is_empty()
            && state.creature_at(cell).is_none()
    };
    let way = path_to_nearest(
        level.size(),
        near,
        |cell| !level.at(cell).is_solid(),
        is_free,
    );
    let stages = [Terrain::Chest, Terrain::OpenChest];
    if let Some(cell) = way.map(|way| way.last().copied().unwrap_or(near))
        && stages
            .iter()
            .any(|it| !on_offer(state, *it, cell).is_empty())
    {
        state.level.air.remove(&cell);
        state.set_ground(cell, Terrain::Chest);
        state.emit_changes();
    }
}
