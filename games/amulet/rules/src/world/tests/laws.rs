//! What is true of the world between any two turns.

use std::collections::BTreeSet;

use grid::DistanceMap;

use crate::field::Field;
use crate::world::State;
use crate::{FLOORS, Fume, Stack, Terrain, Trait, is_lair};

pub fn everyone_has_a_place(state: &State) {
    let mut taken = BTreeSet::new();
    for body in state.monsters().chain([&state.player]) {
        let ground = state.level.at(body.cell);
        assert!(taken.insert(body.cell), "{body:?} shares a cell");
        assert!(!ground.is_solid(), "{body:?} is in {ground:?}");
        assert!(body.health <= body.max_health, "{body:?}");
        if !state.is_over() {
            let is_held_up = ground != Terrain::Chasm || state.combatant(body).is_airborne();
            assert!(is_held_up, "{body:?} is over a chasm");
            assert!(body.health > 0, "{body:?} has not died");
        }
    }

    for (cell, air) in &state.level.air {
        let ground = state.level.at(*cell);
        let is_quenched = air.fume == Fume::Fire && ground == Terrain::Water;
        assert!(!ground.is_solid() && !is_quenched, "{air:?} on {ground:?}");
    }
    for cell in state.level.piles.keys().chain(state.level.traps.keys()) {
        assert!(state.level.at(*cell).is_walkable(), "{cell:?}");
    }
    for mark in &state.marks {
        let maker = state.monster(mark.by.id).map(|it| it.body.actor());
        assert_eq!(maker.as_ref(), Some(&mark.by));
    }
    assert!(state.pending.is_empty());
}

pub fn the_amulet_is_kept(before: &State, after: &State) {
    if before.level.number == FLOORS {
        assert_eq!(amulets(before), amulets(after));
    }
}

fn amulets(state: &State) -> usize {
    let loot = state.monsters.iter().map(|monster| &monster.loot);
    let stacks = state.level.piles.values().chain(loot).flatten();
    stacks.filter(|stack| is_amulet(stack)).count() + usize::from(state.hero.has_amulet)
}

fn is_amulet(stack: &Stack) -> bool {
    stack.item == "amulet"
}

/// The player can still get to a chasm, or else to the exit and to all that it takes to open it.
pub fn the_way_on_is_open(state: &State) {
    let level = &state.level;
    let gives_way = |cell| {
        level.at(cell).is_a_way()
            || level.at(cell) == Terrain::Chasm && !is_lair(level.number)
            || cell == state.player.cell
    };
    let walk = DistanceMap::new(level.size(), state.player.cell, gives_way);
    let reaches = |wanted: Terrain| walk.iter().any(|(cell, _)| level.at(cell) == wanted);
    let bosses = || (state.monsters.iter()).filter(|it| state.kind_of(it).has(&Trait::Boss));
    let can_unseal = bosses().count() > 0
        && bosses().all(|it| walk.get(it.body.cell).is_some() || it.body.cell != it.home);
    let can_fetch = (level.piles.iter())
        .any(|(cell, pile)| pile.iter().any(is_amulet) && walk.get(*cell).is_some());

    let is_open = if level.number == FLOORS {
        reaches(Terrain::Portal) && (state.hero.has_amulet || can_fetch || can_unseal)
    } else {
        reaches(Terrain::Stairs)
            || reaches(Terrain::Chasm)
            || (reaches(Terrain::SealedStairs) && can_unseal)
    };
    assert!(is_open, "there is no way on from floor {}", level.number);
}
