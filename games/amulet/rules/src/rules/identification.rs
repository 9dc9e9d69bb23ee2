//! Potions and scrolls that the player cannot name yet.
//!
//! An unknown item has the id of its guise, in the pack, on the floor and in every event, so
//! nothing outside the world can tell what it is. Only a stall shows its ware's true name.

use std::collections::BTreeMap;

use grid::Dice;

use crate::world::State;
use crate::{Data, Event, Family, Id, Stack};

/// Pairs each potion and scroll with a guise, the same way for every class, and leaves out
/// those that are `known`.
pub(crate) fn deal_guises(data: &Data, seed: u64, known: &[Id]) -> BTreeMap<Id, Id> {
    let mut dice = Dice::stream(seed, "guises", 0);
    let mut pairs = BTreeMap::new();
    for family in [Family::Potion, Family::Scroll] {
        let kinds = data.items().iter().filter(|it| it.family() == Some(family));
        let (mut guises, items): (Vec<_>, Vec<_>) = kinds.partition(|kind| kind.is_guise());
        dice.shuffle(&mut guises);
        let dealt = guises.into_iter().zip(items);
        pairs.extend(dealt.map(|(guise, item)| (guise.id.clone(), item.id.clone())));
    }
    pairs.retain(|_, item| !known.contains(item));
    pairs
}

/// The id that the player knows an item by.
pub(crate) fn appearance(state: &State, item: &Id) -> Id {
    let pair = state.guises.iter().find(|(_, hidden)| *hidden == item);
    pair.map_or(item, |(guise, _)| guise).clone()
}

/// Gives an item its true name everywhere, if it has not got it yet, and returns that.
pub(super) fn reveal(state: &mut State, guise: &Id) -> Id {
    let Some(item) = state.guises.remove(guise) else {
        return guise.clone();
    };
    let loot = state.monsters.iter_mut().map(|monster| &mut monster.loot);
    let piles = state.level.piles.values_mut().chain(loot);
    Stack::rename(piles.flatten(), guise, &item);
    state.perception.known_map.rename(guise, &item);
    state.hero.pack.rename(guise, &item);
    state.hero.known.push(item.clone());
    state.emit(Event::Identified {
        guise: guise.clone(),
        item: item.clone(),
    });
    item
}

pub(super) fn reveal_carried(state: &mut State) {
    for (_, stack) in state.hero.pack.clone().iter() {
        reveal(state, &stack.item);
    }
}

pub(super) fn reveal_family(state: &mut State, family: Family) {
    let data = state.data.clone();
    for kind in data.items().iter().filter(|it| it.family() == Some(family)) {
        reveal(state, &kind.id);
    }
}
