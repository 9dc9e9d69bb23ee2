//! A board's state packed into a few 16-bit words: the thief's cell, the cells of the goblins and of
//! the crates in order, and a bit for each piece that never moves and each pit that could be filled.

use std::ops::Range;

use grid::Cell;

use crate::{Board, Event, Kind, LARGEST_SIDE, Piece, Tile};

pub(super) type Word = u16;

/// In place of a goblin or a crate that is gone.
const GONE: Word = Word::MAX;
const BITS: usize = Word::BITS as usize;
/// The kinds that slide, besides the thief. Those of one kind are all alike, so a search gives them
/// one id.
const MOVERS: [Piece; 2] = [
    Piece {
        id: u16::MAX,
        kind: Kind::Goblin,
    },
    Piece {
        id: u16::MAX - 1,
        kind: Kind::Crate,
    },
];

/// What each part of a key stands for.
pub(super) struct Layout {
    /// The words of each of [`MOVERS`].
    movers: [Range<usize>; 2],
    /// What each bit stands for: a piece, or else a pit.
    fixed: Vec<(Cell, Option<Piece>)>,
    /// Each one's place in that list, by its cell.
    places: Vec<u16>,
    columns: i32,
}

fn word(cell: Cell) -> Word {
    (cell.y * LARGEST_SIDE + cell.x) as Word
}

fn cell(word: Word) -> Cell {
    let index = i32::from(word);
    Cell::new(index % LARGEST_SIDE, index / LARGEST_SIDE)
}

fn cells_of(board: &Board, kind: Kind) -> impl Iterator<Item = Cell> {
    (board.pieces()).filter_map(move |(cell, piece)| (piece.kind == kind).then_some(cell))
}

impl Layout {
    /// For this board, and any that it can lead to.
    pub fn new(board: &Board) -> Layout {
        let [goblins, crates] = MOVERS.map(|it| cells_of(board, it.kind).count());
        let (mut fixed, mut places) = (Vec::new(), Vec::new());
        for cell in board.size().cells() {
            places.push(fixed.len() as u16);
            match board.piece(cell) {
                Some(piece) if MOVERS.iter().any(|it| it.kind == piece.kind) => {}
                None if crates == 0 || board.ground(cell) != Tile::Pit => {}
                piece => fixed.push((cell, piece)),
            }
        }
        Layout {
            movers: [1..1 + goblins, 1 + goblins..1 + goblins + crates],
            fixed,
            places,
            columns: board.size().width,
        }
    }

    /// The words in a key.
    pub fn width(&self) -> usize {
        self.first_bits() + self.fixed.len().div_ceil(BITS)
    }

    fn first_bits(&self) -> usize {
        self.movers[1].end
    }

    pub fn key(&self, board: &Board) -> Vec<Word> {
        let mut key = vec![word(board.thief())];
        for (mover, words) in MOVERS.iter().zip(&self.movers) {
            key.extend(cells_of(board, mover.kind).map(word));
            key.resize(words.end, GONE);
        }
        key.resize(self.width(), 0);
        for &(cell, piece) in &self.fixed {
            let is_there = match piece {
                Some(_) => board.piece(cell) == piece,
                None => board.ground(cell) == Tile::Pit,
            };
            if is_there {
                self.toggle(&mut key, cell);
            }
        }
        key
    }

    /// Changes a key as the events changed its board.
    #[inline]
    pub fn follow(&self, key: &mut [Word], events: &[Event]) {
        for event in events {
            match *event {
                Event::Slid { who, to, .. } if who.kind == Kind::Thief => key[0] = word(to),
                Event::Slid { who, from, to, .. } => self.shift(key, who, from, word(to)),
                Event::Struck { whom, at, .. } if whom.kind != Kind::Goblin => self.toggle(key, at),
                Event::Struck { whom: who, at, .. } | Event::Fell { who, at } => {
                    self.shift(key, who, at, GONE)
                }
                Event::Filled { who, at } => {
                    self.shift(key, who, at, GONE);
                    self.toggle(key, at);
                }
                Event::Parried { .. }
                | Event::Shoved { .. }
                | Event::Scared { .. }
                | Event::GatesMoved { .. }
                | Event::Opened
                | Event::Escaped { .. }
                | Event::Slain { .. } => {}
            }
        }
    }

    /// Takes a board from the state `old` to the state `new`.
    #[inline]
    pub fn change(&self, board: &mut Board, old: &[Word], new: &[Word]) {
        board.place(Piece::THIEF, cell(new[0]));
        let bits = self.first_bits();
        // Movers go first and come last, since one may stand where a fixed piece did.
        for word in old[1..bits].iter().filter(|it| **it != GONE) {
            board.remove(cell(*word));
        }
        for (index, (old, new)) in old[bits..].iter().zip(&new[bits..]).enumerate() {
            let mut changed = old ^ new;
            while changed != 0 {
                let bit = changed.trailing_zeros();
                match (
                    self.fixed[index * BITS + bit as usize],
                    new & (1 << bit) == 0,
                ) {
                    ((cell, None), is_gone) => board.set_filled(cell, is_gone),
                    ((cell, Some(_)), true) => board.remove(cell),
                    ((cell, Some(piece)), false) => board.place(piece, cell),
                }
                changed &= changed - 1;
            }
        }
        for (mover, words) in MOVERS.iter().zip(&self.movers) {
            for word in new[words.clone()].iter().filter(|it| **it != GONE) {
                board.place(*mover, cell(*word));
            }
        }
        board.settle_gates();
    }

    fn toggle(&self, key: &mut [Word], cell: Cell) {
        let place = usize::from(self.places[(cell.y * self.columns + cell.x) as usize]);
        key[self.first_bits() + place / BITS] ^= 1 << (place % BITS);
    }

    fn shift(&self, key: &mut [Word], who: Piece, from: Cell, to: Word) {
        let words = &mut key[self.movers[usize::from(who.kind == Kind::Crate)].clone()];
        if let Ok(index) = words.binary_search(&word(from)) {
            words[index] = to;
            words.sort_unstable();
        }
    }
}
