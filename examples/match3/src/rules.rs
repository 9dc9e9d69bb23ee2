//! The rules. A swap resolves its whole cascade at once, and says what happened.

use std::collections::{BTreeMap, BTreeSet};

pub const SIDE: i32 = 7;
const KINDS: &str = "ABCDE";
const OPENING: &str = "
    EDEECAE
    BEDBACD
    DBBEBBE
    EBBEDCB
    ADABACB
    AADBBAA
    DAECACD";
/// With these refills, moving the tile at [`HINT`] up sets off a cascade of ten steps.
const SEED: u32 = 1;
pub const HINT: Cell = (2, 5);

pub type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    pub id: u32,
    pub kind: usize,
}

pub struct Move {
    pub tile: Tile,
    pub from: Cell,
    pub to: Cell,
}

/// One step of a cascade. New tiles fall from above the board.
pub struct Step {
    pub cleared: Vec<(Cell, Tile)>,
    pub points: u32,
    pub falls: Vec<Move>,
}

pub struct Board {
    pub tiles: BTreeMap<Cell, Tile>,
    next_id: u32,
    random: u32,
}

impl Board {
    pub fn opening() -> Board {
        let cells = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
        let kinds = OPENING.chars().filter_map(|letter| KINDS.find(letter));
        let tiles = kinds.zip(0..).map(|(kind, id)| Tile { id, kind });
        Board {
            tiles: cells.zip(tiles).collect(),
            next_id: (SIDE * SIDE) as u32,
            random: SEED,
        }
    }

    /// The swap and its cascade, or `None` if it would make no line.
    pub fn swap(&mut self, a: Cell, b: Cell) -> Option<([Move; 2], Vec<Step>)> {
        let (first, second) = (*self.tiles.get(&a)?, *self.tiles.get(&b)?);
        self.tiles.extend([(b, first), (a, second)]);
        if self.lines().is_empty() {
            self.tiles.extend([(a, first), (b, second)]);
            return None;
        }
        let moves = [(first, a, b), (second, b, a)].map(|(tile, from, to)| Move { tile, from, to });
        Some((moves, (1..).map_while(|chain| self.step(chain)).collect()))
    }

    /// Each cell that is in a line of three of a kind.
    fn lines(&self) -> BTreeSet<Cell> {
        let kind = |cell| self.tiles.get(&cell).map(|tile| tile.kind);
        let threes = |&(x, y): &Cell| {
            [
                [(x - 1, y), (x, y), (x + 1, y)],
                [(x, y - 1), (x, y), (x, y + 1)],
            ]
        };
        let alike = |&[a, b, c]: &[Cell; 3]| kind(a) == kind(b) && kind(b) == kind(c);
        self.tiles
            .keys()
            .flat_map(threes)
            .filter(alike)
            .flatten()
            .collect()
    }

    fn step(&mut self, chain: u32) -> Option<Step> {
        let lines = self.lines();
        let cleared: Vec<_> = lines
            .iter()
            .filter_map(|cell| self.tiles.remove_entry(cell))
            .collect();
        (!cleared.is_empty()).then(|| Step {
            points: 10 * chain * cleared.len() as u32,
            falls: (0..SIDE).flat_map(|x| self.settle(x)).collect(),
            cleared,
        })
    }

    fn settle(&mut self, x: i32) -> Vec<Move> {
        let (mut falls, mut y, mut gaps) = (Vec::new(), SIDE - 1, 0);
        while y + gaps >= 0 {
            let tile = if y < 0 {
                Some(self.new_tile())
            } else {
                self.tiles.remove(&(x, y))
            };
            if let Some(tile) = tile {
                let (from, to) = ((x, y), (x, y + gaps));
                self.tiles.insert(to, tile);
                falls.extend((gaps > 0).then_some(Move { tile, from, to }));
            } else {
                gaps += 1;
            }
            y -= 1;
        }
        falls
    }

    fn new_tile(&mut self) -> Tile {
        self.random = self
            .random
            .wrapping_mul(1_664_525)
            .wrapping_add(1_013_904_223);
        self.next_id += 1;
        let kind = (self.random >> 16) as usize % KINDS.len();
        Tile {
            id: self.next_id,
            kind,
        }
    }
}
