//! The whole truth of a run, behind one door.

mod level;
mod monster;
mod state;
#[cfg(test)]
mod tests;
mod witness;

use serde::{Deserialize, Serialize};

pub(crate) use level::{Air, Level};
pub(crate) use monster::Monster;
pub(crate) use state::State;
pub use witness::SIGHT_RADIUS;
pub(crate) use witness::Witness;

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
        Ok(self.state.witness.take_events())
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
        let chart = &state.witness.chart;
        let bodies = state.monsters.iter().map(|monster| &monster.body);
        let in_sight = bodies.filter(|body| chart.in_sight(body.cell));
        let mut sleepers = seen.sleepers.iter();

        (seen.floor, seen.turn) == (state.level.number, state.turn)
            && seen.biome == Biome::of(seen.floor)
            && seen.marks == state.marks
            && seen.chart == *chart
            && seen.player == state.player
            && seen.hero == state.hero
            && seen.monsters.iter().eq(in_sight)
            && seen.detected == state.witness.detected
            && seen.outcome == state.outcome
            && sleepers.all(|sleeper| state.data.monster(&sleeper.kind).is_some())
    }

    pub(crate) fn begin(mut state: State, floor: Floor) -> (Self, Vec<Event>) {
        state.witness.tell(Event::Began {
            player: state.player.clone(),
            hero: Box::new(state.hero.clone()),
        });
        floors::arrive(&mut state, floor, Arrival::Start);
        let events = state.witness.take_events();
        (Self { state }, events)
    }
}
