//! One move, with the questions that tricks ask of it.

use grid::Cell;

use crate::{Board, Direction, Event, Kind, Piece, Status, Stop, Tile};

/// A search does not tell one goblin or crate from another, so no trick may go by a piece's id.
pub(crate) struct Move<'a> {
    /// The board before the level's first move.
    pub start: &'a Board,
    pub before: &'a Board,
    pub after: &'a Board,
    pub way: Direction,
    pub events: &'a [Event],
}

pub(super) const GUARD: Tile = Tile::Piece(Kind::Hobgoblin(Direction::Up));
pub(super) const EYE: Tile = Tile::Piece(Kind::Eye(Direction::Up));
pub(super) const TREASURE: Tile = Tile::Piece(Kind::Treasure);
pub(super) const GOBLIN: Tile = Tile::Piece(Kind::Goblin);
pub(super) const CRATE: Tile = Tile::Piece(Kind::Crate);
pub(super) const THIEF: Tile = Tile::THIEF;

pub(super) fn is(piece: Piece, kind: Tile) -> bool {
    Tile::Piece(piece.kind).is_like(kind)
}

/// The cells after `from`, up to and with `to`.
fn path(from: Cell, to: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(from), move |at| (*at != to).then(|| way.from(*at))).skip(1)
}

impl Move<'_> {
    pub fn from(&self) -> Cell {
        self.before.thief()
    }

    pub fn to(&self) -> Cell {
        self.after.thief()
    }

    pub fn wins(&self) -> bool {
        self.after.fate() == Status::Won
    }

    pub fn has_slid(&self) -> bool {
        self.from() != self.to()
    }

    pub fn has(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }

    /// Where each slide of such a piece begins and ends, and its way.
    pub fn slides(&self, kind: Tile) -> impl Iterator<Item = (Cell, Cell, Direction)> {
        self.events.iter().filter_map(move |event| match *event {
            Event::Slid {
                who, from, to, way, ..
            } if is(who, kind) => Some((from, to, way)),
            _ => None,
        })
    }

    /// Whether such a piece slides over such a cell, and on.
    pub fn crosses(&self, kind: Tile, test: impl Fn(Cell) -> bool) -> bool {
        let mut slides = self.slides(kind);
        slides.any(|(from, to, way)| path(from, to, way).any(|cell| cell != to && test(cell)))
    }

    /// Whether such a piece slides, and stops on such ground.
    pub fn lands(&self, kind: Tile, ground: Tile) -> bool {
        (self.slides(kind)).any(|(_, to, _)| self.before.ground(to) == ground)
    }

    /// Whether one such piece removes another, or sets it sliding.
    pub fn hits(&self, hitter: Tile, target: Tile) -> bool {
        self.has(|event| match *event {
            Event::Struck { by, whom, .. } | Event::Shoved { by, whom, .. } => {
                is(by, hitter) && is(whom, target)
            }
            _ => false,
        })
    }

    /// Whether one such piece is stopped by another, which stays.
    pub fn is_parried(&self, hitter: Tile, target: Tile) -> bool {
        self.has(|event| matches!(*event, Event::Parried { by, whom, .. } if is(by, hitter) && is(whom, target)))
    }

    /// Whether the thief slides into such a piece.
    pub fn brakes_on(&self, kind: Tile) -> bool {
        let ahead = self.before.piece(self.way.from(self.to()));
        let is_stopped = matches!(self.events.first(), Some(Event::Slid { who, stop: Stop::Piece, .. }) if is(*who, THIEF));
        is_stopped && ahead.is_some_and(|piece| is(piece, kind))
    }

    /// The same, for one that is not where the level put it.
    pub fn brakes_on_moved(&self, kind: Tile) -> bool {
        self.brakes_on(kind) && !self.began_with(self.way.from(self.to()), kind)
    }

    pub fn began_with(&self, cell: Cell, kind: Tile) -> bool {
        self.start.piece(cell).is_some_and(|it| is(it, kind))
    }

    /// Whether the thief could have slid into such a piece, and leaves them all alone.
    pub fn passes_up(&self, kind: Tile) -> bool {
        let is_in_reach = |way| {
            let first = self.before.first_along(self.from(), way);
            first.is_some_and(|(at, piece)| {
                let mut cells = path(self.from(), at, way);
                is(piece, kind) && cells.all(|cell| self.before.ground(cell) != Tile::Pit)
            })
        };
        !self.hits(THIEF, kind) && !self.wins() && Direction::ALL.into_iter().any(is_in_reach)
    }

    /// Whether the thief sets off along a line that no wall could have stopped it on.
    pub fn turns_in_the_open(&self) -> bool {
        let (side, square) = (self.way.clockwise(), self.before.square(self.from()));
        self.has_slid() && square.is_open(side) && square.is_open(side.opposite())
    }

    /// Where each goblin stands as it is scared.
    pub fn scared(&self) -> impl Iterator<Item = Cell> {
        self.events.iter().filter_map(|event| match event {
            Event::Scared { at, .. } => Some(*at),
            _ => None,
        })
    }

    /// Whether the move ends with such a piece between the thief and an eye's gaze.
    pub fn hides_behind(&self, kind: Tile) -> bool {
        Direction::ALL.into_iter().any(|way| {
            let shield = self.after.first_along(self.to(), way);
            let beyond = shield.filter(|it| is(it.1, kind));
            let beyond = beyond.and_then(|(cell, _)| self.after.first_along(cell, way));
            beyond.is_some_and(|it| it.1.kind == Kind::Eye(way.opposite())) && !self.wins()
        })
    }

    /// Whether it ends where such a monster would have killed the thief at the start.
    pub fn ends_in_old_sight_of(&self, kind: Tile) -> bool {
        let threat = self.start.threat_to(self.to());
        !self.wins() && threat.is_some_and(|it| is(it.1, kind))
    }
}
