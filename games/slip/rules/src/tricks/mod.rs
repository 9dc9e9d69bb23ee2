//! The ideas that a solution can turn on. Levels are searched for by their tricks.

mod monsters;
mod story;
mod treasure;

use crate::{Level, Way};
use story::Story;

#[derive(Clone, Copy)]
pub struct Trick {
    pub name: &'static str,
    is_in: fn(&Story) -> bool,
}

const fn trick(name: &'static str, is_in: fn(&Story) -> bool) -> Trick {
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
        solution: &[Way],
    ) -> Vec<&'static str> {
        let story = Story::new(level, solution);
        let shown = tricks.into_iter().filter(|trick| (trick.is_in)(&story));
        shown.map(|trick| trick.name).collect()
    }
}
