//! One attempt at a level, a tick at a time.

use std::collections::BTreeSet;

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::ball::length;
use crate::level::middle;
use crate::{Ball, CRUMBLING_TICKS, Level, Marks, RADIUS, RETURN_TICKS, Steering, Tile, Tilt};

pub const TICKS_A_SECOND: u32 = 100;

const COIN_RADIUS: f64 = 8.0;
/// A ball that leans on a wall touches it more gently than this.
const SOFTEST_HIT: f64 = 0.6;
/// A slower ball only rolls off the top of a ramp.
const SLOWEST_JUMP: f64 = 1.0;
/// A jump lasts the first of these, and the second more for each unit a tick up the ramp.
const FLIGHT_TICKS: (f64, f64) = (16.0, 8.0);
const LONGEST_FLIGHT: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    Took(Cell),
    Thumped {
        normal: [f32; 2],
        speed: f32,
    },
    Bumped {
        bumper: Cell,
        normal: [f32; 2],
    },
    Jumped {
        ticks: u32,
    },
    Landed,
    Cracked(Cell),
    /// It has rolled onto a checkpoint, which is named by its middle tile.
    Reached(Cell),
    /// It has fallen, and will be returned to its checkpoint.
    Dropped,
    Returned,
    /// It has fallen with no checkpoint, and the run is over.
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
    ticks: u32,
    marks: Marks,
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
            ticks: 0,
            marks: Marks::default(),
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// None once it is over.
    pub fn tick(&mut self, tilt: Tilt) -> Option<Tick> {
        if self.is_over {
            return None;
        }
        self.ticks = self.ticks.saturating_add(1);
        let events = self.events(tilt);
        for event in &events {
            self.marks.apply(event, self.ticks, &mut self.taken);
        }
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

    fn events(&mut self, tilt: Tilt) -> Vec<Event> {
        if let Some((since, checkpoint)) = self.marks.dropped.zip(self.marks.checkpoint) {
            if self.ticks.saturating_sub(since) < RETURN_TICKS {
                return Vec::new();
            }
            self.ball = Ball {
                at: middle(checkpoint),
                ..Ball::default()
            };
            return vec![Event::Returned];
        }
        if self.marks.is_in_the_air(self.ticks) {
            return self.roll(None, tilt);
        }

        let cell = self.ball.cell();
        let (tile, age) = (
            self.level.tile(cell),
            self.marks.crack_age(cell, self.ticks),
        );
        let has_crumbled = age.is_some_and(|age| age >= CRUMBLING_TICKS.0);
        if has_crumbled || (tile.is_a_drop() && !self.ride()) {
            return vec![
                self.marks
                    .checkpoint
                    .map_or(Event::Fell, |_| Event::Dropped),
            ];
        }
        let is_unlocked = tile == Tile::LockedGoal && self.taken.len() >= self.level.coins();
        if tile == Tile::Goal || is_unlocked {
            return vec![Event::Finished];
        }
        let has_landed = self.marks.flight.is_some();
        let mut events = Vec::from_iter(has_landed.then_some(Event::Landed));
        events.extend((tile == Tile::Crumbling && age.is_none()).then_some(Event::Cracked(cell)));
        events.extend(self.roll(Some(tile), tilt));

        let checkpoint = self.level.checkpoint(self.ball.cell());
        let is_new = has_landed || checkpoint != self.level.checkpoint(cell);
        events.extend(checkpoint.filter(|_| is_new).map(Event::Reached));
        events.extend(self.jump(cell, tile));
        events
    }

    /// Carries the ball with a moving platform, and says whether one is under it.
    fn ride(&mut self) -> bool {
        let (before, mut platforms) = (self.ticks - 1, self.level.platforms().iter());
        let under = platforms.find(|it| it.holds(self.ball.at, before));
        if let Some(platform) = under {
            let [from, to] = [before, self.ticks].map(|it| platform.offset(it.into()));
            self.ball.at = [0, 1].map(|axis| self.ball.at[axis] + to[axis] - from[axis]);
        }
        under.is_some()
    }

    /// If the ball has just left that tile over the top of a ramp.
    fn jump(&self, cell: Cell, tile: Tile) -> Option<Event> {
        let Tile::Ramp(x, y) = tile else { return None };
        let (moved, [across, down]) = (self.ball.cell() - cell, self.ball.velocity);
        let is_over_the_top = moved.x * i32::from(x) + moved.y * i32::from(y) > 0
            && self.level.tile(self.ball.cell()) != tile;
        let speed = across * f64::from(x) + down * f64::from(y);
        let ticks = (FLIGHT_TICKS.0 + FLIGHT_TICKS.1 * speed).min(LONGEST_FLIGHT) as u32;
        (is_over_the_top && speed >= SLOWEST_JUMP).then_some(Event::Jumped { ticks })
    }

    /// On a tile, or else in the air.
    fn roll(&mut self, ground: Option<Tile>, tilt: Tilt) -> Vec<Event> {
        self.ball.speed_up(ground, tilt);
        let hit = self.ball.travel(&self.level);
        let hit = hit.filter(|it| it.speed >= SOFTEST_HIT).map(|it| {
            let (normal, speed) = (it.normal.map(|part| part as f32), it.speed as f32);
            match it.bumper {
                Some(bumper) => Event::Bumped { bumper, normal },
                None => Event::Thumped { normal, speed },
            }
        });
        let (at, here) = (self.ball.at, self.ball.cell());
        let coins = here.neighbours().into_iter().chain([here]).filter(|cell| {
            let is_touched =
                || length([0, 1].map(|it| at[it] - middle(*cell)[it])) < RADIUS + COIN_RADIUS;
            self.level.tile(*cell) == Tile::Coin && is_touched() && !self.taken.contains(cell)
        });
        hit.into_iter().chain(coins.map(Event::Took)).collect()
    }
}
