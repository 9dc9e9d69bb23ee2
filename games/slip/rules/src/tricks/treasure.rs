//! Tricks with treasure, exits and pits.

use super::Trick;
use super::moves::{Move, THIEF, TREASURE};
use crate::{Event, Tile};

fn passes_up(it: &Move) -> bool {
    it.passes_up(TREASURE)
}

fn crosses_a_gap(it: &Move) -> bool {
    it.crosses(THIEF, |cell| it.began_with(cell, TREASURE))
}

fn is_at_a_brink(it: &Move) -> bool {
    it.brakes_on(TREASURE) && it.after.ground(it.way.from(it.way.from(it.to()))) == Tile::Pit
}

pub(super) const TRICKS: &[Trick] = &[
    Trick {
        name: "two-slides",
        idea: "You slide until something stops you.",
        steps: &[|it| !it.wins(), |it| it.wins()],
    },
    Trick {
        name: "over-the-exit",
        idea: "A closed exit is only floor.",
        steps: &[|it| it.crosses(THIEF, |cell| it.after.ground(cell) == Tile::Exit)],
    },
    Trick {
        name: "treasure-brake",
        idea: "You stop in front of what you take, and that can be a good place to turn.",
        steps: &[|it| it.brakes_on(TREASURE), |it| it.turns_in_the_open()],
    },
    Trick {
        name: "not-yet",
        idea: "A treasure stops you only once. From which side do you need it?",
        steps: &[passes_up],
    },
    Trick {
        name: "patience",
        idea: "Three times a treasure is there for the taking, and you must leave it.",
        steps: &[passes_up, passes_up, passes_up],
    },
    Trick {
        name: "last-treasure",
        idea: "The last treasure is also your last brake. Do not take it from the first side that you can.",
        steps: &[|it| it.before.treasures() == 1 && passes_up(it)],
    },
    Trick {
        name: "standstill",
        idea: "You can take what is next to you without moving.",
        steps: &[|it| !it.has_slid() && it.hits(THIEF, TREASURE)],
    },
    Trick {
        name: "second-lap",
        idea: "Where a treasure stood, the same slide goes further.",
        steps: &[crosses_a_gap, crosses_a_gap],
    },
    Trick {
        name: "underfoot",
        idea: "An exit that opens under you must be entered again.",
        steps: &[|it| {
            it.has(|event| *event == Event::Opened) && it.after.ground(it.to()) == Tile::Exit
        }],
    },
    Trick {
        name: "home-again",
        idea: "The place where you began is worth a second visit.",
        steps: &[
            |it| it.hits(THIEF, TREASURE),
            |it| it.has_slid() && it.to() == it.start.thief(),
        ],
    },
    Trick {
        name: "brink",
        idea: "A slide toward a pit is safe while a treasure stands in the way.",
        steps: &[is_at_a_brink],
    },
    Trick {
        name: "exit-catches",
        idea: "An open exit takes you even on the way to a pit.",
        steps: &[|it| {
            it.wins()
                && it.after.ground(it.way.from(it.to())) == Tile::Pit
                && !it.after.has_wall(it.to(), it.way)
        }],
    },
];
