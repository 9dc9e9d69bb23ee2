//! Tricks with plates and gates.

use super::Trick;
use super::moves::{CRATE, GOBLIN, Move, THIEF};
use crate::{Direction, Event, Kind, Tile};

fn passes(it: &Move, kind: Tile) -> bool {
    it.crosses(kind, |cell| it.before.ground(cell) == Tile::Gate)
}

fn dashes(it: &Move) -> bool {
    it.before.ground(it.from()) == Tile::Plate && passes(it, THIEF)
}

fn weights(it: &Move) -> bool {
    it.lands(CRATE, Tile::Plate)
}

fn opens(it: &Move) -> bool {
    it.has(|event| *event == Event::GatesMoved { are_open: true })
}

fn brakes_on_a_gate(it: &Move) -> bool {
    let is_free = it.before.square(it.to()).is_open(it.way);
    it.has_slid() && !it.wins() && is_free && it.before.is_shut(it.way.from(it.to()))
}

/// Whether the thief ends where an eye would see it but for a shut gate.
fn hides_behind_a_gate(it: &Move) -> bool {
    Direction::ALL.into_iter().any(|way| {
        let next = |at: &_| (it.after.square(*at).is_open(way)).then(|| way.from(*at));
        let mut cells = std::iter::successors(next(&it.to()), next);
        let first = cells.find(|cell| it.after.is_shut(*cell) || it.after.piece(*cell).is_some());
        let beyond = first.filter(|cell| it.after.is_shut(*cell));
        let beyond = beyond.and_then(|gate| it.after.first_along(gate, way));
        !it.wins() && beyond.is_some_and(|(_, eye)| eye.kind == Kind::Eye(way.opposite()))
    })
}

pub(super) const TRICKS: &[Trick] = &[
    Trick {
        name: "weight",
        idea: "A crate on the plate holds the gate open.",
        steps: &[weights, |it| passes(it, THIEF)],
    },
    Trick {
        name: "dash",
        idea: "A gate moves only when your move is over. Stand on the plate, and run.",
        steps: &[dashes],
    },
    Trick {
        name: "doorkeeper",
        idea: "A goblin will hold the plate down, if it stops there.",
        steps: &[|it| it.lands(GOBLIN, Tile::Plate), |it| passes(it, THIEF)],
    },
    Trick {
        name: "shut-first",
        idea: "A shut gate is a good place to stop. Do not open it too soon.",
        steps: &[brakes_on_a_gate, weights, |it| passes(it, THIEF)],
    },
    Trick {
        name: "shut-again",
        idea: "The gate must be open, and then it must be shut again.",
        steps: &[
            weights,
            |it| {
                it.slides(CRATE)
                    .any(|(from, ..)| it.before.ground(from) == Tile::Plate)
            },
            brakes_on_a_gate,
        ],
    },
    Trick {
        name: "after-you",
        idea: "Hold the gate open for the crate.",
        steps: &[|it| it.before.ground(it.from()) == Tile::Plate && passes(it, CRATE)],
    },
    Trick {
        name: "let-it-through",
        idea: "The gate must be open when the goblin runs.",
        steps: &[|it| passes(it, GOBLIN)],
    },
    Trick {
        name: "threshold",
        idea: "A gate cannot shut on you. Stop in it.",
        steps: &[|it| it.lands(THIEF, Tile::Gate)],
    },
    Trick {
        name: "relay",
        idea: "First hold the plate yourself. Then find something else to hold it.",
        steps: &[dashes, weights],
    },
    Trick {
        name: "shutter",
        idea: "A shut gate blocks a gaze. Be done there before you open it.",
        steps: &[hides_behind_a_gate, opens],
    },
    Trick {
        name: "catch",
        idea: "A shut gate will stop the crate just where you want it.",
        steps: &[
            |it| {
                it.slides(CRATE)
                    .any(|(_, to, way)| it.before.is_shut(way.from(to)))
            },
            opens,
        ],
    },
    Trick {
        name: "sack-the-porter",
        idea: "The goblin must hold the plate, and then it must leave.",
        steps: &[
            |it| it.lands(GOBLIN, Tile::Plate),
            |it| !it.after.gates_are_open(),
            brakes_on_a_gate,
        ],
    },
];
