//! The ball, and one tick of its motion. The numbers are those of the steps in docs/marble.md.

use grid::Cell;
use serde::{Deserialize, Serialize};

use crate::level::{cell_at, middle};
use crate::{Level, TILE, Tile, Tilt};

pub const RADIUS: f64 = 12.0;

const THRUST: f64 = 0.1;
const ARROW_PUSH: f64 = 0.075;
const BOUNCE: f64 = 1.25;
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

/// A wall that was hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WallHit {
    /// Out of the wall.
    pub normal: [f64; 2],
    pub speed: f64,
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
        use Tile::*;
        let tile = level.tile(self.cell());
        let (friction, grip) = match tile {
            Rough => (0.95, 1.0 / 2.0),
            Smooth => (1.0, 1.0 / 64.0),
            Void | Floor | Start | Goal | Coin | Arrow(..) | Wall => (0.99, 1.0 / 8.0),
        };
        let push = match tile {
            Arrow(x, y) => [x, y].map(|part| ARROW_PUSH * f64::from(part)),
            _ => [0.0; 2],
        };
        for (axis, held) in tilt.shares().into_iter().enumerate() {
            let (velocity, spin) = (&mut self.velocity[axis], &mut self.spin[axis]);
            *spin += THRUST * held + push[axis];
            *velocity = (*velocity + push[axis]) * friction;
            *velocity += (*spin - *velocity) * grip;
            *spin += (*velocity - *spin) * grip;
            if tile == Smooth {
                *velocity = velocity.clamp(-FASTEST_ON_SMOOTH, FASTEST_ON_SMOOTH);
                *spin = spin.clamp(-2.0 * FASTEST_ON_SMOOTH, 2.0 * FASTEST_ON_SMOOTH);
            }
        }

        let steps = (length(self.velocity) / LONGEST_STEP)
            .ceil()
            .clamp(1.0, MOST_STEPS);
        let mut hardest: Option<WallHit> = None;
        for _ in 0..steps as u32 {
            self.at = [0, 1].map(|axis| self.at[axis] + self.velocity[axis] / steps);
            // Two walls can be touched at once, and a corner between them.
            for hit in [(); 3].into_iter().map_while(|()| self.bounce(level)) {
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
        Some(WallHit { normal, speed })
    }
}

pub(crate) fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
