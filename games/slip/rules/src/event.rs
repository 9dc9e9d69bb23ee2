//! What happens in a move. Each event can be applied to a board, and taken back.

use grid::Cell;

use crate::{Direction, Piece};

/// What ended a slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The border, a block or a thin wall.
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
    /// `whom` was hit from the cell that it faces, and stays.
    Parried {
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
