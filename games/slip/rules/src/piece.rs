//! What stands on a board, and can be taken off it.

use crate::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Thief,
    Treasure,
    Goblin,
    Hobgoblin(Direction),
    Eye(Direction),
    Crate,
}

impl Kind {
    pub const fn facing(self) -> Option<Direction> {
        match self {
            Kind::Hobgoblin(way) | Kind::Eye(way) => Some(way),
            Kind::Thief | Kind::Treasure | Kind::Goblin | Kind::Crate => None,
        }
    }

    /// The same, facing another way if it faces any.
    pub const fn turned(self, way: Direction) -> Kind {
        match self {
            Kind::Hobgoblin(_) => Kind::Hobgoblin(way),
            Kind::Eye(_) => Kind::Eye(way),
            Kind::Thief | Kind::Treasure | Kind::Goblin | Kind::Crate => self,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Kind::Thief => "thief",
            Kind::Treasure => "treasure",
            Kind::Goblin => "goblin",
            Kind::Hobgoblin(_) => "hobgoblin",
            Kind::Eye(_) => "eye",
            Kind::Crate => "crate",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    /// Unique on this board. The thief's is 0, and the rest count up in reading order.
    pub id: u16,
    pub kind: Kind,
}

impl Piece {
    pub const THIEF: Piece = Piece {
        id: 0,
        kind: Kind::Thief,
    };
}
