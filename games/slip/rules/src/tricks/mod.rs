//! Tricks: named patterns of play that a solution can use. The generator can search for levels by
//! them.

mod monsters;
mod playthrough;
mod treasure;

use crate::{Direction, Level};
use playthrough::Playthrough;

#[derive(Clone, Copy)]
pub struct Trick {
    pub name: &'static str,
    is_in: fn(&Playthrough) -> bool,
}

const fn trick(name: &'static str, is_in: fn(&Playthrough) -> bool) -> Trick {
    Trick { name, is_in }
}

impl Trick {
    pub fn all() -> impl Iterator<Item = Trick> {
        let families = [
            treasure::VAULT,
            treasure::PITS,
            monsters::GOBLINS,
            monsters::HOBGOBLINS,
            monsters::EYES,
        ];
        families.into_iter().flatten().copied()
    }

    pub fn named(name: &str) -> Option<Trick> {
        Trick::all().find(|trick| trick.name == name)
    }

    /// The names of those of `tricks` that a solution shows.
    pub fn shown(
        tricks: impl IntoIterator<Item = Trick>,
        level: &Level,
        solution: &[Direction],
    ) -> Vec<&'static str> {
        let playthrough = Playthrough::new(level, solution);
        let shown = tricks
            .into_iter()
            .filter(|trick| (trick.is_in)(&playthrough));
        shown.map(|trick| trick.name).collect()
    }
}
