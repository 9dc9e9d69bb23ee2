//! A solution played move by move, with the queries that tricks are defined by.

use grid::Cell;

use crate::{Board, Direction, Event, Kind, Level, Piece, Status, Stop, Tile};

pub(super) struct Move {
    pub before: Board,
    pub way: Direction,
    pub events: Vec<Event>,
    pub after: Board,
}

pub(super) struct Playthrough(pub Vec<Move>);

impl Playthrough {
    pub fn new(level: &Level, ways: &[Direction]) -> Playthrough {
        let mut board = Board::new(level);
        let mut play = |way: Direction| Move {
            before: board.clone(),
            way,
            events: board.play(way),
            after: board.clone(),
        };
        Playthrough(ways.iter().map(|way| play(*way)).collect())
    }

    pub fn count(&self, test: impl Fn(&Move) -> bool) -> usize {
        self.0.iter().filter(|it| test(it)).count()
    }

    pub fn has(&self, test: impl Fn(&Move) -> bool) -> bool {
        self.0.iter().any(test)
    }

    /// How many pairs of consecutive moves pass the test.
    pub fn count_pairs(&self, test: impl Fn(&Move, &Move) -> bool) -> usize {
        let pairs = self.0.windows(2);
        pairs.filter(|pair| test(&pair[0], &pair[1])).count()
    }

    /// Whether any move and a later one pass the test.
    pub fn has_later(&self, test: impl Fn(&Move, &Move) -> bool) -> bool {
        let mut moves = self.0.iter().enumerate();
        moves.any(|(index, first)| self.0[index + 1..].iter().any(|later| test(first, later)))
    }

    /// Whether the thief hits such a piece, and turns at a place where nothing else would stop it.
    pub fn brakes_on(&self, test: impl Fn(Piece, Cell) -> bool) -> bool {
        let brakes = |first: &Move, next: &Move| {
            let is_turn = next.way != first.way && next.way != first.way.opposite();
            let has_slid = first.from() != first.to();
            has_slid && is_turn && first.hit().is_some_and(|(piece, at)| test(piece, at))
        };
        self.count_pairs(brakes) > 0
    }
}

impl Move {
    pub fn from(&self) -> Cell {
        self.before.thief()
    }

    pub fn to(&self) -> Cell {
        self.after.thief()
    }

    pub fn wins(&self) -> bool {
        self.after.fate() == Status::Won
    }

    /// The cells that the thief slides over without stopping.
    pub fn passed(&self) -> impl Iterator<Item = Cell> {
        let cells = std::iter::successors(Some(self.from()), |cell| Some(self.way.from(*cell)));
        cells.take_while(|cell| *cell != self.to()).skip(1)
    }

    /// What the thief removes, and from where.
    pub fn hit(&self) -> Option<(Piece, Cell)> {
        hit_in(&self.events)
    }

    pub fn hits(&self, test: impl Fn(Kind) -> bool) -> bool {
        self.hit().is_some_and(|(piece, _)| test(piece.kind))
    }

    pub fn goblin_hits(&self, test: impl Fn(Kind) -> bool) -> bool {
        self.has(|event| match event {
            Event::Struck { by, whom, .. } => by.kind == Kind::Goblin && test(whom.kind),
            _ => false,
        })
    }

    pub fn has(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }

    /// Each goblin that is scared, as often as it is.
    pub fn scared(&self) -> Vec<Piece> {
        let goblin = |event: &Event| match event {
            Event::Scared { who, .. } => Some(*who),
            _ => None,
        };
        self.events.iter().filter_map(goblin).collect()
    }

    /// Whether there is a pit just beyond where the thief stops, or beyond what it hits.
    pub fn is_at_a_brink(&self) -> bool {
        let edge = self.hit().map_or(self.to(), |(_, at)| at);
        self.after.ground(self.way.from(edge)) == Tile::Pit
    }

    /// Each piece that stands between the thief and an eye's gaze, once the move is over.
    pub fn shields(&self) -> impl Iterator<Item = (Cell, Piece)> {
        Direction::ALL.into_iter().filter_map(|way| {
            let (cell, shield) = self.after.first_along(self.to(), way)?;
            let (_, beyond) = self.after.first_along(cell, way)?;
            (beyond.kind == Kind::Eye(way.opposite()) && !self.wins()).then_some((cell, shield))
        })
    }

    /// Whether the thief slides through the sight of such a monster.
    pub fn passes(&self, test: impl Fn(Kind) -> bool) -> bool {
        let is_watched = |cell| self.before.threat_to(cell);
        (self.passed().filter_map(is_watched)).any(|(_, piece)| test(piece.kind))
    }

    /// Whether another move would have ended in a pit.
    pub fn could_fall(&self, way: Direction) -> bool {
        let first = self.before.preview(way).first().copied();
        matches!(
            first,
            Some(Event::Slid {
                stop: Stop::Pit,
                ..
            })
        )
    }
}

pub(super) fn hit_in(events: &[Event]) -> Option<(Piece, Cell)> {
    events.iter().find_map(|event| match event {
        Event::Struck { by, whom, at, .. } if *by == Piece::THIEF => Some((*whom, *at)),
        _ => None,
    })
}
