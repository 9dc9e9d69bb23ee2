//! How much help an attempt has had.

use serde::{Deserialize, Serialize};
use slip_rules::{Puzzle, Status, Step};

/// How far up the ladder of hints an attempt has gone.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rung {
    #[default]
    None,
    Idea,
    Moves,
}

/// Help lasts until the first restart after a win. Rewinding past that restart brings it back.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Help {
    /// Of the attempt at the end of the history.
    pub rung: Rung,
    has_won: bool,
    /// So many steps at the start of the history are of attempts that had help.
    steps: usize,
    is_among_those: bool,
}

impl Help {
    pub fn is_none(&self) -> bool {
        self.rung == Rung::None && !self.is_among_those
    }

    pub fn is_unused(&self) -> bool {
        *self == Help::default()
    }

    /// Call it after each move, restart, rewind and redo.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        let done = puzzle.history().1;
        let is_at_the_end = !puzzle.can_redo();
        let is_a_restart = puzzle.last() == Some(&Step::Restart);
        // A new line has been begun from one of those attempts.
        if self.is_among_those && is_at_the_end && !(is_a_restart && done == self.steps) {
            (self.rung, self.has_won, self.steps) = (self.rung.max(Rung::Idea), true, done);
        }
        self.is_among_those = done < self.steps;
        if is_at_the_end && is_a_restart && self.has_won {
            *self = Help {
                steps: done,
                ..Help::default()
            };
        } else if is_at_the_end && !self.is_none() && puzzle.board().fate() == Status::Won {
            self.has_won = true;
        }
    }
}
