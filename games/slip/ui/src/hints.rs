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
    pub rung: Rung,
    has_won: bool,
    /// So many steps at the start of the history are of attempts that had help.
    steps: usize,
}

impl Help {
    pub fn is_none(&self) -> bool {
        self.rung == Rung::None
    }

    pub fn is_unused(&self) -> bool {
        *self == Help::default()
    }

    /// Call it after each move, restart, rewind and redo.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        let done = puzzle.history().1;
        if done < self.steps {
            self.rung = self.rung.max(Rung::Idea);
            self.has_won = true;
            if !puzzle.can_redo() {
                self.steps = done;
            }
        }
        if done < self.steps {
            return;
        }
        if self.has_won && puzzle.last() == Some(&Step::Restart) {
            *self = Help {
                steps: done,
                ..Help::default()
            };
        } else if !self.is_none() && puzzle.board().fate() == Status::Won {
            self.has_won = true;
        }
    }
}
