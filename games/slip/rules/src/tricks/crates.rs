//! Tricks with crates.

use super::Trick;
use super::moves::{CRATE, Move, THIEF, TREASURE};
use crate::{Event, Tile};

fn fills(it: &Move) -> bool {
    it.has(|event| matches!(event, Event::Filled { .. }))
}

fn moves_a_crate(it: &Move) -> bool {
    it.slides(CRATE).next().is_some()
}

fn backstop(it: &Move) -> bool {
    it.brakes_on_moved(CRATE)
}

pub(super) const TRICKS: &[Trick] = &[
    Trick {
        name: "backstop",
        idea: "Put the crate where you want to stop.",
        steps: &[backstop],
    },
    Trick {
        name: "fill",
        idea: "A crate turns a pit into floor.",
        steps: &[fills, |it| {
            it.crosses(THIEF, |cell| it.after.is_filled(cell))
        }],
    },
    Trick {
        name: "smash",
        idea: "A crate can reach a treasure that you cannot.",
        steps: &[|it| it.hits(CRATE, TREASURE)],
    },
    Trick {
        name: "cradle",
        idea: "A crate that hits another stops dead, and sends that one on.",
        steps: &[|it| it.hits(CRATE, CRATE)],
    },
    Trick {
        name: "round-trip",
        idea: "The crate has a long way to go, and must turn corners.",
        steps: &[moves_a_crate, moves_a_crate, moves_a_crate, backstop],
    },
    Trick {
        name: "doorstop",
        idea: "The crate must stand on the exit for a while.",
        steps: &[|it| it.lands(CRATE, Tile::Exit)],
    },
    Trick {
        name: "put-it-back",
        idea: "A crate will be needed again where one began.",
        steps: &[|it| it.slides(CRATE).any(|(_, to, _)| it.began_with(to, CRATE))],
    },
    Trick {
        name: "use-it-first",
        idea: "First stop against a crate that you have moved. Only then fill the pit.",
        steps: &[backstop, fills],
    },
    Trick {
        name: "causeway",
        idea: "One crate fills the pit, so that the other can cross it.",
        steps: &[|it| it.crosses(CRATE, |cell| it.before.is_filled(cell))],
    },
    Trick {
        name: "stand-on-it",
        idea: "The place where you must stop is a pit, for now.",
        steps: &[|it| it.has_slid() && it.after.is_filled(it.to())],
    },
    Trick {
        name: "stack",
        idea: "One crate can stop the other short of the wall.",
        steps: &[|it| it.is_parried(CRATE, CRATE), backstop],
    },
    Trick {
        name: "leave-it",
        idea: "The crate is in reach, but from the wrong side.",
        steps: &[|it| it.passes_up(CRATE), |it| it.passes_up(CRATE), backstop],
    },
];
