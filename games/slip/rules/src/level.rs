//! A level as it is written, before any move.

use grid::{Cell, Grid, Size};

use crate::{Direction, Kind};

pub const LARGEST_SIDE: i32 = 64;

/// What opens the exits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    Loot,
    Clear,
    Exit,
}

impl Goal {
    pub const ALL: [Goal; 3] = [Goal::Loot, Goal::Clear, Goal::Exit];

    pub const fn name(self) -> &'static str {
        match self {
            Goal::Loot => "loot",
            Goal::Clear => "clear",
            Goal::Exit => "exit",
        }
    }
}

/// What one character of a board stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Floor,
    Block,
    Pit,
    Exit,
    Plate,
    Gate,
    /// It stands on floor.
    Piece(Kind),
}

impl Tile {
    pub const THIEF: Tile = Tile::Piece(Kind::Thief);

    pub const fn letter(self) -> char {
        match self {
            Tile::Floor => '.',
            Tile::Block => '#',
            Tile::Pit => 'o',
            Tile::Exit => 'X',
            Tile::Plate => '_',
            Tile::Gate => 'n',
            Tile::Piece(Kind::Crate) => '=',
            Tile::Piece(Kind::Thief) => '@',
            Tile::Piece(Kind::Treasure) => '$',
            Tile::Piece(Kind::Goblin) => 'g',
            Tile::Piece(Kind::Hobgoblin(way)) => ['^', '>', 'v', '<'][way as usize],
            Tile::Piece(Kind::Eye(way)) => way.letter(),
        }
    }

    /// In either case.
    pub fn of_letter(letter: char) -> Option<Tile> {
        let plain = [Kind::Thief, Kind::Treasure, Kind::Goblin, Kind::Crate];
        let facing = Direction::ALL.map(|way| [Kind::Hobgoblin(way), Kind::Eye(way)]);
        let pieces = plain.into_iter().chain(facing.into_iter().flatten());
        let mut tiles = [
            Tile::Floor,
            Tile::Block,
            Tile::Pit,
            Tile::Exit,
            Tile::Plate,
            Tile::Gate,
        ]
        .into_iter()
        .chain(pieces.map(Tile::Piece));
        tiles.find(|tile| tile.letter().eq_ignore_ascii_case(&letter))
    }

    /// Whether it is more than floor, a block, an exit or the thief. In a good level, removing any
    /// such tile changes the par.
    pub const fn should_affect_par(self) -> bool {
        !matches!(self, Tile::Floor | Tile::Block | Tile::Exit | Tile::THIEF)
    }

    /// Whether the two differ in nothing but the way that they face.
    pub fn is_like(self, other: Tile) -> bool {
        self.turned(|_| Direction::Up) == other.turned(|_| Direction::Up)
    }

    fn turned(self, turn: impl Fn(Direction) -> Direction) -> Tile {
        match self {
            Tile::Piece(kind) => {
                Tile::Piece(kind.facing().map_or(kind, |way| kind.turned(turn(way))))
            }
            other => other,
        }
    }
}

/// It always has exactly one thief, and at least one exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// As it was typed, and empty if it has none. So is the hint.
    pub title: String,
    pub hint: String,
    pub goal: Goal,
    /// The comments that go with it, without their `;`.
    pub notes: Vec<String>,
    tiles: Grid<Tile>,
    /// Whether each cell has a thin wall on its right, and below it.
    walls: Grid<[bool; 2]>,
}

impl Level {
    /// An empty room, with the thief and the exit in opposite corners.
    pub fn empty(size: Size) -> Level {
        let size = allowed(size);
        let mut tiles = Grid::new(size, Tile::Floor);
        tiles.set(Cell::new(0, 0), Tile::THIEF);
        tiles.set(Cell::new(size.width - 1, size.height - 1), Tile::Exit);
        Level::of(tiles)
    }

    /// The caller has made sure of the thief and the exit.
    pub(crate) fn of(tiles: Grid<Tile>) -> Level {
        Level {
            title: String::new(),
            hint: String::new(),
            goal: Goal::default(),
            notes: Vec::new(),
            walls: Grid::new(tiles.size(), [false; 2]),
            tiles,
        }
    }

    /// Its title, or something to call it by, safe to print.
    pub fn name(&self) -> String {
        match ::text::printable(&self.title) {
            title if title.is_empty() => "Untitled".to_owned(),
            title => title,
        }
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// All that is outside the board is block.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Block)
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.tiles.iter().map(|(cell, tile)| (cell, *tile))
    }

    pub fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        let tiles = self.tiles();
        tiles.filter_map(move |(cell, tile)| (tile == wanted).then_some(cell))
    }

    /// Puts a tile down. The thief is moved, not copied. It refuses, and says so, to cover the
    /// thief or the last exit.
    pub fn put(&mut self, cell: Cell, tile: Tile) -> bool {
        let is_needed = match self.tile(cell) {
            old if old == tile => false,
            Tile::THIEF => true,
            Tile::Exit => self.cells_of(Tile::Exit).count() == 1,
            _ => false,
        };
        if is_needed || !self.size().contains(cell) {
            return false;
        }
        if tile == Tile::THIEF {
            let old = self.cells_of(Tile::THIEF).next();
            self.tiles.set(old.unwrap_or(cell), Tile::Floor);
        }
        self.tiles.set(cell, tile);
        true
    }

    /// Whether there is a thin wall on that side of a cell. The border is not one.
    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.edge(cell, side)
            .is_some_and(|(cell, which)| self.walls[cell][which])
    }

    /// Does nothing on the border.
    pub fn set_wall(&mut self, cell: Cell, side: Direction, is_there: bool) {
        if let Some((cell, which)) = self.edge(cell, side) {
            self.walls[cell][which] = is_there;
        }
    }

    /// Each thin wall, as the cell that has it on its right or below it.
    pub fn walls(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let edges = (self.size().cells())
            .flat_map(|cell| [(cell, Direction::Right), (cell, Direction::Down)]);
        edges.filter(|(cell, side)| self.has_wall(*cell, *side))
    }

    fn edge(&self, cell: Cell, side: Direction) -> Option<(Cell, usize)> {
        let next = side.from(cell);
        (self.size().contains(cell) && self.size().contains(next)).then_some(match side {
            Direction::Right => (cell, 0),
            Direction::Down => (cell, 1),
            Direction::Left => (next, 0),
            Direction::Up => (next, 1),
        })
    }

    /// Grown or cut at its right and bottom. A thief or a last exit that is cut off moves inside.
    pub fn resized(&self, size: Size) -> Level {
        let size = allowed(size);
        let mut level = self.redrawn(size, |cell| cell, |way| way);
        for needed in [Tile::THIEF, Tile::Exit] {
            if level.cells_of(needed).next().is_some() {
                continue;
            }
            let old = self.cells_of(needed).next().unwrap_or_default();
            let exits = level.cells_of(Tile::Exit).count();
            let free = level.tiles().filter(|(_, tile)| match tile {
                Tile::Exit => exits > 1,
                other => *other != Tile::THIEF,
            });
            let nearest =
                free.min_by_key(|(cell, tile)| (*tile != Tile::Floor, cell.distance_squared(old)));
            level.tiles.set(nearest.unwrap_or_default().0, needed);
        }
        level
    }

    /// Its eight rotations and reflections, itself first.
    pub fn symmetries(&self) -> Vec<Level> {
        let mirror = |way| match way {
            Direction::Left | Direction::Right => way.opposite(),
            other => other,
        };
        let right = self.size().width - 1;
        let mirrored = self.redrawn(self.size(), |at| Cell::new(right - at.x, at.y), mirror);
        let turned = |level: &Level| {
            let Size { width, height } = level.size();
            let place = |at: Cell| Cell::new(height - 1 - at.y, at.x);
            Some(level.redrawn(Size::new(height, width), place, Direction::clockwise))
        };
        [self.clone(), mirrored]
            .into_iter()
            .flat_map(|level| std::iter::successors(Some(level), turned).take(4))
            .collect()
    }

    fn redrawn(
        &self,
        size: Size,
        place: impl Fn(Cell) -> Cell,
        turn: fn(Direction) -> Direction,
    ) -> Level {
        let mut level = Level {
            tiles: Grid::new(size, Tile::Floor),
            walls: Grid::new(size, [false; 2]),
            ..self.clone()
        };
        for (cell, tile) in self.tiles() {
            level.tiles.set(place(cell), tile.turned(turn));
        }
        for (cell, side) in self.walls() {
            level.set_wall(place(cell), turn(side), true);
        }
        level
    }

    /// A name for the puzzle itself, whatever its title, hint and notes. Progress is kept under
    /// it, so it must never change.
    pub fn fingerprint(&self) -> String {
        let mut written = format!("{} {} ", self.goal.name(), self.size().width);
        for (cell, tile) in self.tiles() {
            written.push(tile.letter());
            written.extend(self.has_wall(cell, Direction::Right).then_some('|'));
            written.extend(self.has_wall(cell, Direction::Down).then_some('-'));
        }
        ::text::fingerprint(&written)
    }
}

/// The nearest size that is within the limit, and has room for a thief and an exit.
fn allowed(size: Size) -> Size {
    let height = size.height.clamp(1, LARGEST_SIDE);
    let narrowest = if height == 1 { 2 } else { 1 };
    Size::new(size.width.clamp(narrowest, LARGEST_SIDE), height)
}
