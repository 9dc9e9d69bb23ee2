//! A board's state packed into a few 16-bit words: the thief's cell, the goblins' cells in order,
//! and a bit for each piece that never moves.

use grid::Cell;

use crate::{Board, Event, Kind, LARGEST_SIDE, Piece};

pub(super) type Word = u16;

/// In place of a goblin that is gone.
const GONE: Word = Word::MAX;
const BITS: usize = Word::BITS as usize;
/// Goblins are all alike, so a search gives them one id.
const GOBLIN: Piece = Piece {
    id: u16::MAX,
    kind: Kind::Goblin,
};

/// What each part of a key stands for.
pub(super) struct Layout {
    goblins: usize,
    fixed: Vec<(Cell, Piece)>,
    /// Each fixed piece's place in that list, by its id.
    places: Vec<usize>,
}

fn word(cell: Cell) -> Word {
    (cell.y * LARGEST_SIDE + cell.x) as Word
}

fn cell(word: Word) -> Cell {
    let index = i32::from(word);
    Cell::new(index % LARGEST_SIDE, index / LARGEST_SIDE)
}

impl Layout {
    /// For this board, and any that it can lead to.
    pub fn new(board: &Board) -> Layout {
        let (goblins, fixed): (Vec<_>, Vec<_>) =
            (board.pieces()).partition(|(_, piece)| piece.kind == Kind::Goblin);
        let ids = fixed.iter().map(|(_, piece)| usize::from(piece.id));
        let mut places = vec![0; ids.clone().max().unwrap_or(0) + 1];
        ids.enumerate().for_each(|(place, id)| places[id] = place);
        Layout {
            goblins: goblins.len(),
            fixed,
            places,
        }
    }

    /// The words in a key.
    pub fn width(&self) -> usize {
        1 + self.goblins + self.fixed.len().div_ceil(BITS)
    }

    pub fn key(&self, board: &Board) -> Vec<Word> {
        let mut key = vec![word(board.thief())];
        let goblins = (board.pieces()).filter(|(_, piece)| piece.kind == Kind::Goblin);
        key.extend(goblins.map(|(cell, _)| word(cell)));
        key.resize(1 + self.goblins, GONE);
        key.resize(self.width(), 0);
        for (cell, piece) in &self.fixed {
            if board.piece(*cell) == Some(*piece) {
                self.toggle(&mut key, *piece);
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
                Event::Slid { from, to, .. } => self.move_goblin(key, from, word(to)),
                Event::Struck { whom, .. } if whom.kind != Kind::Goblin => self.toggle(key, whom),
                Event::Struck { at, .. } | Event::Fell { at, .. } => {
                    self.move_goblin(key, at, GONE)
                }
                Event::Parried { .. }
                | Event::Scared { .. }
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
        let (goblins, bits) = (1..1 + self.goblins, 1 + self.goblins..);
        let cells = |key: &'_ [Word], index: usize| (key[index] != GONE).then(|| cell(key[index]));
        // Goblins go first and come last, since one may stand where a fixed piece did.
        (goblins.clone().filter_map(|it| cells(old, it))).for_each(|cell| board.remove(cell));
        for (index, (old, new)) in old[bits.clone()].iter().zip(&new[bits]).enumerate() {
            let mut changed = old ^ new;
            while changed != 0 {
                let bit = changed.trailing_zeros();
                let (cell, piece) = self.fixed[index * BITS + bit as usize];
                match new & (1 << bit) {
                    0 => board.remove(cell),
                    _ => board.place(piece, cell),
                }
                changed &= changed - 1;
            }
        }
        (goblins.filter_map(|it| cells(new, it))).for_each(|cell| board.place(GOBLIN, cell));
    }

    fn toggle(&self, key: &mut [Word], piece: Piece) {
        let place = self.places[usize::from(piece.id)];
        key[1 + self.goblins + place / BITS] ^= 1 << (place % BITS);
    }

    fn move_goblin(&self, key: &mut [Word], from: Cell, to: Word) {
        let goblins = &mut key[1..1 + self.goblins];
        if let Ok(index) = goblins.binary_search(&word(from)) {
            goblins[index] = to;
            goblins.sort_unstable();
        }
    }
}
