//! Reading one board, in its plain form or its walled one.

use ::text::shown;
use grid::{Cell, Grid, Size};

use super::{Mistake, Row};
use crate::{LARGEST_SIDE, Level, Tile, Way};

const CELLS: &str = "@ X $ g o # . ^ > v < U R D L";

/// What a place in a board's drawing stands for.
#[derive(Clone, Copy)]
enum Place {
    Cell(Cell),
    /// The edge on that side of a cell.
    Edge(Cell, Way),
    /// A corner or the border, which is always this character.
    Fixed(char),
}

#[derive(Clone, Copy)]
struct Form {
    is_walled: bool,
    /// In characters.
    width: usize,
    height: usize,
}

impl Form {
    fn cells(self, characters: usize) -> i32 {
        let cells = characters / if self.is_walled { 2 } else { 1 };
        cells.min(LARGEST_SIDE as usize + 1) as i32
    }

    fn place(self, x: usize, y: usize) -> Place {
        if !self.is_walled {
            return Place::Cell(Cell::new(x as i32, y as i32));
        }
        let cell = Cell::new((x as i32 - 1) / 2, (y as i32 - 1) / 2);
        match (x % 2, y % 2) {
            (0, 0) => Place::Fixed('+'),
            (1, 1) => Place::Cell(cell),
            (0, _) if x == 0 || x + 1 == self.width => Place::Fixed('|'),
            (0, _) => Place::Edge(cell, Way::Right),
            _ if y == 0 || y + 1 == self.height => Place::Fixed('-'),
            _ => Place::Edge(cell, Way::Down),
        }
    }
}

pub(super) fn read(rows: &[Row]) -> Result<Level, Mistake> {
    let form = Form {
        is_walled: rows[0].text.starts_with('+'),
        width: rows[0].text.chars().count(),
        height: rows.len(),
    };
    let size = Size::new(form.cells(form.width), form.cells(form.height));
    let (mut tiles, mut walls) = (Grid::new(size, Tile::Floor), Vec::new());
    let (mut thieves, mut exits) = (0, 0);

    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.text.chars().take(form.width).enumerate() {
            // A web page keeps its spaces by making them no-break ones.
            let letter = if letter == '\u{a0}' { ' ' } else { letter };
            match (form.place(x, y), letter) {
                (Place::Cell(cell), _) if cell.x.max(cell.y) >= LARGEST_SIDE => {
                    let cause = format!("a board can be at most {LARGEST_SIDE} cells each way");
                    return Err(row.mistake(x, cause));
                }
                (Place::Cell(_), ' ') if form.is_walled => {}
                (Place::Cell(cell), _) => {
                    let tile = Tile::of_letter(letter);
                    let tile = tile.ok_or_else(|| row.mistake(x, not_a_cell(letter, form)))?;
                    thieves += usize::from(tile == Tile::THIEF);
                    exits += usize::from(tile == Tile::Exit);
                    tiles.set(cell, tile);
                }
                (Place::Edge(..), ' ') => {}
                (Place::Edge(cell, side), _) if letter == wall(side) => walls.push((cell, side)),
                (Place::Edge(_, side), _) => {
                    let (found, wall) = (shown(letter), wall(side));
                    let cause = format!("between two cells goes `{wall}` or a space, not {found}");
                    return Err(row.mistake(x, cause));
                }
                (Place::Fixed(wanted), _) if letter == wanted => {}
                (Place::Fixed(wanted), _) => {
                    let cause =
                        format!("a walled board has `{wanted}` here, not {}", shown(letter));
                    return Err(row.mistake(x, cause));
                }
            }
            if thieves > 1 {
                let cause = "a board has exactly one `@`. To begin another, add a `title:` line";
                return Err(row.mistake(x, cause));
            }
        }
        check_width(*row, form)?;
    }

    if form.is_walled && form.height.is_multiple_of(2) {
        let cause = "a walled board must end with a border like its first row";
        return Err(rows[form.height - 1].mistake(0, cause));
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

fn check_width(row: Row, form: Form) -> Result<(), Mistake> {
    if form.is_walled && form.width.is_multiple_of(2) {
        return Err(row.mistake(form.width, "the border of a walled board must end with `+`"));
    }
    row.must_be_as_wide_as(form.width)
}

pub(super) fn wall(side: Way) -> char {
    if side == Way::Right { '|' } else { '-' }
}

fn not_a_cell(letter: char, form: Form) -> String {
    match letter {
        ' ' => "a space is floor only in a walled board. Use `.`".to_owned(),
        '|' | '-' | '+' if !form.is_walled => {
            "thin walls need the walled form, whose first row is like `+-+-+`".to_owned()
        }
        _ => format!("{} is not a cell. Use one of {CELLS}", shown(letter)),
    }
}
