//! Noise, which wakes every monster that it reaches and brings it to look.

use grid::Cell;

use super::moods;
use crate::earshot::spread;
use crate::field::Field;
use crate::world::State;
use crate::{Event, Mood, Sound};

/// How many steps away the player hears a monster wake.
const STIRRING_LOUDNESS: u8 = 7;

/// Makes a noise that carries `loudness` steps.
pub(super) fn make(state: &mut State, cell: Cell, loudness: u8) {
    if state.is_over() {
        return;
    }
    state
        .perception
        .emit_at(cell, Event::Noise { cell, loudness });
    let listeners: Vec<_> = (state.monsters())
        .filter(|body| {
            matches!(body.mood, Mood::Asleep | Mood::Wandering)
                && body.cell.distance(cell) <= loudness.into()
        })
        .map(|body| (body.id, body.cell, body.mood))
        .collect();
    if listeners.is_empty() {
        return;
    }

    let spread = spread(state, cell, loudness);
    let mut unseen_sleeper = None;
    for (id, at, mood) in listeners {
        if spread.get(at).is_some() {
            let way = std::iter::successors(spread.downhill(at), |at| spread.downhill(*at));
            moods::investigate(state, id, way.collect());
            if mood == Mood::Asleep && !state.in_sight(at) {
                unseen_sleeper.get_or_insert(at);
            }
        }
    }
    if let Some(at) = unseen_sleeper {
        emit_sound(state, Sound::Stirring, at, STIRRING_LOUDNESS);
    }
}

/// Makes a noise that is meant to be heard, and that the player hears too.
pub(super) fn alarm(state: &mut State, cell: Cell, loudness: u8) {
    if !state.in_sight(cell) {
        emit_sound(state, Sound::Shout, cell, loudness);
    }
    make(state, cell, loudness);
}

/// Emits a sound from out of sight, if it carries that far.
pub(super) fn emit_sound(state: &mut State, sound: Sound, source: Cell, loudness: u8) {
    let ear = state.player.cell;
    if ear.distance(source) <= loudness.into()
        && spread(state, source, loudness).get(ear).is_some()
        && let Some(toward) = ear.dir_to(source)
    {
        state.emit(Event::Heard { sound, toward });
    }
}
