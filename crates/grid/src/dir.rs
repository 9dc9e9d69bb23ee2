//! The eight directions.

use serde::{Deserialize, Serialize};

use crate::Cell;

/// A compass direction. North is up the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Dir {
    /// Every direction, straight ones first, so that searches prefer them.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::East,
        Self::South,
        Self::West,
        Self::NorthEast,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
    ];

    /// The four straight directions.
    pub const CARDINAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// One step this way.
    pub const fn offset(self) -> Cell {
        match self {
            Self::North => Cell::new(0, -1),
            Self::East => Cell::new(1, 0),
            Self::South => Cell::new(0, 1),
            Self::West => Cell::new(-1, 0),
            Self::NorthEast => Cell::new(1, -1),
            Self::SouthEast => Cell::new(1, 1),
            Self::SouthWest => Cell::new(-1, 1),
            Self::NorthWest => Cell::new(-1, -1),
        }
    }

    /// The direction whose one step is exactly `offset`.
    pub fn from_offset(offset: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.offset() == offset)
    }

    /// A quarter turn clockwise.
    pub const fn right(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
            Self::NorthEast => Self::SouthEast,
            Self::SouthEast => Self::SouthWest,
            Self::SouthWest => Self::NorthWest,
            Self::NorthWest => Self::NorthEast,
        }
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// A quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        self.opposite().right()
    }

    /// Whether a step this way changes both the row and the column.
    pub const fn is_diagonal(self) -> bool {
        !matches!(self, Self::North | Self::East | Self::South | Self::West)
    }

    /// The direction as a word in a sentence, such as "north-east".
    pub const fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
            Self::NorthEast => "north-east",
            Self::SouthEast => "south-east",
            Self::SouthWest => "south-west",
            Self::NorthWest => "north-west",
        }
    }
}
