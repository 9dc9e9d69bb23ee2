//! Levels, and the text that they are kept in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use grid::{Cell, Dir, Grid, Size};
use serde::{Deserialize, Serialize};
use text::{ParseError, Row};

use crate::{Platform, Tile};

/// A tile's side, in the units that the ball moves in.
pub const TILE: f64 = 32.0;
pub const LARGEST_SIDE: i32 = 256;
/// In bytes.
pub const LARGEST_FILE: u64 = 1 << 20;

const DEFAULT_SECONDS: u32 = 10;
const MOST_SECONDS: u32 = 9999;
const LONGEST_NAME: usize = 200;
/// Each is looked at on every tick that the ball is over a drop.
const MOST_PLATFORMS: usize = 100;

/// Cheap to clone. It has one start and at least one goal, and is stored as its text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Level {
    pub name: String,
    pub seconds: u32,
    tiles: Arc<Grid<Tile>>,
    platforms: Arc<[Platform]>,
    /// The middle tile of its checkpoint, for each tile of one.
    checkpoints: Arc<BTreeMap<Cell, Cell>>,
    coins: usize,
    is_locked: bool,
}

impl Level {
    /// Reads a file, saved in any usual way. `name` is for a level that does not give one.
    pub fn read(bytes: &[u8], name: &str) -> Result<Level, ParseError> {
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(ParseError::on_line(1, "a level file can be at most 1 MiB"));
        }
        let text = text::decode(bytes, |_| false)?;
        let is_tile = |letter| Tile::of_letter(letter).is_some();
        let mut rows: Vec<Row> = text::rows(&text, is_tile).collect();
        for row in rows.iter().filter(|row| !row.text.starts_with('@')) {
            row.must_be_bare(
                is_tile,
                "a level file cannot have comments. Take this one out",
            )?;
        }
        let (mut seconds, mut name) = (DEFAULT_SECONDS, name.to_owned());
        if let Some(last) = rows.iter().position(|row| row.text.starts_with('@')) {
            if let Some(after) = rows.get(last + 1) {
                return Err(after.mistake(0, "the `@seconds@name@` line must come last"));
            }
            let (limit, own) = read_trailer(rows.remove(last))?;
            (seconds, name) = (limit, if own.is_empty() { name } else { own });
        }
        let tiles = read_tiles(&rows)?;
        let platforms = groups(&tiles, Tile::Platform);
        if let Some(Cell { x, y }) = platforms.get(MOST_PLATFORMS).map(|cells| cells[0]) {
            let cause = format!("a level can have at most {MOST_PLATFORMS} moving platforms");
            return Err(rows[y as usize].mistake(x as usize, cause));
        }
        let platforms = (platforms.into_iter())
            .map(|cells| Platform::new(cells, &tiles))
            .collect();
        let checkpoints = groups(&tiles, Tile::Checkpoint)
            .into_iter()
            .flat_map(|cells| {
                let middle = most_central(&cells);
                cells.into_iter().map(move |cell| (cell, middle))
            });
        let coins = tiles.iter().filter(|it| *it.1 == Tile::Coin).count();
        let is_locked = tiles.iter().any(|it| *it.1 == Tile::LockedGoal);
        name = name.chars().take(LONGEST_NAME).collect();
        Ok(Level {
            name,
            seconds,
            platforms,
            checkpoints: Arc::new(checkpoints.collect()),
            coins,
            is_locked,
            tiles: tiles.into(),
        })
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// All that is beyond the edge is void.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles.get(cell).copied().unwrap_or(Tile::Void)
    }

    pub fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.size()
            .cells()
            .filter(move |cell| self.tile(*cell) == wanted)
    }

    pub fn coins(&self) -> usize {
        self.coins
    }

    /// Whether it has a goal that wants every coin.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    pub fn platforms(&self) -> &[Platform] {
        &self.platforms
    }

    /// The middle tile of the checkpoint that a cell is part of.
    pub fn checkpoint(&self, cell: Cell) -> Option<Cell> {
        self.checkpoints.get(&cell).copied()
    }

    /// The middle of the start.
    pub fn start(&self) -> [f64; 2] {
        middle(self.cells_of(Tile::Start).next().unwrap_or_default())
    }

    /// The rows of its file.
    pub fn drawing(&self) -> String {
        self.tiles.to_rows(|tile| tile.letter()).join("\n")
    }

    /// A name for its tiles alone. Best times are kept under it, so it must never change.
    pub fn fingerprint(&self) -> String {
        text::fingerprint(&self.drawing())
    }
}

/// Each group of such tiles that touch by their sides, with its cells in order.
fn groups(tiles: &Grid<Tile>, tile: Tile) -> Vec<Vec<Cell>> {
    let cells = tiles.iter().filter(|it| *it.1 == tile);
    let (mut left, mut groups): (BTreeSet<Cell>, _) = (cells.map(|it| it.0).collect(), Vec::new());
    while let Some(first) = left.pop_first() {
        let (mut group, mut done) = (vec![first], 0);
        while let Some(&cell) = group.get(done) {
            let sides = Dir::CARDINAL.map(|dir| cell.step(dir));
            group.extend(sides.into_iter().filter(|side| left.remove(side)));
            done += 1;
        }
        group.sort();
        groups.push(group);
    }
    groups
}

/// The one that is nearest to the mean of them all.
fn most_central(cells: &[Cell]) -> Cell {
    let sum = |part: fn(&Cell) -> i32| cells.iter().map(|it| i64::from(part(it))).sum::<i64>();
    let (x, y, count) = (sum(|it| it.x), sum(|it| it.y), cells.len() as i64);
    let far =
        |it: &&Cell| (i64::from(it.x) * count - x).pow(2) + (i64::from(it.y) * count - y).pow(2);
    cells
        .iter()
        .rev()
        .min_by_key(far)
        .copied()
        .unwrap_or_default()
}

pub(crate) fn middle(cell: Cell) -> [f64; 2] {
    [cell.x, cell.y].map(|part| (f64::from(part) + 0.5) * TILE)
}

pub(crate) fn cell_at([x, y]: [f64; 2]) -> Cell {
    // Far beyond the edge is as void as just beyond it.
    let part = |part: f64| (part / TILE).floor().clamp(-9.0, 999.0) as i32;
    Cell::new(part(x), part(y))
}

fn read_trailer(row: Row) -> Result<(u32, String), ParseError> {
    let form = "this line must be like `@30@The name@`";
    let (number, rest) = row.text[1..]
        .split_once('@')
        .ok_or_else(|| row.mistake(row.text.chars().count(), form))?;
    let seconds = number
        .trim()
        .parse()
        .ok()
        .filter(|seconds| *seconds <= MOST_SECONDS);
    let cause = format!("the time must be a whole number of seconds, up to {MOST_SECONDS}");
    let seconds = seconds.ok_or_else(|| row.mistake(1, cause))?;
    match rest.strip_suffix('@') {
        None if !rest.is_empty() => Err(row.mistake(row.text.chars().count(), form)),
        name => Ok((seconds, text::printable(name.unwrap_or_default()))),
    }
}

fn read_tiles(rows: &[Row]) -> Result<Grid<Tile>, ParseError> {
    let first = rows.first().ok_or(ParseError::on_line(
        1,
        "there is no level here. The smallest is `SE`",
    ))?;
    let widths = rows.iter().map(|row| row.text.chars().count());
    let (width, most) = (widths.max().unwrap_or(0), LARGEST_SIDE as usize);
    let size = Size::new(width.min(most) as i32, rows.len().min(most) as i32);
    let (mut tiles, mut starts) = (Grid::new(size, Tile::Void), 0);
    for (y, row) in rows.iter().enumerate() {
        row.must_start_under(*first)?;
        for (x, letter) in row.text.chars().enumerate() {
            let Some(tile) = Tile::of_letter(letter) else {
                let cause = format!(
                    "{} is not a tile. Use one of {}",
                    text::describe_char(letter),
                    Tile::letters()
                );
                return Err(row.mistake(x, cause));
            };
            starts += usize::from(tile == Tile::Start);
            if x.max(y) >= most {
                return Err(row.mistake(x, format!("a level can be at most {most} tiles each way")));
            } else if starts > 1 {
                return Err(row.mistake(x, "a level has only one start, and this is a second `S`"));
            }
            tiles.set(Cell::new(x as i32, y as i32), tile);
        }
    }
    let has_a_goal = tiles.iter().any(|it| it.1.is_a_goal());
    for (is_there, what) in [
        (starts > 0, "start. Add an `S`"),
        (has_a_goal, "goal. Add an `E`"),
    ] {
        if !is_there {
            return Err(first.mistake(0, format!("this level has no {what}")));
        }
    }
    Ok(tiles)
}

impl From<Level> for String {
    fn from(level: Level) -> String {
        format!("{}\n@{}@{}@\n", level.drawing(), level.seconds, level.name)
    }
}

impl TryFrom<String> for Level {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Level, ParseError> {
        Level::read(text.as_bytes(), "")
    }
}
