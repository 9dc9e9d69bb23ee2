//! Noise, which goes round corners and under doors, and brings monsters to look.

use grid::{Cell, DistanceMap};

use super::moods;
use crate::trajectory::Field;
use crate::world::State;
use crate::{Event, Mood, Sound, Terrain};

/// How many steps away a fight is heard, when the player has no stealth.
const FIGHT_LOUDNESS: i32 = 7;
/// A noise's chance to wake a sleeper, for each step that it could still travel.
const WAKE_PERCENT_PER_STEP: i32 = 12;
/// How many steps away the player hears a monster wake.
const STIRRING_LOUDNESS: i32 = 7;

pub(super) fn of_fighting(state: &State) -> i32 {
    FIGHT_LOUDNESS - FIGHT_LOUDNESS * state.hero.stats.stealth / 100
}

/// Makes a noise that carries `loudness` steps.
pub(super) fn make(state: &mut State, source: Cell, loudness: i32) {
    let mut listeners: Vec<_> = (state.monsters.iter())
        .map(|monster| &monster.body)
        .filter(|body| body.mood.is_unaware() && body.cell.distance(source) <= loudness)
        .map(|body| (body.id, body.cell, body.mood))
        .collect();
    if listeners.is_empty() {
        return;
    }

    let spread = spread(state, source, loudness);
    listeners.retain(|(_, cell, mood)| {
        spread.get(*cell).is_some_and(|steps| {
            let chance = (loudness - steps + 1) * WAKE_PERCENT_PER_STEP;
            *mood != Mood::Asleep || state.dice.percent(chance)
        })
    });

    for (id, ..) in &listeners {
        moods::investigate(state, *id, source);
    }
    let unseen_sleeper = listeners
        .iter()
        .find(|(_, cell, mood)| *mood == Mood::Asleep && !state.in_sight(*cell));
    if let Some((_, cell, _)) = unseen_sleeper {
        overhear(state, Sound::Stirring, *cell, STIRRING_LOUDNESS);
    }
}

/// Tells the player of a sound from out of sight, if it carries that far.
pub(super) fn overhear(state: &mut State, sound: Sound, source: Cell, loudness: i32) {
    let ear = state.player.cell;
    if ear.distance(source) <= loudness
        && spread(state, source, loudness).get(ear).is_some()
        && let Some(toward) = ear.dir_to(source)
    {
        state.witness.tell(Event::Heard { sound, toward });
    }
}

fn spread(state: &State, source: Cell, loudness: i32) -> DistanceMap {
    let carries = |cell| state.level.at(cell) != Terrain::Wall;
    DistanceMap::within(state.level.size(), source, loudness, carries)
}
