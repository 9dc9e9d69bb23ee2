//! Adjacent pieces, and the cells on which a monster kills the thief.

use grid::Cell;

use crate::{Board, Direction, Kind, Piece, Tile};

impl Board {
    /// The piece on the next cell, if there is no wall between.
    #[inline]
    pub fn beside(&self, cell: Cell, way: Direction) -> Option<Piece> {
        let is_open = self.square(cell).is_open(way);
        is_open.then(|| self.square(way.from(cell)).piece)?
    }

    /// A hobgoblin or an eye that would kill a thief who stopped on a cell, and where it stands.
    #[inline]
    pub fn threat_to(&self, cell: Cell) -> Option<(Cell, Piece)> {
        Direction::ALL.into_iter().find_map(|way| {
            let (at, piece) = self.first_along(cell, way)?;
            let kills = match piece.kind {
                Kind::Eye(facing) => facing == way.opposite(),
                Kind::Hobgoblin(facing) => facing == way.opposite() && at == way.from(cell),
                Kind::Thief | Kind::Treasure | Kind::Goblin | Kind::Crate => false,
            };
            kills.then_some((at, piece))
        })
    }

    /// The cells that the piece on `cell` threatens, the nearest first.
    pub fn threatened_by(&self, cell: Cell) -> Vec<Cell> {
        let (way, reach) = match self.piece(cell).map(|piece| piece.kind) {
            Some(Kind::Hobgoblin(way)) => (way, 1),
            Some(Kind::Eye(way)) => (way, usize::MAX),
            Some(Kind::Thief | Kind::Treasure | Kind::Goblin | Kind::Crate) | None => {
                return Vec::new();
            }
        };
        let next = |at: &Cell| {
            let is_clear = self.square(*at).is_open(way) && self.beside(*at, way).is_none();
            (is_clear && !self.is_shut(way.from(*at))).then(|| way.from(*at))
        };
        let cells = std::iter::successors(next(&cell), next);
        cells.take(reach).collect()
    }

    /// The first piece in a line from a cell, unless a wall, a block or a shut gate comes before it.
    #[inline]
    pub(crate) fn first_along(&self, mut cell: Cell, way: Direction) -> Option<(Cell, Piece)> {
        let mut square = self.square(cell);
        while square.is_open(way) {
            cell = way.from(cell);
            square = self.square(cell);
            if let Some(piece) = square.piece {
                return Some((cell, piece));
            } else if square.ground == Tile::Gate && self.is_shut(cell) {
                break;
            }
        }
        None
    }
}
