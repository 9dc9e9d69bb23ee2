//! A run's full state, which is private to the rules.

mod catch_up;
mod level;
mod monster;
mod perception;
mod state;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub(crate) use level::{Air, Collapse, Level, Pursuit};
pub(crate) use monster::Monster;
pub(crate) use perception::Perception;
pub use perception::SIGHT_RADIUS;
pub(crate) use state::State;

use crate::dungeon::{self, Floor};
use crate::rules::{floors, gifts, turn};
use crate::stored::StoredWorld;
use crate::{Action, Arrival, Biome, Class, Data, Difficulty, Event, FLOORS, Id, Refusal, Seen};

/// A run of Amulet. The only way to learn about it is from the events that it returns.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredWorld", into = "StoredWorld")]
pub struct World {
    pub(crate) state: State,
}

/// How a run starts, besides its seed and its class.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub difficulty: Difficulty,
    /// One of the class's kits, in place of its own.
    pub kit: Option<Id>,
    /// Boons and relics to have from the start.
    pub gifts: Vec<Id>,
    /// The floor, or the nearest that there is.
    pub floor: u32,
}

impl World {
    /// Starts a run in the usual way, and returns the events that show its first floor.
    pub fn new(data: &Data, seed: u64, class: &Class) -> (Self, Vec<Event>) {
        Self::starting(data, seed, class, &Start::default())
    }

    /// Starts a run in any way.
    pub fn starting(data: &Data, seed: u64, class: &Class, start: &Start) -> (Self, Vec<Event>) {
        let kit = start
            .kit
            .as_ref()
            .and_then(|id| data.kit(id))
            .filter(|kit| kit.class == class.id);
        let mut state = State::new(
            data,
            seed,
            &kit.map_or(class.clone(), |kit| kit.outfit(class)),
        );
        state.hero.kit = kit.map(|kit| kit.id.clone());
        state.hero.difficulty = start.difficulty;
        for gift in start.gifts.iter().filter(|id| data.traits_of(id).is_some()) {
            gifts::gain(&mut state, gift);
        }
        // `Began` tells of all that the hero has.
        state.perception.take_events();
        let number = start.floor.clamp(1, FLOORS);
        let floor = dungeon::generate(data, seed, number, Arrival::Start, start.difficulty);
        Self::begin(state, floor)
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
