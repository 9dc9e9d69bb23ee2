//! A run's full state, which is private to the rules.

mod level;
mod monster;
mod perception;
mod state;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use level::{Air, Level};
pub(crate) use monster::Monster;
pub(crate) use perception::Perception;
pub use perception::SIGHT_RADIUS;
pub(crate) use state::State;

use crate::dungeon::{self, Floor};
use crate::rules::{floors, turn};
use crate::stored::StoredWorld;
use crate::{Action, Arrival, Biome, Class, Data, Event, FLOORS, Refusal, Seen};

/// A run of Amulet. The only way to learn about it is from the events that it returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredWorld", into = "StoredWorld")]
pub struct World {
    pub(crate) state: State,
}

impl World {
    /// Starts a run, and returns the events that show its first floor.
    pub fn new(data: &Data, seed: u64, class: &Class) -> (Self, Vec<Event>) {
        Self::on_floor(data, seed, class, 1)
    }

    /// Starts a run on a given floor, or the nearest that there is, with a new adventurer.
    pub fn on_floor(data: &Data, seed: u64, class: &Class, number: u32) -> (Self, Vec<Event>) {
        Self::begin(
            State::new(data, seed, class),
            dungeon::generate(data, seed, number.clamp(1, FLOORS)),
        )
    }

    /// Plays one turn: the player's action, then the monsters'.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        turn::play(&mut self.state, action)?;
        Ok(self.state.perception.take_events())
    }

    /// The seed that the dungeon grows from.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The data that this run is played with, which is stored along with it.
    pub fn data(&self) -> &Data {
        &self.state.data
    }

    /// Whether `seen` is what the player knows of this world now. Each is checked as it
    /// is read from storage; this tells whether the two belong together.
    pub fn agrees_with(&self, seen: &Seen) -> bool {
        let state = &self.state;
        let known_map = &state.perception.known_map;
        let bodies = state.monsters.iter().map(|monster| &monster.body);
        let in_sight = bodies.filter(|body| known_map.in_sight(body.cell));
        let mut sleepers = seen.sleepers.iter();

        (seen.floor, seen.turn) == (state.level.number, state.turn)
            && seen.biome == Biome::of(seen.floor)
            && seen.marks == state.marks
            && seen.known_map == *known_map
            && seen.player == state.player
            && seen.hero == state.hero
            && seen.monsters.iter().eq(in_sight)
            && seen.detected == state.perception.detected
            && seen.outcome == state.outcome
            && sleepers.all(|sleeper| state.data.monster(&sleeper.kind).is_some())
    }

    pub(crate) fn begin(mut state: State, floor: Floor) -> (Self, Vec<Event>) {
        state.perception.emit(Event::Began {
            player: state.player.clone(),
            hero: Box::new(state.hero.clone()),
        });
        floors::arrive(&mut state, floor, Arrival::Start);
        let events = state.perception.take_events();
        (Self { state }, events)
    }
}
