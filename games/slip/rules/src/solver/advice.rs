//! A hint from where the player stands.

use super::{Answer, Solver};
use crate::{Board, Direction, Event, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// This move begins a shortest way out, which takes so many moves in all.
    Go {
        way: Direction,
        moves: usize,
    },
    /// There is no way out from here, and there is from so many moves ago.
    Rewind(usize),
    Unsolvable,
    GaveUp,
}

pub struct HintSearch {
    solver: Solver,
    board: Board,
    /// The events of each move that has yet to be taken back.
    earlier: Vec<Vec<Event>>,
    rewound: usize,
}

impl HintSearch {
    pub fn new(puzzle: &Puzzle) -> HintSearch {
        let earlier: Vec<_> = puzzle.line().map(|(_, events)| events.to_vec()).collect();
        let (board, mut start) = (puzzle.board().clone(), puzzle.board().clone());
        (earlier.iter().flatten().rev()).for_each(|event| start.revert(event));
        let mut solver = Solver::unstarted(&start).within_bytes(Solver::INTERACTIVE_BYTES);
        solver.start_from(&board);
        HintSearch {
            solver,
            board,
            earlier,
            rewound: 0,
        }
    }

    /// As [`Solver::work`].
    pub fn work(&mut self, effort: &mut usize) -> Option<Advice> {
        loop {
            match self.solver.work(effort)? {
                Answer::Solved(_) if self.rewound > 0 => return Some(Advice::Rewind(self.rewound)),
                Answer::Solved(solution) => {
                    let (way, moves) = (solution.moves[0], solution.moves.len());
                    return Some(Advice::Go { way, moves });
                }
                Answer::GaveUp => return Some(Advice::GaveUp),
                Answer::Unsolvable => {}
            }
            let Some(events) = self.earlier.pop() else {
                return Some(Advice::Unsolvable);
            };
            events.iter().rev().for_each(|it| self.board.revert(it));
            self.rewound += 1;
            self.solver.start_from(&self.board);
        }
    }
}
