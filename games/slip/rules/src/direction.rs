//! The four directions.

use grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Direction; 4] = [
        Direction::Up,
        Direction::Right,
        Direction::Down,
        Direction::Left,
    ];

    pub const fn offset(self) -> Cell {
        match self {
            Direction::Up => Cell::new(0, -1),
            Direction::Right => Cell::new(1, 0),
            Direction::Down => Cell::new(0, 1),
            Direction::Left => Cell::new(-1, 0),
        }
    }

    pub fn of_offset(offset: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|way| way.offset() == offset)
    }

    /// The next cell this way.
    pub fn from(self, cell: Cell) -> Cell {
        cell + self.offset()
    }

    pub const fn clockwise(self) -> Direction {
        Direction::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Direction {
        Direction::ALL[(self as usize + 2) % 4]
    }

    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// In either case.
    pub fn of_letter(letter: char) -> Option<Direction> {
        let letter = letter.to_ascii_uppercase();
        Direction::ALL
            .into_iter()
            .find(|way| way.letter() == letter)
    }

    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// Moves as letters, such as `LDLDUL`.
    pub fn spell(ways: &[Direction]) -> String {
        ways.iter().map(|way| way.letter()).collect()
    }

    /// Reads such letters, with any spaces or commas between. The error is the first that is not one.
    pub fn read(letters: &str) -> Result<Vec<Direction>, char> {
        let letters = letters.chars();
        letters
            .filter(|letter| !letter.is_whitespace() && *letter != ',')
            .map(|letter| Direction::of_letter(letter).ok_or(letter))
            .collect()
    }
}
