//! Reading one board, in its plain form or its walled one.

use ::text::describe_char;
use grid::{Cell, Grid, Size};

use super::{ParseError, Row};
use crate::{Direction, LARGEST_SIDE, Level, Tile};

const CELLS: &str = "@ X $ g o # . ^ > v < U R D L = _ n";

/// What a place in a board's drawing stands for.
#[derive(Clone, Copy)]
enum Position {
    Cell(Cell),
    /// The edge on that side of a cell.
    Edge(Cell, Direction),
    /// A corner or the border, which is always this character.
    Fixed(char),
}

#[derive(Clone, Copy)]
struct Format {
    is_walled: bool,
    /// In characters.
    width: usize,
    height: usize,
}

impl Format {
    fn cells(self, characters: usize) -> i32 {
        let cells = characters / if self.is_walled { 2 } else { 1 };
        cells.min(LARGEST_SIDE as usize + 1) as i32
    }

    fn place(self, x: usize, y: usize) -> Position {
        if !self.is_walled {
            return Position::Cell(Cell::new(x as i32, y as i32));
        }
        let cell = Cell::new((x as i32 - 1) / 2, (y as i32 - 1) / 2);
        match (x % 2, y % 2) {
            (0, 0) => Position::Fixed('+'),
            (1, 1) => Position::Cell(cell),
            (0, _) if x == 0 || x + 1 == self.width => Position::Fixed('|'),
            (0, _) => Position::Edge(cell, Direction::Right),
            _ if y == 0 || y + 1 == self.height => Position::Fixed('-'),
            _ => Position::Edge(cell, Direction::Down),
        }
    }
}

pub(super) fn read(rows: &[Row]) -> Result<Level, ParseError> {
    let format = Format {
        is_walled: rows[0].text.starts_with('+'),
        width: rows[0].text.chars().count(),
        height: rows.len(),
    };
    let size = Size::new(format.cells(format.width), format.cells(format.height));
    let (mut tiles, mut walls) = (Grid::new(size, Tile::Floor), Vec::new());
    let (mut thieves, mut exits) = (0, 0);

    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.text.chars().take(format.width).enumerate() {
            // A web page keeps its spaces by making them no-break ones.
            let letter = if letter == '\u{a0}' { ' ' } else { letter };
            match (format.place(x, y), letter) {
                (Position::Cell(cell), _) if cell.x.max(cell.y) >= LARGEST_SIDE => {
                    let cause = format!("a board can be at most {LARGEST_SIDE} cells each way");
                    return Err(row.mistake(x, cause));
                }
                (Position::Cell(_), ' ') if format.is_walled => {}
                (Position::Cell(cell), _) => {
                    let tile = Tile::of_letter(letter);
                    let tile = tile.ok_or_else(|| row.mistake(x, not_a_cell(letter, format)))?;
                    thieves += usize::from(tile == Tile::THIEF);
                    exits += usize::from(tile == Tile::Exit);
                    tiles.set(cell, tile);
                }
                (Position::Edge(..), ' ') => {}
                (Position::Edge(cell, side), _) if letter == wall(side) => walls.push((cell, side)),
                (Position::Edge(_, side), _) => {
                    let (found, wall) = (describe_char(letter), wall(side));
                    let cause = format!("between two cells goes `{wall}` or a space, not {found}");
                    return Err(row.mistake(x, cause));
                }
                (Position::Fixed(wanted), _) if letter == wanted => {}
                (Position::Fixed(wanted), _) => {
                    let cause = format!(
                        "a walled board has `{wanted}` here, not {}",
                        describe_char(letter)
                    );
                    return Err(row.mistake(x, cause));
                }
            }
            if thieves > 1 {
                let cause = "a board has exactly one `@`. To begin another, add a `title:` line";
                return Err(row.mistake(x, cause));
            }
        }
        check_width(*row, format)?;
    }

    if format.is_walled && format.height.is_multiple_of(2) {
        let cause = "a walled board must end with a border like its first row";
        return Err(rows[format.height - 1].mistake(0, cause));
    }
    for (count, what) in [(thieves, "thief. Add a `@`"), (exits, "exit. Add an `X`")] {
        if count == 0 {
            return Err(rows[0].mistake(0, format!("this board has no {what}")));
        }
    }
    let mut level = Level::of(tiles);
    for (cell, side) in walls {
        level.set_wall(cell, side, true);
    }
    Ok(level)
}

fn check_width(row: Row, format: Format) -> Result<(), ParseError> {
    if format.is_walled && format.width.is_multiple_of(2) {
        return Err(row.mistake(
            format.width,
            "the border of a walled board must end with `+`",
        ));
    }
    row.must_be_as_wide_as(format.width)
}

pub(super) fn wall(side: Direction) -> char {
    if side == Direction::Right { '|' } else { '-' }
}

fn not_a_cell(letter: char, format: Format) -> String {
    match letter {
        ' ' => "a space is floor only in a walled board. Use `.`".to_owned(),
        '|' | '-' | '+' if !format.is_walled => {
            "thin walls need the walled form, whose first row is like `+-+-+`".to_owned()
        }
        _ => format!(
            "{} is not a cell. Use one of {CELLS}",
            describe_char(letter)
        ),
    }
}
