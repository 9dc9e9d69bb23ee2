//! Whether a level can be solved, and which of its pieces do not matter.

use grid::Cell;

use super::{Answer, Solver};
use crate::{Board, Level, Tile};

/// What is known so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub answer: Option<Answer>,
    /// The pieces, pits, plates and gates without any one of which the par would be the same.
    pub idle: Vec<Cell>,
    pub is_complete: bool,
}

pub struct Review {
    level: Level,
    solver: Solver,
    /// The last is the one that the solver is doing without.
    untried: Vec<Cell>,
    report: Report,
}

fn solver(level: &Level) -> Solver {
    Solver::new(&Board::new(level)).within_bytes(Solver::INTERACTIVE_BYTES)
}

impl Review {
    pub fn new(level: &Level) -> Review {
        let tiles = level.tiles().filter(|(_, tile)| tile.should_affect_par());
        Review {
            untried: tiles.map(|(cell, _)| cell).collect(),
            solver: solver(level),
            level: level.clone(),
            report: Report::default(),
        }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// As [`Solver::work`].
    pub fn work(&mut self, effort: &mut usize) -> &Report {
        while !self.report.is_complete
            && let Some(answer) = self.solver.work(effort)
        {
            match &self.report.answer {
                None => self.report.answer = Some(answer),
                Some(whole) => {
                    let cell = self.untried.pop();
                    (self.report.idle).extend(cell.filter(|_| answer.par() == whole.par()));
                }
            }
            let is_solved = matches!(self.report.answer, Some(Answer::Solved(_)));
            match self.untried.last().filter(|_| is_solved) {
                Some(cell) => {
                    let mut without = self.level.clone();
                    without.put(*cell, Tile::Floor);
                    self.solver = solver(&without);
                    *effort = effort.saturating_sub(without.tiles().count());
                }
                None => self.report.is_complete = true,
            }
        }
        &self.report
    }
}
