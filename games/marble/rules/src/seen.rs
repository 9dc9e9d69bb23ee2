//! What is on show: the last two ticks of a run, and what it has earned.

use std::collections::BTreeSet;

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::{Event, Level, Marks, TICKS_A_SECOND, Tick};

pub const COIN_SCORE: u32 = 10;
pub const FINISH_SCORE: u32 = 100;
/// For each whole second that is left.
pub const SECOND_SCORE: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Rolling,
    Fell,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    pub level: Level,
    /// Where the ball was a tick ago, and where it is.
    pub before: [f32; 2],
    pub at: [f32; 2],
    pub ticks: u32,
    pub taken: BTreeSet<Cell>,
    pub fate: Fate,
    pub marks: Marks,
}

impl Seen {
    pub fn new(level: &Level) -> Seen {
        let at = level.start().map(|part| part as f32);
        Seen {
            level: level.clone(),
            before: at,
            at,
            ticks: 0,
            taken: BTreeSet::new(),
            fate: Fate::Rolling,
            marks: Marks::default(),
        }
    }

    /// A fall or a finish does not move the ball, so its last speed is kept.
    pub fn apply(&mut self, tick: &Tick) {
        self.ticks = self.ticks.saturating_add(1);
        for event in &tick.events {
            self.marks.apply(event, self.ticks, &mut self.taken);
            if *event == Event::Fell {
                self.fate = Fate::Fell;
            } else if *event == Event::Finished {
                self.fate = Fate::Finished;
            }
        }
        if tick.events.contains(&Event::Returned) {
            (self.before, self.at) = (tick.at, tick.at);
        } else if self.fate == Fate::Rolling && self.marks.dropped.is_none() {
            (self.before, self.at) = (self.at, tick.at);
        }
    }

    /// Whether a locked goal would finish the run.
    pub fn has_every_coin(&self) -> bool {
        self.taken.len() >= self.level.coins()
    }

    pub fn ticks_left(&self) -> u32 {
        (self.level.seconds * TICKS_A_SECOND).saturating_sub(self.ticks)
    }

    pub fn seconds_left(&self) -> u32 {
        self.ticks_left() / TICKS_A_SECOND
    }

    pub fn coin_score(&self) -> u32 {
        COIN_SCORE * self.taken.len() as u32
    }

    /// A fall takes back its coins.
    pub fn score(&self) -> u32 {
        match self.fate {
            Fate::Rolling => self.coin_score(),
            Fate::Fell => 0,
            Fate::Finished => self.coin_score() + FINISH_SCORE + SECOND_SCORE * self.seconds_left(),
        }
    }
}
