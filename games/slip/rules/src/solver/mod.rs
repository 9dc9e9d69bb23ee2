//! Shortest solutions, by a breadth-first search that plays the real rules. It works in slices,
//! so that a screen can wait on it.

mod advice;
mod graph;
mod key;
mod review;
mod states;

pub use advice::{Advice, HintSearch};
pub use graph::Graph;
pub use review::{Report, Review};

use crate::{Board, Direction, Event, Level, Status};
use key::{Layout, Word};
use states::{Link, States};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// Whether it is known that no other is as short.
    pub is_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Solved(Solution),
    Unsolvable,
    /// It met more states than its limit.
    GaveUp,
}

impl Answer {
    /// The length of the solution, if there is one.
    pub fn par(&self) -> Option<usize> {
        match self {
            Answer::Solved(solution) => Some(solution.moves.len()),
            _ => None,
        }
    }
}

/// Solves a level at once, within the usual limit.
pub fn solve(level: &Level) -> Answer {
    Solver::new(&Board::new(level)).finish()
}

pub struct Solver {
    layout: Layout,
    /// It is in the state `here`.
    board: Board,
    here: Vec<Word>,
    states: States,
    limit: usize,
    /// The next state to move from, and the first that is a move further from the start.
    next: usize,
    deeper: usize,
    best: Option<Solution>,
    /// Kept only so as not to allocate.
    events: Vec<Event>,
    there: Vec<Word>,
}

impl Solver {
    /// About how much memory a search may take unless it is given another limit.
    pub const DEFAULT_BYTES: usize = 512 << 20;
    /// The same, for one that a screen waits on.
    pub const INTERACTIVE_BYTES: usize = 64 << 20;

    pub fn new(board: &Board) -> Solver {
        let mut solver = Solver::unstarted(board);
        solver.start_from(board);
        solver
    }

    /// For boards that `earliest` can lead to.
    fn unstarted(earliest: &Board) -> Solver {
        let layout = Layout::new(earliest);
        let solver = Solver {
            here: layout.key(earliest),
            there: layout.key(earliest),
            states: States::new(layout.width()),
            board: earliest.clone(),
            layout,
            limit: 0,
            next: 0,
            deeper: 0,
            best: None,
            events: Vec::new(),
        };
        solver.within_bytes(Solver::DEFAULT_BYTES)
    }

    /// It gives up once it has met more than so many states.
    pub fn within_states(mut self, limit: usize) -> Solver {
        self.limit = limit.min(u32::MAX as usize - Direction::ALL.len());
        self
    }

    pub fn within_bytes(self, bytes: usize) -> Solver {
        let each = States::bytes_each(self.layout.width());
        self.within_states(bytes / each)
    }

    /// How many states it has met.
    pub fn states(&self) -> usize {
        self.states.len()
    }

    /// How many states it has tried every move from.
    pub fn expanded(&self) -> usize {
        self.next
    }

    pub fn finish(&mut self) -> Answer {
        loop {
            if let Some(answer) = self.work(&mut { usize::MAX }) {
                return answer;
            }
        }
    }

    /// Searches until it has the answer or has spent `effort`, of which a state of a small board
    /// takes about 5.
    pub fn work(&mut self, effort: &mut usize) -> Option<Answer> {
        let cost = self.layout.width() + self.board.size().width as usize / 8;
        loop {
            let is_over_limit = self.states.len() > self.limit;
            if self.next == self.deeper || is_over_limit {
                // A level of the search is finished, to learn whether its solution is the only one.
                if let Some(mut best) = self.best.take() {
                    best.is_only &= self.next == self.deeper;
                    return Some(Answer::Solved(best));
                }
                if is_over_limit {
                    return Some(Answer::GaveUp);
                }
                if self.next == self.states.len() {
                    return Some(Answer::Unsolvable);
                }
                self.deeper = self.states.len();
            }
            if *effort == 0 {
                return None;
            }
            *effort = effort.saturating_sub(cost);
            self.expand();
        }
    }

    /// Begins another search after one that found nothing. The states met so far lead nowhere,
    /// and are not searched again.
    fn start_from(&mut self, board: &Board) {
        let link = Link {
            parent: self.states.len() as u32,
            way: Direction::Up,
            is_tied: false,
        };
        if board.fate() == Status::Playing {
            self.states.add(&self.layout.key(board), link);
        }
    }

    fn expand(&mut self) {
        let (parent, key) = (self.next, self.states.key(self.next));
        self.layout.change(&mut self.board, &self.here, key);
        self.here.copy_from_slice(key);
        self.next += 1;

        let is_tied = self.states.links[parent].is_tied;
        for way in Direction::ALL {
            self.board.play_into(way, &mut self.events);
            match self.board.fate() {
                Status::Playing if !self.events.is_empty() => {
                    self.there.copy_from_slice(&self.here);
                    self.layout.follow(&mut self.there, &self.events);
                    let link = Link {
                        parent: parent as u32,
                        way,
                        is_tied,
                    };
                    let known = self.states.add(&self.there, link);
                    if let Some(known) = known.filter(|known| *known >= self.deeper) {
                        self.states.links[known].is_tied = true;
                    }
                }
                Status::Won => match &mut self.best {
                    Some(best) => best.is_only = false,
                    None => {
                        let mut moves = self.states.path(parent);
                        moves.push(way);
                        let is_only = !is_tied;
                        self.best = Some(Solution { moves, is_only });
                    }
                },
                _ => {}
            }
            (self.events.iter().rev()).for_each(|event| self.board.revert(event));
        }
    }
}
