//! Tricks: the ideas that levels turn on. Each is a few moves of some kind, in order, so a
//! [`Graph`](crate::Graph) can tell whether every solution has it.

mod crates;
mod gates;
mod goblins;
mod guards;
mod moves;
mod treasure;

use crate::{Board, Direction, Level};
pub(crate) use moves::Move;

type Test = fn(&Move) -> bool;

#[derive(Clone, Copy)]
pub struct Trick {
    pub name: &'static str,
    /// The first hint of a level that was generated from it.
    pub idea: &'static str,
    /// Other moves may come between them.
    pub(crate) steps: &'static [Test],
}

impl Trick {
    pub fn all() -> impl Iterator<Item = Trick> {
        let families = [
            treasure::TRICKS,
            crates::TRICKS,
            goblins::TRICKS,
            guards::TRICKS,
            gates::TRICKS,
        ];
        families.into_iter().flatten().copied()
    }

    pub fn named(name: &str) -> Option<Trick> {
        Trick::all().find(|trick| trick.name == name)
    }

    /// How many of its steps some moves leave untaken.
    pub fn steps_missing(self, level: &Level, ways: &[Direction]) -> usize {
        let start = Board::new(level);
        let (mut before, mut after, mut steps) = (start.clone(), start.clone(), self.steps);
        for &way in ways {
            let events = after.play(way);
            let made = Move {
                start: &start,
                before: &before,
                after: &after,
                way,
                events: &events,
            };
            if steps.first().is_some_and(|test| test(&made)) {
                steps = &steps[1..];
            }
            events.iter().for_each(|event| before.apply(event));
        }
        steps.len()
    }
}
