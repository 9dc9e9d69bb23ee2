//! A model of a player, which medals are set by. It knows its line, sees the ball a quarter of a
//! second late and not quite exactly, guesses where that has got to, and has only the arrow keys.

mod line;
mod plan;

use std::collections::VecDeque;

use grid::Dice;

pub use line::Line;

use crate::ball::length;
use crate::level::cell_at;
use crate::{Ball, Event, Fate, Level, Run, Seen, Steering, TICKS_A_SECOND, Tile, Tilt};
use line::Mark;
use plan::{Leg, dot, ends_of_ride, from_to, slowing};

const DELAY_TICKS: usize = 25;
/// It looks, and changes keys, after so many ticks: from the first to the second.
const GLANCE_TICKS: (i32, i32) = (5, 11);
/// Standard deviations: of the place that it sees, in units; of the speed that it sees, and of
/// its pace on each try and again on each leg, as shares.
const PLACE_NOISE: f64 = 2.5;
const SPEED_NOISE: f64 = 0.06;
const PACE_NOISE: f64 = 0.1;
/// A key is pressed when the speed on its axis is further off than this.
const TOLERANCE: f64 = 0.2;
/// The ticks in which it means to be back on its line.
const HOMING_TICKS: f64 = 28.0;
/// A platform is boarded only if it will stay for so long.
const BOARDING_TICKS: u32 = 55;

/// One attempt, to its goal, its fall or twice the level's time.
pub struct Try {
    pub steering: Steering,
    pub seen: Seen,
    /// Those that a checkpoint made good count too.
    pub falls: u32,
}

impl Try {
    /// At a pace of 1 it goes about as fast as there is room for.
    pub fn new(level: &Level, line: &Line, pace: f64, seed: u64) -> Try {
        let mut dice = Dice::stream(seed, "player", 0);
        let pace = pace * (1.0 + PACE_NOISE * normal(&mut dice));
        let mut player = Player {
            legs: plan::legs(level, line, || {
                pace * (1.0 + PACE_NOISE * normal(&mut dice))
            }),
            leg: 0,
            leg_at_checkpoint: 0,
            is_boarding: false,
            coin: None,
            dice,
        };
        let (mut run, mut seen) = (Run::new(level), Seen::new(level));
        let (mut steering, mut falls) = (Steering::default(), 0);
        let mut sights = VecDeque::from([Sight::of(&seen, [0.0; 2])]);
        let (mut tilt, mut next_glance) = (Tilt::default(), player.dice.range(0, 15) as u32);
        while seen.fate == Fate::Rolling && seen.ticks < 2 * level.seconds * TICKS_A_SECOND {
            if seen.ticks >= next_glance {
                let pressed = &steering.0[steering.0.len() + 1 - sights.len()..];
                tilt = player.choose(&seen, sights[0], pressed);
                next_glance += player.dice.range(GLANCE_TICKS.0, GLANCE_TICKS.1) as u32;
            }
            let Some(tick) = run.tick(tilt) else { break };
            steering.push(tilt);
            seen.apply(&tick);
            for event in &tick.events {
                match event {
                    Event::Reached(_) => player.leg_at_checkpoint = player.leg,
                    Event::Dropped | Event::Fell => falls += 1,
                    Event::Returned => {
                        (player.leg, player.is_boarding) = (player.leg_at_checkpoint, false);
                        player.coin = None;
                        sights.clear();
                    }
                    _ => {}
                }
            }
            sights.push_back(Sight::of(&seen, tick.spin));
            sights.drain(..sights.len().saturating_sub(DELAY_TICKS + 1));
        }
        Try {
            steering,
            seen,
            falls,
        }
    }

    /// In ticks, if it reached the goal.
    pub fn time(&self) -> Option<u32> {
        (self.seen.fate == Fate::Finished).then_some(self.seen.ticks)
    }
}

/// About normal, with a standard deviation of 1.
fn normal(dice: &mut Dice) -> f64 {
    (0..3)
        .map(|_| f64::from(dice.range(-1000, 1000)) / 1000.0)
        .sum()
}

/// The ball as it was on some tick.
#[derive(Clone, Copy)]
struct Sight {
    ball: Ball,
    ticks: u32,
    /// How much longer it was to be in the air.
    flying: u32,
}

impl Sight {
    fn of(seen: &Seen, spin: [f32; 2]) -> Sight {
        let at = seen.at.map(f64::from);
        let ball = Ball {
            at,
            velocity: from_to(seen.before.map(f64::from), at),
            spin: spin.map(f64::from),
        };
        let landing = seen.marks.flight.map_or(0, |it| it.since + it.ticks);
        Sight {
            ball,
            ticks: seen.ticks,
            flying: landing.saturating_sub(seen.ticks),
        }
    }
}

struct Player {
    legs: Vec<Leg>,
    leg: usize,
    leg_at_checkpoint: usize,
    /// Whether it has set off for the platform of a ride.
    is_boarding: bool,
    /// The leg of a coin that it has just gone for, and the tick by which it can see if it has that.
    coin: Option<(usize, u32)>,
    dice: Dice,
}

impl Player {
    /// Of `seen` it reads the level, the clock and the coins, and never the ball.
    fn choose(&mut self, seen: &Seen, sight: Sight, pressed: &[Tilt]) -> Tilt {
        if seen.marks.dropped.is_some() {
            return Tilt::default();
        }
        if let Some((leg, _)) = self.coin.take_if(|it| it.1 <= seen.ticks)
            && !seen.taken.contains(&self.legs[leg].cell)
        {
            self.leg = leg;
        }
        let (at, velocity) = self.guess(&seen.level, sight, pressed);
        let wanted = self.wanted_velocity(seen, at);
        let key = |axis: usize| match wanted[axis] - velocity[axis] {
            off if off.abs() < TOLERANCE => 0,
            off => off.signum() as i32,
        };
        Tilt::of_keys((key(0), key(1)))
    }

    /// Where the ball is heading for now and how fast, if the ground has been what it was. Spin that
    /// has yet to grip is counted as if it had.
    fn guess(&mut self, level: &Level, sight: Sight, pressed: &[Tilt]) -> ([f64; 2], [f64; 2]) {
        let (mut ball, ground) = (sight.ball, level.tile(sight.ball.cell()));
        let mut platforms = level.platforms().iter();
        let under = platforms.find(|it| ground.is_a_drop() && it.holds(ball.at, sight.ticks));
        let carried = |from: u32, to: u32| {
            under.map_or([0.0; 2], |it| {
                from_to(it.offset(from.into()), it.offset(to.into()))
            })
        };
        let last_carry = carried(sight.ticks.saturating_sub(1), sight.ticks);
        let carry = carried(sight.ticks, sight.ticks + pressed.len() as u32);
        for axis in 0..2 {
            ball.at[axis] += carry[axis] + PLACE_NOISE * normal(&mut self.dice);
            let error = 1.0 + SPEED_NOISE * normal(&mut self.dice);
            ball.velocity[axis] = (ball.velocity[axis] - last_carry[axis]) * error;
            ball.spin[axis] *= error;
        }
        for (tilt, tick) in pressed.iter().zip(0..) {
            ball.speed_up((tick >= sight.flying).then_some(ground), *tilt);
            ball.at = [0, 1].map(|axis| ball.at[axis] + ball.velocity[axis]);
        }
        let lag = if ground == Tile::Smooth { 32.0 } else { 4.0 };
        let velocity = [0, 1].map(|axis| (ball.velocity[axis] + ball.spin[axis]) / 2.0);
        let at = [0, 1].map(|axis| ball.at[axis] + (ball.velocity[axis] - velocity[axis]) * lag);
        (at, velocity)
    }

    fn wanted_velocity(&mut self, seen: &Seen, at: [f64; 2]) -> [f64; 2] {
        let leg = self.legs[self.leg];
        if leg.mark == Mark::Ride {
            return self.ride(seen, at);
        }
        let ahead = from_to(at, leg.to);
        let (left, has_next) = (dot(ahead, leg.way), self.leg + 1 < self.legs.len());
        let needs_coin = seen.level.tile(leg.cell) == Tile::Coin && seen.level.is_locked();
        let is_there = if needs_coin { length(ahead) } else { left } <= leg.cut;
        if is_there && has_next {
            let due = seen.ticks + 2 * DELAY_TICKS as u32;
            self.coin = needs_coin.then_some((self.leg, due)).or(self.coin);
            self.leg += 1;
            return self.wanted_velocity(seen, at);
        } else if left < 0.0 && leg.mark == Mark::Plain {
            return self.toward(at, leg.to);
        }
        let speed = slowing(leg.last_speed, left, leg.pace).min(leg.cruise);
        let abreast = [0, 1].map(|axis| leg.to[axis] - leg.way[axis] * left);
        let homing = self.toward(at, abreast);
        [0, 1].map(|axis| leg.way[axis] * speed + homing[axis])
    }

    /// So as to stop there.
    fn toward(&self, at: [f64; 2], goal: [f64; 2]) -> [f64; 2] {
        let (off, far) = (from_to(at, goal), length(from_to(at, goal)).max(1e-9));
        let speed = slowing(0.0, far, self.legs[self.leg].pace).min(far / HOMING_TICKS);
        off.map(|part| part / far * speed)
    }

    /// A platform keeps time, so the player has no delay in knowing where it is.
    fn ride(&mut self, seen: &Seen, at: [f64; 2]) -> [f64; 2] {
        let (level, leg) = (&seen.level, self.legs[self.leg]);
        let dock = self
            .leg
            .checked_sub(1)
            .map_or(level.start(), |it| self.legs[it].to);
        let platform = level
            .platforms()
            .iter()
            .find(|it| it.cells().contains(&leg.cell));
        let middle_at = |ticks: u32| {
            let offset = platform.map_or([0.0; 2], |it| it.offset(ticks.into()));
            [0, 1].map(|axis| crate::level::middle(leg.cell)[axis] + offset[axis])
        };
        let [near, far] = ends_of_ride(level, leg.cell, dock);
        let is_at = |end: [f64; 2], ticks: u32| length(from_to(middle_at(ticks), end)) < 8.0;
        self.is_boarding |= is_at(near, seen.ticks) && is_at(near, seen.ticks + BOARDING_TICKS);
        let has_missed_it = !is_at(near, seen.ticks) && !level.tile(cell_at(at)).is_a_drop();
        if self.is_boarding && has_missed_it {
            self.is_boarding = false;
        }
        if self.is_boarding && is_at(far, seen.ticks + 10) {
            (self.leg, self.is_boarding) = ((self.leg + 1).min(self.legs.len() - 1), false);
        }
        match self.is_boarding {
            true => self.toward(at, middle_at(seen.ticks)),
            false if is_at(far, seen.ticks + 10) && level.tile(cell_at(at)).is_a_drop() => [0.0; 2],
            false => self.toward(at, dock),
        }
    }
}
