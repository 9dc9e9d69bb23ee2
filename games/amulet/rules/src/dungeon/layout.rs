//! A floor while it is being dug.

use grid::{Cell, Grid};

use super::SIZE;
use super::chamber::Chamber;
use crate::data::Sign;
use crate::{Purpose, Room, Terrain};

/// The ground of a floor, and its rooms. The first is where the player arrives.
pub(super) struct Layout<'a> {
    pub terrain: Grid<Terrain>,
    pub rooms: Vec<PlacedRoom<'a>>,
}

pub(super) struct PlacedRoom<'a> {
    pub kind: RoomKind,
    pub piece: Option<&'a Room>,
    /// All that is within its walls.
    pub cells: Vec<Cell>,
    /// What it wants put where.
    pub signs: Vec<(Cell, Sign<'a>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RoomKind {
    Start,
    /// A generated room, with a band beside something to use.
    Plain,
    Scene,
    Shop,
    Vault,
    Arena,
}

impl RoomKind {
    pub fn of(room: &Room) -> Self {
        match room.purpose {
            Purpose::Scene => Self::Scene,
            Purpose::Shop => Self::Shop,
            Purpose::Vault => Self::Vault,
            Purpose::Arena => Self::Arena,
        }
    }

    /// Whether the way through the floor may lead on from it.
    pub fn is_on_the_way(self) -> bool {
        matches!(self, Self::Plain | Self::Scene)
    }

    /// What its only way in is barred by, if it is.
    pub fn gate(self) -> Option<Terrain> {
        match self {
            Self::Vault => Some(Terrain::VaultGate),
            Self::Arena => Some(Terrain::LairGate),
            Self::Start | Self::Plain | Self::Scene | Self::Shop => None,
        }
    }
}

impl PlacedRoom<'_> {
    pub fn middle(&self) -> Cell {
        let sum = self
            .cells
            .iter()
            .fold(Cell::default(), |sum, cell| sum + *cell);
        let count = self.cells.len().max(1) as i32;
        Cell::new(sum.x / count, sum.y / count)
    }

    /// Where it has this sign.
    pub fn marked(&self, wanted: Sign) -> impl Iterator<Item = Cell> {
        self.signs
            .iter()
            .filter(move |(_, sign)| *sign == wanted)
            .map(|(cell, _)| *cell)
    }
}

impl<'a> Layout<'a> {
    /// Solid rock.
    pub fn new() -> Self {
        Self {
            terrain: Grid::new(SIZE, Terrain::Wall),
            rooms: Vec::new(),
        }
    }

    pub fn at(&self, cell: Cell) -> Terrain {
        self.terrain.get(cell).copied().unwrap_or(Terrain::Wall)
    }

    pub fn is_rock(&self, cell: Cell) -> bool {
        self.at(cell) == Terrain::Wall
    }

    /// Whether a cell is ground with ground all round it, so that it can be walked round.
    pub fn is_clearing(&self, cell: Cell) -> bool {
        let is_ground = |cell| self.at(cell).is_ground();
        is_ground(cell) && cell.neighbours().into_iter().all(is_ground)
    }

    /// Digs a room, with its doorways still shut.
    pub fn stamp(&mut self, chamber: &Chamber<'a>, corner: Cell) {
        for (cell, terrain) in chamber.dug() {
            self.terrain.set(corner + cell, terrain);
        }
        self.rooms.push(PlacedRoom {
            kind: chamber.kind,
            piece: chamber.room,
            cells: chamber.dug().map(|(cell, _)| corner + cell).collect(),
            signs: chamber
                .signs
                .iter()
                .map(|(cell, sign)| (corner + *cell, *sign))
                .collect(),
        });
    }
}
