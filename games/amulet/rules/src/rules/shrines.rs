//! One of three boons on each floor.

use grid::Dice;

use super::{identification, inventory};
use crate::world::State;
use crate::{Event, Family, Refusal, Terrain, Trait};

const CHOICES: usize = 3;

/// The offer depends only on the seed, the floor and the boons already taken.
pub(super) fn offer(state: &mut State) {
    let mut boons: Vec<_> = state.data.boons().iter().map(|it| it.id.clone()).collect();
    Dice::stream(state.seed, "boons", state.level.number).shuffle(&mut boons);
    boons.retain(|boon| !state.hero.boons.contains(boon));
    boons.truncate(CHOICES);
    if boons.is_empty() {
        return spend(state);
    }
    state.hero.offer.clone_from(&boons);
    state.emit(Event::Offered { boons });
}

pub(super) fn choose(state: &mut State, choice: u8) -> Result<(), Refusal> {
    let cell = state.player.cell;
    let offered = state.hero.offer.get(usize::from(choice));
    let boon = (offered.filter(|_| state.level.at(cell) == Terrain::Shrine))
        .ok_or(Refusal::NoBoon)?
        .clone();

    state.hero.offer.clear();
    state.hero.boons.push(boon.clone());
    state.emit(Event::Chose { boon, cell });
    spend(state);
    inventory::update_stats(state);
    if state.hero.stats.traits.contains(&Trait::Alchemist) {
        identification::reveal_family(state, Family::Potion);
    }
    Ok(())
}

fn spend(state: &mut State) {
    state.set_ground(state.player.cell, Terrain::SpentShrine);
    state.emit_changes();
}
