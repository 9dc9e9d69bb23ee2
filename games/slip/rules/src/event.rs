//! What happens in a move. Each event can be applied to a board, and taken back.

use grid::Cell;

use crate::{Direction, Piece};

/// What ended a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The border, a block, a thin wall or a shut gate.
    Wall,
    Piece,
    Pit,
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Slid {
        who: Piece,
        from: Cell,
        to: Cell,
        way: Direction,
        stop: Stop,
    },
    /// `whom` was hit from the next cell, and removed.
    Struck {
        by: Piece,
        whom: Piece,
        at: Cell,
        way: Direction,
    },
    /// `whom` was hit, and stays: it faces the blow, or is a crate that has nowhere to go.
    Parried {
        by: Piece,
        whom: Piece,
        at: Cell,
        way: Direction,
    },
    /// A crate was hit, and is about to slide or to pass the blow on.
    Shoved {
        by: Piece,
        whom: Piece,
        at: Cell,
        way: Direction,
    },
    /// A goblin is about to flee.
    Scared {
        who: Piece,
        at: Cell,
    },
    Fell {
        who: Piece,
        at: Cell,
    },
    /// A crate has dropped into a pit, which is floor from now on.
    Filled {
        who: Piece,
        at: Cell,
    },
    GatesMoved {
        are_open: bool,
    },
    Opened,
    Escaped {
        at: Cell,
    },
    /// The thief was killed by a hobgoblin or an eye that stands on `from`.
    Slain {
        by: Piece,
        from: Cell,
        at: Cell,
    },
}
