//! What is on show: the last two ticks of a run, and what it has earned.

use std::collections::BTreeSet;

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::{Event, Level, TICKS_A_SECOND, Tick};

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
        }
    }

    /// The tick that ends a run does not move the ball, so its last speed is kept.
    pub fn apply(&mut self, tick: &Tick) {
        self.ticks = self.ticks.saturating_add(1);
        for event in &tick.events {
            match event {
                Event::Took(cell) => _ = self.taken.insert(*cell),
                Event::Thumped { .. } => {}
                Event::Fell => self.fate = Fate::Fell,
                Event::Finished => self.fate = Fate::Finished,
            }
        }
        if self.fate == Fate::Rolling {
            (self.before, self.at) = (self.at, tick.at);
        }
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
