//! The four directions.

use grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Way {
    Up,
    Right,
    Down,
    Left,
}

impl Way {
    /// Clockwise.
    pub const ALL: [Way; 4] = [Way::Up, Way::Right, Way::Down, Way::Left];

    pub const fn offset(self) -> Cell {
        match self {
            Way::Up => Cell::new(0, -1),
            Way::Right => Cell::new(1, 0),
            Way::Down => Cell::new(0, 1),
            Way::Left => Cell::new(-1, 0),
        }
    }

    pub fn of_offset(offset: Cell) -> Option<Way> {
        Way::ALL.into_iter().find(|way| way.offset() == offset)
    }

    /// The next cell this way.
    pub fn from(self, cell: Cell) -> Cell {
        cell + self.offset()
    }

    pub const fn clockwise(self) -> Way {
        Way::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Way {
        Way::ALL[(self as usize + 2) % 4]
    }

    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// In either case.
    pub fn of_letter(letter: char) -> Option<Way> {
        let letter = letter.to_ascii_uppercase();
        Way::ALL.into_iter().find(|way| way.letter() == letter)
    }

    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// Moves as letters, such as `LDLDUL`.
    pub fn spell(ways: &[Way]) -> String {
        ways.iter().map(|way| way.letter()).collect()
    }

    /// Reads such letters, with any spaces or commas between. The error is the first that is not one.
    pub fn read(letters: &str) -> Result<Vec<Way>, char> {
        let letters = letters.chars();
        letters
            .filter(|letter| !letter.is_whitespace() && *letter != ',')
            .map(|letter| Way::of_letter(letter).ok_or(letter))
            .collect()
    }
}
