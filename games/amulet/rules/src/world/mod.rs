//! The whole truth of a run, behind one door.

mod level;
mod monster;
mod state;
#[cfg(test)]
mod tests;
mod witness;

pub(crate) use level::Level;
pub(crate) use monster::Monster;
pub(crate) use state::State;
pub use witness::SIGHT_RADIUS;

use crate::dungeon::{self, Floor};
use crate::rules::{floors, turn};
use crate::{Action, Arrival, Class, Data, Event, Refusal};

/// A run of Amulet. The only way to learn about it is from the events that it returns.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    state: State,
}

impl World {
    /// Starts a run, and returns the events that show its first floor.
    pub fn new(data: &Data, seed: u64, class: &Class) -> (Self, Vec<Event>) {
        Self::begin(
            State::new(data, seed, class),
            dungeon::generate(data, seed, 1),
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
