//! One attempt at a level, a tick at a time.

use std::collections::BTreeSet;

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::ball::length;
use crate::level::middle;
use crate::{Ball, Level, RADIUS, Steering, Tile, Tilt};

pub const TICKS_A_SECOND: u32 = 100;

const COIN_RADIUS: f64 = 8.0;
/// A ball that leans on a wall touches it more gently than this.
const SOFTEST_HIT: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Took(Cell),
    Thumped { normal: [f32; 2], speed: f32 },
    Fell,
    Finished,
}

/// The result of one tick: the ball's position and spin, and any events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tick {
    pub at: [f32; 2],
    pub spin: [f32; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    level: Level,
    ball: Ball,
    taken: BTreeSet<Cell>,
    is_over: bool,
}

impl Run {
    pub fn new(level: &Level) -> Run {
        Run {
            level: level.clone(),
            ball: Ball {
                at: level.start(),
                ..Ball::default()
            },
            taken: BTreeSet::new(),
            is_over: false,
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// None once it is over.
    pub fn tick(&mut self, tilt: Tilt) -> Option<Tick> {
        use Tile::*;
        let events = match self.level.tile(self.ball.cell()) {
            _ if self.is_over => return None,
            Void => vec![Event::Fell],
            Goal => vec![Event::Finished],
            Floor | Start | Coin | Arrow(..) | Wall | Rough | Smooth => self.roll(tilt),
        };
        self.is_over = matches!(events[..], [Event::Fell | Event::Finished]);
        let [at, spin] = [self.ball.at, self.ball.spin].map(|pair| pair.map(|part| part as f32));
        Some(Tick { at, spin, events })
    }

    /// Each tick of some steering, until either is over.
    pub fn follow(&mut self, steering: &Steering) -> Vec<Tick> {
        steering
            .0
            .iter()
            .map_while(|tilt| self.tick(*tilt))
            .collect()
    }

    fn roll(&mut self, tilt: Tilt) -> Vec<Event> {
        let hit = self
            .ball
            .roll(&self.level, tilt)
            .filter(|it| it.speed >= SOFTEST_HIT);
        let thumped = hit.map(|it| Event::Thumped {
            normal: it.normal.map(|part| part as f32),
            speed: it.speed as f32,
        });
        let (at, here) = (self.ball.at, self.ball.cell());
        let coins = here.neighbours().into_iter().chain([here]).filter(|cell| {
            let is_touched =
                || length([0, 1].map(|it| at[it] - middle(*cell)[it])) < RADIUS + COIN_RADIUS;
            self.level.tile(*cell) == Tile::Coin && is_touched() && self.taken.insert(*cell)
        });
        thumped.into_iter().chain(coins.map(Event::Took)).collect()
    }
}
