//! A level being played, with every move that can be rewound or played again.

use crate::{Board, Direction, Event, Level};

/// The sign for a restart among the letters of a history.
const RESTART: char = '*';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Direction, Vec<Event>),
    Restart,
}

#[derive(Clone, Debug)]
pub struct Puzzle {
    start: Board,
    board: Board,
    steps: Vec<Step>,
    /// How many of the steps have been played. The rest have been rewound.
    done: usize,
}

impl Puzzle {
    pub fn new(level: &Level) -> Puzzle {
        let start = Board::new(level);
        Puzzle {
            board: start.clone(),
            start,
            steps: Vec::new(),
            done: 0,
        }
    }

    /// Goes on from what [`Puzzle::history`] gave. What is not a step is passed over.
    pub fn resumed(level: &Level, history: &str, done: usize) -> Puzzle {
        let mut puzzle = Puzzle::new(level);
        for letter in history.chars() {
            match Direction::of_letter(letter) {
                Some(way) => _ = puzzle.play(way),
                None if letter == RESTART => _ = puzzle.restart(),
                None => {}
            }
        }
        puzzle.done = puzzle.done.min(done);
        puzzle.rebuild_board();
        puzzle
    }

    /// Every step as a letter, and how many of them have been played and not rewound.
    pub fn history(&self) -> (String, usize) {
        let letter = |step: &Step| match step {
            Step::Move(way, _) => way.letter(),
            Step::Restart => RESTART,
        };
        (self.steps.iter().map(letter).collect(), self.done)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves since the start or the last restart.
    pub fn line(&self) -> impl DoubleEndedIterator<Item = (Direction, &[Event])> {
        let done = &self.steps[..self.done];
        let since = done.rsplit(|step| *step == Step::Restart).next();
        (since.unwrap_or_default().iter()).filter_map(|step| match step {
            Step::Move(way, events) => Some((*way, events.as_slice())),
            Step::Restart => None,
        })
    }

    pub fn moves(&self) -> Vec<Direction> {
        self.line().map(|(way, _)| way).collect()
    }

    /// The step that led here.
    pub fn last(&self) -> Option<&Step> {
        self.steps[..self.done].last()
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    /// None if it was not a move.
    pub fn play(&mut self, way: Direction) -> Option<&Step> {
        let events = self.board.play(way);
        (!events.is_empty()).then(|| self.add(Step::Move(way, events)))
    }

    /// None if no move has been made.
    pub fn restart(&mut self) -> Option<&Step> {
        if !matches!(self.last(), Some(Step::Move(..))) {
            return None;
        }
        self.board = self.start.clone();
        Some(self.add(Step::Restart))
    }

    /// Takes back the last step, and gives it.
    pub fn rewind(&mut self) -> Option<&Step> {
        self.done = self.done.checked_sub(1)?;
        match &self.steps[self.done] {
            Step::Move(_, events) => events.iter().rev().for_each(|it| self.board.revert(it)),
            Step::Restart => self.rebuild_board(),
        }
        self.steps.get(self.done)
    }

    pub fn redo(&mut self) -> Option<&Step> {
        match self.steps.get(self.done)? {
            Step::Move(_, events) => events.iter().for_each(|it| self.board.apply(it)),
            Step::Restart => self.board = self.start.clone(),
        }
        self.done += 1;
        self.last()
    }

    /// Making the same step that was rewound keeps the redo history.
    fn add(&mut self, step: Step) -> &Step {
        if self.steps.get(self.done) != Some(&step) {
            self.steps.truncate(self.done);
            self.steps.push(step);
        }
        self.done += 1;
        &self.steps[self.done - 1]
    }

    fn rebuild_board(&mut self) {
        let mut board = self.start.clone();
        let events = self.line().flat_map(|(_, events)| events);
        events.for_each(|event| board.apply(event));
        self.board = board;
    }
}
