//! Tricks with goblins.

use super::Trick;
use super::moves::{CRATE, GOBLIN, Move, THIEF, TREASURE};
use crate::{Event, Tile};

fn scares(it: &Move) -> bool {
    it.scared().next().is_some()
}

fn moved_brake(it: &Move) -> bool {
    it.brakes_on_moved(GOBLIN)
}

/// For each scare after a move's first, whether it is of the same goblin as the one before.
fn repeats(it: &Move) -> impl Iterator<Item = bool> {
    (it.scared().zip(it.scared().skip(1))).map(|(one, next)| one == next)
}

pub(super) const TRICKS: &[Trick] = &[
    Trick {
        name: "flight",
        idea: "Stop beside a goblin, and it runs straight away from you.",
        steps: &[scares],
    },
    Trick {
        name: "into-the-pit",
        idea: "A goblin does not look where it is going.",
        steps: &[|it| it.has(|event| matches!(event, Event::Fell { .. }))],
    },
    Trick {
        name: "errand-boy",
        idea: "A running goblin smashes what it hits, and that counts.",
        steps: &[|it| it.hits(GOBLIN, TREASURE)],
    },
    Trick {
        name: "moved-brake",
        idea: "Put the goblin where you want to stop.",
        steps: &[moved_brake],
    },
    Trick {
        name: "flees-again",
        idea: "A goblin that is still beside you flees again.",
        steps: &[|it| repeats(it).any(|is_same| is_same)],
    },
    Trick {
        name: "trample",
        idea: "One goblin can be rid of another for you.",
        steps: &[|it| it.hits(GOBLIN, GOBLIN)],
    },
    Trick {
        name: "scatter",
        idea: "One good stop can scare two.",
        steps: &[|it| repeats(it).any(|is_same| !is_same)],
    },
    Trick {
        name: "doorman",
        idea: "To a goblin, an exit is only floor. Have it wait there.",
        steps: &[|it| it.lands(GOBLIN, Tile::Exit)],
    },
    Trick {
        name: "herd",
        idea: "A goblin has a long way to go before you can stop against it.",
        steps: &[scares, scares, scares, moved_brake],
    },
    Trick {
        name: "spare-it",
        idea: "You could fell the goblin, but it is more use alive.",
        steps: &[|it| it.passes_up(GOBLIN), scares, moved_brake],
    },
    Trick {
        name: "porter",
        idea: "A goblin can push a crate from a side that you cannot reach.",
        steps: &[|it| it.hits(GOBLIN, CRATE)],
    },
    Trick {
        name: "pen",
        idea: "A crate can stop a goblin where no wall would.",
        steps: &[|it| it.is_parried(GOBLIN, CRATE), moved_brake],
    },
    Trick {
        name: "gangplank",
        idea: "Fill the pit before the goblin runs that way.",
        steps: &[|it| it.crosses(GOBLIN, |cell| it.after.is_filled(cell))],
    },
    Trick {
        name: "two-at-once",
        idea: "One stop can both push a crate and scare a goblin.",
        steps: &[|it| it.hits(THIEF, CRATE) && scares(it)],
    },
];
