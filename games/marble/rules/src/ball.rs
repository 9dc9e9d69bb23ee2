//! The ball, and one tick of its motion. The numbers are those of the steps in docs/marble.md.

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::level::{cell_at, middle};
use crate::{Level, TILE, Tile, Tilt};

pub const RADIUS: f64 = 12.0;

const THRUST: f64 = 0.1;
const ARROW_PUSH: f64 = 0.075;
const BOUNCE: f64 = 1.25;
const BUMPER_RADIUS: f64 = 13.0;
/// A bumper sends the ball off as fast as it came, and at least this fast.
const BUMPER_KICK: f64 = 4.5;
/// On each axis. Nothing else would hold a ball on smooth ground to any speed.
const FASTEST_ON_SMOOTH: f64 = 16.0;
/// A faster ball moves in several steps, so that its middle never gets into a wall.
const LONGEST_STEP: f64 = 11.5;
/// More than any tile can give. It bounds the work of a tick whatever a file holds.
const MOST_STEPS: f64 = 8.0;

/// Each field is `[x, y]`, and velocity and spin are in units a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ball {
    pub at: [f64; 2],
    pub velocity: [f64; 2],
    pub spin: [f64; 2],
}

/// A wall or a bumper that was hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallHit {
    /// Out of the wall.
    pub normal: [f64; 2],
    pub speed: f64,
    pub bumper: Option<Cell>,
}

/// About how far a ball goes on floor along an axis, from this speed, if it is braked hard.
pub fn stopping_distance(speed: f64) -> f64 {
    9.6 * speed * speed / (1.0 + speed.abs() / 19.0) + 11.0 * speed.abs()
}

impl Ball {
    pub fn cell(&self) -> Cell {
        cell_at(self.at)
    }

    /// Steps 1 to 5, on a tile that neither drops it nor finishes. Returns its hardest hit on a
    /// wall.
    pub fn roll(&mut self, level: &Level, tilt: Tilt) -> Option<WallHit> {
        self.speed_up(Some(level.tile(self.cell())), tilt);
        self.travel(level)
    }

    /// Steps 1 to 4, on a tile or else in the air.
    pub(crate) fn speed_up(&mut self, ground: Option<Tile>, tilt: Tilt) {
        use Tile::*;
        let (friction, grip) = match ground {
            None => (1.0, 0.0),
            Some(Rough) => (0.95, 1.0 / 2.0),
            Some(Smooth) => (1.0, 1.0 / 64.0),
            Some(
                Void | Floor | Start | Goal | Coin | Arrow(..) | Wall | Ramp(..) | Platform
                | TrackAcross | TrackDown | Crumbling | Bumper | Checkpoint | LockedGoal,
            ) => (0.99, 1.0 / 8.0),
        };
        let push = match ground {
            Some(Arrow(x, y)) => [x, y].map(|part| ARROW_PUSH * f64::from(part)),
            _ => [0.0; 2],
        };
        for (axis, held) in tilt.shares().into_iter().enumerate() {
            let (velocity, spin) = (&mut self.velocity[axis], &mut self.spin[axis]);
            *spin += THRUST * held + push[axis];
            *velocity = (*velocity + push[axis]) * friction;
            *velocity += (*spin - *velocity) * grip;
            *spin += (*velocity - *spin) * grip;
            if ground == Some(Smooth) {
                *velocity = velocity.clamp(-FASTEST_ON_SMOOTH, FASTEST_ON_SMOOTH);
                *spin = spin.clamp(-2.0 * FASTEST_ON_SMOOTH, 2.0 * FASTEST_ON_SMOOTH);
            }
        }
    }

    /// Step 5.
    pub(crate) fn travel(&mut self, level: &Level) -> Option<WallHit> {
        let steps = (length(self.velocity) / LONGEST_STEP)
            .ceil()
            .clamp(1.0, MOST_STEPS);
        let mut hardest: Option<WallHit> = None;
        for _ in 0..steps as u32 {
            self.at = [0, 1].map(|axis| self.at[axis] + self.velocity[axis] / steps);
            // Two walls can be touched at once, and a corner between them.
            let kick = self.kick(level);
            let bounces = [(); 3].into_iter().map_while(|()| self.bounce(level));
            for hit in kick.into_iter().chain(bounces) {
                hardest = hardest.filter(|it| it.speed > hit.speed).or(Some(hit));
            }
        }
        hardest
    }

    /// Out of the wall that it is deepest in, so that a seam between two never catches it.
    fn bounce(&mut self, level: &Level) -> Option<WallHit> {
        let walls = self
            .cell()
            .neighbours()
            .into_iter()
            .filter(|cell| level.tile(*cell) == Tile::Wall);
        let away = |wall: Cell| {
            [0, 1].map(|axis| {
                let off = self.at[axis] - middle(wall)[axis];
                off - off.clamp(-TILE / 2.0, TILE / 2.0)
            })
        };
        let nearest = walls
            .map(away)
            .min_by(|a, b| length(*a).total_cmp(&length(*b)))?;
        let distance = length(nearest);
        if distance >= RADIUS - 1e-9 || distance == 0.0 {
            return None;
        }
        let normal = nearest.map(|part| part / distance);
        let speed = -(self.velocity[0] * normal[0] + self.velocity[1] * normal[1]).min(0.0);
        for (axis, part) in normal.into_iter().enumerate() {
            self.at[axis] += part * (RADIUS - distance);
            self.velocity[axis] += part * BOUNCE * speed;
            self.spin[axis] += part * BOUNCE * speed;
        }
        Some(WallHit {
            normal,
            speed,
            bumper: None,
        })
    }

    /// Off the nearest bumper, if it touches that.
    fn kick(&mut self, level: &Level) -> Option<WallHit> {
        let near = self.cell().neighbours().into_iter().chain([self.cell()]);
        let bumpers = near.filter(|cell| level.tile(*cell) == Tile::Bumper);
        let away = |cell: Cell| [0, 1].map(|axis| self.at[axis] - middle(cell)[axis]);
        let bumper = bumpers.min_by(|a, b| length(away(*a)).total_cmp(&length(away(*b))))?;
        let (distance, reach) = (length(away(bumper)), RADIUS + BUMPER_RADIUS);
        if distance >= reach - 1e-9 || distance == 0.0 {
            return None;
        }
        let normal = away(bumper).map(|part| part / distance);
        let outward = |[x, y]: [f64; 2]| x * normal[0] + y * normal[1];
        let speed = outward(self.velocity).abs().max(BUMPER_KICK);
        let gains = [self.velocity, self.spin].map(|it| speed - outward(it));
        for (axis, part) in normal.into_iter().enumerate() {
            // No further than a step, so that it is never put into a wall beside the bumper.
            self.at[axis] += part * (reach - distance).min(LONGEST_STEP);
            self.velocity[axis] += part * gains[0];
            self.spin[axis] += part * gains[1];
        }
        let bumper = Some(bumper);
        Some(WallHit {
            normal,
            speed,
            bumper,
        })
    }
}

pub(crate) fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
