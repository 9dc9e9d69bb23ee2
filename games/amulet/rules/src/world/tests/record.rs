//! What the player should know, worked out from the real floor and never from `Perception`.

use std::collections::BTreeSet;

use grid::{Cell, field_of_view};

use crate::field::Field;
use crate::world::{Level, State};
use crate::{Creature, Event, HIDDEN_TRAP, Mood, SIGHT_RADIUS, Seen, Status, Terrain};

/// What the player knew after the last turn.
///
/// The view can change many times in a turn, so what was glimpsed in the middle of one is taken
/// from the events. All else comes from looking at the real floor.
#[derive(Default)]
pub struct Record {
    last: Seen,
}

impl Record {
    /// Takes in a turn, and says how what is `seen` after it differs from what should be.
    pub fn compare(&mut self, state: &State, events: &[Event], seen: &Seen) -> Result<(), String> {
        if self.last.floor != seen.floor {
            self.last = Seen::new();
        }
        let view = view_from(&state.level, state.player.cell);
        let glimpsed = glimpsed(state, &self.last, events);

        for cell in state.level.size().cells() {
            let is_right = if view.contains(&cell) {
                is_as_it_looks(state, seen, cell)
            } else {
                let is_as_remembered = || is_as_remembered(state, &self.last, seen, cell);
                !seen.in_sight(cell) && (is_as_remembered() || glimpsed.contains(&cell))
            };
            if !is_right {
                return Err(format!("{cell:?} is not as the player should know it"));
            }
        }
        self.last.clone_from(seen);

        let (shown, hidden): (Vec<_>, Vec<_>) =
            state.monsters().partition(|body| view.contains(&body.cell));
        let sensed = (hidden.into_iter()).filter(|_| state.player.is(Status::Detecting));
        let air = state.level.air.iter().map(|(cell, air)| (*cell, air.fume));
        let air: Vec<_> = air.filter(|(at, _)| view.contains(at)).collect();
        let facts = [
            ("the monsters", seen.monsters.iter().eq(shown)),
            (
                "the sensed",
                sensed.map(Creature::actor).eq(seen.detected.clone()),
            ),
            ("the air", seen.air() == air),
            (
                "the player",
                seen.player == state.player && seen.hero == state.hero,
            ),
            ("the marks", seen.marks == state.marks),
            ("the sleepers", sleepers_are_hidden(seen, &view)),
        ];
        match facts.into_iter().find(|(_, holds)| !holds) {
            Some((what, _)) => Err(format!("the player is wrong about {what}")),
            None => Ok(()),
        }
    }
}

fn is_as_it_looks(state: &State, seen: &Seen, cell: Cell) -> bool {
    let level = &state.level;
    let ground = match level.at(cell) {
        Terrain::SecretDoor => Terrain::Wall,
        other => other,
    };
    seen.in_sight(cell)
        && seen.terrain(cell) == Some(ground)
        && seen.pile(cell) == level.pile(cell)
        && match (seen.trap(cell), level.traps.get(&cell)) {
            (Some(known), Some(trap)) => known == trap || *known == HIDDEN_TRAP.id,
            (known, trap) => known == trap,
        }
}

/// But for items that have been named since, and stairs that have been heard to open.
fn is_as_remembered(state: &State, last: &Seen, seen: &Seen, cell: Cell) -> bool {
    let was_unsealed = last.terrain(cell) == Some(Terrain::SealedStairs)
        && state.level.at(cell) == Terrain::Stairs;
    let ground = last.terrain(cell).filter(|_| !was_unsealed);
    let has_learnt_names = last.hero.known.len() != seen.hero.known.len();
    let (was, is) = (last.pile(cell), seen.pile(cell));

    seen.terrain(cell) == ground.or(was_unsealed.then_some(Terrain::Stairs))
        && seen.is_explored(cell) == last.is_explored(cell)
        && seen.trap(cell) == last.trap(cell)
        && (was == is || (has_learnt_names && was.len() == is.len()))
}

/// The cells that were in sight, or mapped, at some point in a turn.
fn glimpsed(state: &State, last: &Seen, events: &[Event]) -> BTreeSet<Cell> {
    let mut cells = BTreeSet::new();
    let mut eye = last.player.cell;
    let arrival = (events.iter()).rposition(|it| matches!(it, Event::Arrived { .. }));
    for event in &events[arrival.unwrap_or(0)..] {
        match event {
            Event::Arrived { cell, .. } => eye = *cell,
            Event::Moved { who, to, .. } if who.is_player() => eye = *to,
            Event::Looked {
                gained,
                lost,
                walls,
                ..
            } => {
                assert!(
                    walls
                        .iter()
                        .all(|wall| gained.iter().any(|(cell, _)| cell.is_adjacent(*wall)))
                );
                cells.extend(walls);
                assert!(
                    gained
                        .iter()
                        .all(|(cell, _)| eye.is_within(SIGHT_RADIUS, *cell))
                );
                cells.extend(lost);
            }
            Event::Recovered { missiles } => cells.extend(missiles.iter().map(|it| it.0)),
            Event::Unsealed | Event::VaultWon => {
                cells.extend(last.find(|it| it == Terrain::ShutGate))
            }
            Event::Mapped { .. } => cells.extend(state.level.size().cells()),
            _ => {}
        }
    }
    cells
}

fn sleepers_are_hidden(seen: &Seen, view: &BTreeSet<Cell>) -> bool {
    let is_in_sight = |id| seen.creature(id).is_some_and(|it| it.mood == Mood::Asleep);
    (seen.sleepers.iter()).all(|sleeper| !view.contains(&sleeper.cell) && !is_in_sight(sleeper.id))
}

fn view_from(level: &Level, eye: Cell) -> BTreeSet<Cell> {
    let mut view = BTreeSet::new();
    let blocks = |cell| level.at(cell).is_opaque();
    field_of_view(eye, SIGHT_RADIUS, blocks, |cell| {
        view.insert(cell);
    });
    view.retain(|cell| level.size().contains(*cell));
    view
}
