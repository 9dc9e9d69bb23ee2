//! One move, and all that follows from it. The numbers are those of the rules in docs/slip.md.

use grid::Cell;

use crate::{Board, Direction, Event, Kind, Piece, Status, Stop, Tile};

impl Board {
    /// Makes a move, and gives what happened: nothing, if it was not a move.
    pub fn play(&mut self, way: Direction) -> Vec<Event> {
        let mut events = Vec::new();
        self.play_into(way, &mut events);
        events
    }

    /// What a move would lead to.
    pub fn preview(&self, way: Direction) -> Vec<Event> {
        self.clone().play(way)
    }

    /// Puts the events in place of those in `events`, so that a search allocates nothing.
    pub(crate) fn play_into(&mut self, way: Direction, events: &mut Vec<Event>) {
        events.clear();
        if self.fate() == Status::Playing {
            let mut turn = Turn {
                board: self,
                events,
            };
            turn.play(way);
        }
    }
}

/// Where a slide would end, and what it would hit there.
struct Slide {
    to: Cell,
    stop: Stop,
    hits: Option<Piece>,
}

struct Turn<'a> {
    board: &'a mut Board,
    events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    fn play(&mut self, way: Direction) {
        let was_open = self.board.exits_are_open();
        // Rule 4.
        if !self.go(Piece::THIEF, self.board.thief(), way) || self.board.fate() != Status::Playing {
            return;
        }

        // Rule 5. Goblins flee along four lines that never meet, so their order changes nothing.
        let thief = self.board.thief();
        for away in Direction::ALL {
            while let Some(goblin) = self.board.beside(thief, away)
                && goblin.kind == Kind::Goblin
                && self.go(goblin, away.from(thief), away)
            {}
        }

        // Rule 6.
        let are_open = self.board.is_a_plate_held();
        if are_open != self.board.gates_are_open() {
            self.emit(Event::GatesMoved { are_open });
        }
        if !was_open && self.board.exits_are_open() {
            self.emit(Event::Opened);
        }

        // Rule 7.
        if let Some((from, by)) = self.board.threat_to(thief) {
            let at = thief;
            self.emit(Event::Slain { by, from, at });
        }
    }

    /// Rules 1 to 3. Returns whether anything changed.
    #[inline]
    fn go(&mut self, who: Piece, from: Cell, way: Direction) -> bool {
        let Slide { to, stop, hits } = self.slide(who, from, way);
        let (by, at) = (who, way.from(to));
        let stands_firm = hits.is_none_or(|whom| self.stands_firm(whom, at, way));
        if to == from && stands_firm {
            return false;
        }

        if who.kind == Kind::Goblin {
            self.emit(Event::Scared { who, at: from });
        }
        if to != from {
            self.emit(Event::Slid {
                who,
                from,
                to,
                way,
                stop,
            });
        }
        match (stop, hits) {
            (Stop::Pit, _) if who.kind == Kind::Crate => self.emit(Event::Filled { who, at: to }),
            (Stop::Pit, _) => self.emit(Event::Fell { who, at: to }),
            (Stop::Exit, _) => self.emit(Event::Escaped { at: to }),
            (_, Some(whom)) if stands_firm => self.emit(Event::Parried { by, whom, at, way }),
            (_, Some(whom)) if whom.kind == Kind::Crate => {
                self.emit(Event::Shoved { by, whom, at, way });
                self.go(whom, at, way);
            }
            (_, Some(whom)) => self.emit(Event::Struck { by, whom, at, way }),
            (_, None) => {}
        }
        true
    }

    /// Whether a blow that goes this way would change nothing.
    #[inline]
    fn stands_firm(&self, mut whom: Piece, mut at: Cell, way: Direction) -> bool {
        while whom.kind == Kind::Crate {
            match self.slide(whom, at, way) {
                Slide { to, .. } if to != at => return false,
                Slide { hits: None, .. } => return true,
                Slide {
                    hits: Some(next), ..
                } => (whom, at) = (next, way.from(at)),
            }
        }
        whom.kind.facing() == Some(way.opposite())
    }

    #[inline]
    fn slide(&self, who: Piece, from: Cell, way: Direction) -> Slide {
        let can_leave = who.kind == Kind::Thief && self.board.exits_are_open();
        let (mut to, mut here) = (from, self.board.square(from));
        let (stop, hits) = loop {
            if !here.is_open(way) {
                break (Stop::Wall, None);
            }
            here = self.board.square(way.from(to));
            if here.piece.is_some() {
                break (Stop::Piece, here.piece);
            }
            if here.ground == Tile::Gate && !self.board.gates_are_open() {
                break (Stop::Wall, None);
            }
            to = way.from(to);
            match here.ground {
                Tile::Pit => break (Stop::Pit, None),
                Tile::Exit if can_leave => break (Stop::Exit, None),
                Tile::Floor
                | Tile::Block
                | Tile::Exit
                | Tile::Plate
                | Tile::Gate
                | Tile::Piece(_) => {}
            }
        };
        Slide { to, stop, hits }
    }

    #[inline]
    fn emit(&mut self, event: Event) {
        self.board.apply(&event);
        self.events.push(event);
    }
}
