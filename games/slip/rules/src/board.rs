//! A level in play. Slip hides nothing, so this is both what the rules know and what the player
//! has seen, and events are the only way to change it.

use grid::{Cell, Grid, Size};

use crate::{Direction, Event, Goal, Kind, Level, Piece, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Fell,
    /// By the piece on this cell.
    Slain(Cell),
}

impl Status {
    pub const fn name(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Fell | Status::Slain(_) => "dead",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    /// Never a piece.
    pub ground: Tile,
    /// Never the thief.
    pub piece: Option<Piece>,
    /// A bit for each direction in which no border, block or thin wall is in the way.
    open: u8,
    thin_walls: u8,
    /// Whether it was a pit.
    is_filled: bool,
}

impl Square {
    pub fn is_open(self, way: Direction) -> bool {
        self.open & (1 << way as u8) != 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    squares: Grid<Square>,
    goal: Goal,
    thief: Cell,
    fate: Status,
    treasures: u32,
    monsters: u32,
    /// How many plates have a piece on them. The thief is not counted.
    weights: u32,
    gates_are_open: bool,
}

impl Board {
    pub fn new(level: &Level) -> Board {
        let sides = |test: &dyn Fn(Direction) -> bool| -> u8 {
            let ways = Direction::ALL.into_iter().filter(|way| test(*way));
            ways.map(|way| 1 << way as u8).sum()
        };
        let square = |cell| {
            let thin_walls = sides(&|way| level.has_wall(cell, way));
            Square {
                ground: match level.tile(cell) {
                    Tile::Piece(_) => Tile::Floor,
                    ground => ground,
                },
                piece: None,
                open: sides(&|way| level.tile(way.from(cell)) != Tile::Block) & !thin_walls,
                thin_walls,
                is_filled: false,
            }
        };
        let mut board = Board {
            squares: Grid::from_fn(level.size(), square),
            goal: level.goal,
            thief: Cell::default(),
            fate: Status::Playing,
            treasures: 0,
            monsters: 0,
            weights: 0,
            gates_are_open: false,
        };
        let mut id = 0;
        for (cell, tile) in level.tiles() {
            match tile {
                Tile::THIEF => board.thief = cell,
                Tile::Piece(kind) => {
                    id += 1;
                    board.place(Piece { id, kind }, cell);
                }
                _ => {}
            }
        }
        board
    }

    pub fn size(&self) -> Size {
        self.squares.size()
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn thief(&self) -> Cell {
        self.thief
    }

    pub fn fate(&self) -> Status {
        self.fate
    }

    pub fn treasures(&self) -> u32 {
        self.treasures
    }

    pub fn monsters(&self) -> u32 {
        self.monsters
    }

    pub fn exits_are_open(&self) -> bool {
        match self.goal {
            Goal::Loot => self.treasures == 0,
            Goal::Clear => self.treasures + self.monsters == 0,
            Goal::Exit => true,
        }
    }

    /// Whether a plate was held when the last move ended.
    pub fn gates_are_open(&self) -> bool {
        self.gates_are_open
    }

    /// The gates that nothing stands in, which are those that can move.
    pub fn free_gates(&self) -> impl Iterator<Item = Cell> {
        let is_free = |cell: &Cell| self.piece(*cell).is_none() && self.thief() != *cell;
        (self.size().cells())
            .filter(|it| self.ground(*it) == Tile::Gate)
            .filter(is_free)
    }

    /// Whether anything stands on a plate now.
    #[inline]
    pub(crate) fn is_a_plate_held(&self) -> bool {
        self.weights > 0 || self.squares[self.thief].ground == Tile::Plate
    }

    /// Whether a gate is in the way there. One that something stands in cannot shut.
    #[inline]
    pub fn is_shut(&self, cell: Cell) -> bool {
        self.ground(cell) == Tile::Gate
            && !self.gates_are_open
            && self.piece(cell).is_none()
            && self.thief != cell
    }

    /// Whether a crate has filled a pit there.
    pub fn is_filled(&self, cell: Cell) -> bool {
        self.squares.get(cell).is_some_and(|it| it.is_filled)
    }

    /// Never a piece. All that is outside the board is block.
    pub fn ground(&self, cell: Cell) -> Tile {
        self.squares.get(cell).map_or(Tile::Block, |it| it.ground)
    }

    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        (self.squares.get(cell)).is_some_and(|it| it.thin_walls & (1 << side as u8) != 0)
    }

    /// The treasure, monster or crate on a cell.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.squares.get(cell)?.piece
    }

    /// Each treasure, monster and crate, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        let squares = self.squares.iter();
        squares.filter_map(|(cell, square)| Some((cell, square.piece?)))
    }

    #[inline]
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Slid { who, from, to, .. } => self.shift(who, from, to),
            Event::Fell { who, .. } if who == Piece::THIEF => self.fate = Status::Fell,
            Event::Struck { at, .. } | Event::Fell { at, .. } => self.remove(at),
            Event::Escaped { .. } => self.fate = Status::Won,
            Event::Slain { from, .. } => self.fate = Status::Slain(from),
            Event::Filled { at, .. } => {
                self.remove(at);
                self.set_filled(at, true);
            }
            Event::GatesMoved { are_open } => self.gates_are_open = are_open,
            Event::Parried { .. } | Event::Shoved { .. } | Event::Scared { .. } | Event::Opened => {
            }
        }
    }

    /// Takes back the event that was applied last.
    #[inline]
    pub fn revert(&mut self, event: &Event) {
        self.fate = Status::Playing;
        match *event {
            Event::Slid { who, from, to, .. } => self.shift(who, to, from),
            Event::Struck { whom, at, .. } => self.place(whom, at),
            Event::Fell { who, at } => self.place(who, at),
            Event::Filled { who, at } => {
                self.set_filled(at, false);
                self.place(who, at);
            }
            Event::GatesMoved { are_open } => self.gates_are_open = !are_open,
            Event::Parried { .. }
            | Event::Shoved { .. }
            | Event::Scared { .. }
            | Event::Opened
            | Event::Escaped { .. }
            | Event::Slain { .. } => {}
        }
    }

    #[inline]
    pub(crate) fn square(&self, cell: Cell) -> Square {
        self.squares[cell]
    }

    #[inline]
    pub(crate) fn place(&mut self, piece: Piece, cell: Cell) {
        match piece.kind {
            Kind::Thief => return self.thief = cell,
            Kind::Treasure => self.treasures += 1,
            Kind::Goblin | Kind::Hobgoblin(_) | Kind::Eye(_) => self.monsters += 1,
            Kind::Crate => {}
        }
        self.put_down(piece, cell);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        match self.pick_up(cell).map(|piece| piece.kind) {
            Some(Kind::Treasure) => self.treasures -= 1,
            Some(Kind::Goblin | Kind::Hobgoblin(_) | Kind::Eye(_)) => self.monsters -= 1,
            Some(Kind::Thief | Kind::Crate) | None => {}
        }
    }

    /// Of a cell that is a pit, or was one.
    pub(crate) fn set_filled(&mut self, cell: Cell, is_filled: bool) {
        let square = &mut self.squares[cell];
        square.is_filled = is_filled;
        square.ground = if is_filled { Tile::Floor } else { Tile::Pit };
    }

    /// Sets the gates as they stand between moves.
    #[inline]
    pub(crate) fn settle_gates(&mut self) {
        self.gates_are_open = self.is_a_plate_held();
    }

    #[inline]
    fn shift(&mut self, who: Piece, from: Cell, to: Cell) {
        if who.kind == Kind::Thief {
            self.thief = to;
        } else {
            self.pick_up(from);
            self.put_down(who, to);
        }
    }

    #[inline]
    fn pick_up(&mut self, cell: Cell) -> Option<Piece> {
        let square = &mut self.squares[cell];
        let piece = square.piece.take()?;
        self.weights -= u32::from(square.ground == Tile::Plate);
        Some(piece)
    }

    #[inline]
    fn put_down(&mut self, piece: Piece, cell: Cell) {
        let square = &mut self.squares[cell];
        square.piece = Some(piece);
        self.weights += u32::from(square.ground == Tile::Plate);
    }
}
