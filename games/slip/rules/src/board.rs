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
            }
        };
        let mut board = Board {
            squares: Grid::from_fn(level.size(), square),
            goal: level.goal,
            thief: Cell::default(),
            fate: Status::Playing,
            treasures: 0,
            monsters: 0,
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

    /// Floor, a block, a pit or an exit. All that is outside the board is block.
    pub fn ground(&self, cell: Cell) -> Tile {
        self.squares.get(cell).map_or(Tile::Block, |it| it.ground)
    }

    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        (self.squares.get(cell)).is_some_and(|it| it.thin_walls & (1 << side as u8) != 0)
    }

    /// The treasure or the monster on a cell.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.squares.get(cell)?.piece
    }

    /// Each treasure and monster, in reading order.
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
            Event::Parried { .. } | Event::Scared { .. } | Event::Opened => {}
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
            Event::Parried { .. }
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
        }
        self.squares[cell].piece = Some(piece);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: Cell) {
        match self.squares[cell].piece.take().map(|piece| piece.kind) {
            Some(Kind::Treasure) => self.treasures -= 1,
            Some(Kind::Goblin | Kind::Hobgoblin(_) | Kind::Eye(_)) => self.monsters -= 1,
            Some(Kind::Thief) | None => {}
        }
    }

    #[inline]
    fn shift(&mut self, who: Piece, from: Cell, to: Cell) {
        if who.kind == Kind::Thief {
            self.thief = to;
        } else {
            self.squares[from].piece = None;
            self.squares[to].piece = Some(who);
        }
    }
}
