//! A line as straight legs, each with the speeds at which a player means to take it.

use grid::Cell;

use super::line::{Line, Mark, room};
use crate::ball::length;
use crate::level::{cell_at, middle};
use crate::{Level, TILE, Tile};

/// In units a tick, each tick. The keys can give 0.05.
const BRAKING: f64 = 0.03;
const HARDEST_BRAKING: f64 = 0.04;
/// A player's usual speed is the first of these, and the second more for each tile of room.
const CRUISING: (f64, f64) = (1.7, 1.4);
const ON_ICE: f64 = 0.8;
/// The share of the room at a corner by which it is cut.
const CUTTING: f64 = 0.9;
/// In units: a corner with a coin that the goal wants is cut by no more than this.
const AT_A_COIN: f64 = 9.0;

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub cell: Cell,
    pub mark: Mark,
    pub to: [f64; 2],
    /// Of length 1.
    pub way: [f64; 2],
    pub cruise: f64,
    /// At its end.
    pub last_speed: f64,
    /// How near its end the next is begun.
    pub cut: f64,
    pub pace: f64,
    length: f64,
}

pub(super) fn dot(a: [f64; 2], b: [f64; 2]) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

pub(super) fn from_to(from: [f64; 2], to: [f64; 2]) -> [f64; 2] {
    [0, 1].map(|axis| to[axis] - from[axis])
}

pub(super) fn braking(pace: f64) -> f64 {
    (BRAKING * pace).min(HARDEST_BRAKING)
}

/// The most speed from which the ball can slow to `last` in that distance.
pub(super) fn slowing(last: f64, distance: f64, pace: f64) -> f64 {
    (last * last + 2.0 * braking(pace) * distance.max(0.0)).sqrt()
}

/// Where a platform's middle rests: first at the end that is nearer to `before`, and then at the other.
pub(super) fn ends_of_ride(level: &Level, cell: Cell, before: [f64; 2]) -> [[f64; 2]; 2] {
    let platform = level
        .platforms()
        .iter()
        .find(|it| it.cells().contains(&cell));
    let mut ends = [
        cell,
        cell + platform.map_or(Cell::default(), |it| it.travel()),
    ]
    .map(middle);
    ends.sort_by(|a, b| length(from_to(before, *a)).total_cmp(&length(from_to(before, *b))));
    ends
}

/// `pace` is asked once for each leg.
pub(super) fn legs(level: &Level, line: &Line, mut pace: impl FnMut() -> f64) -> Vec<Leg> {
    let mut from = level.start();
    let mut legs = Vec::new();
    for &(point, mark) in &line.0 {
        let cell = cell_at(point);
        let [to, next_from] = match mark {
            Mark::Ride => ends_of_ride(level, cell, from),
            Mark::Plain | Mark::Speed(_) => [point; 2],
        };
        let pace = pace();
        let (along, far) = (from_to(from, to), length(from_to(from, to)).max(1.0));
        let samples = (far / TILE).ceil() as u32;
        let places = (0..=samples).map(|step| {
            [0, 1].map(|axis| from[axis] + along[axis] * f64::from(step) / f64::from(samples))
        });
        // Most of a leg decides its speed, and not a gap or a narrow end.
        let mut rooms: Vec<f64> = places.clone().map(|at| room(level, at)).collect();
        rooms.sort_by(f64::total_cmp);
        let is_icy = places
            .clone()
            .any(|at| level.tile(cell_at(at)) == Tile::Smooth);
        let usual = CRUISING.0 + CRUISING.1 * rooms[rooms.len() / 2].max(0.5);
        legs.push(Leg {
            cell,
            mark,
            to,
            way: along.map(|part| part / far),
            cruise: match mark {
                Mark::Speed(speed) => speed,
                Mark::Plain | Mark::Ride => usual * pace * if is_icy { ON_ICE } else { 1.0 },
            },
            last_speed: 0.0,
            cut: match (mark, level.tile(cell)) {
                (Mark::Speed(_), Tile::Bumper) => TILE,
                (Mark::Speed(_), _) => -TILE / 2.0,
                (_, Tile::Coin) if level.is_locked() => AT_A_COIN,
                _ => CUTTING * TILE * room(level, to),
            },
            length: far,
            pace,
        });
        from = next_from;
    }

    let mut next: Option<Leg> = None;
    for leg in legs.iter_mut().rev() {
        leg.last_speed = match (leg.mark, next) {
            (Mark::Speed(speed), _) => speed,
            (Mark::Ride, _) => 0.0,
            (Mark::Plain, None) => leg.cruise,
            (Mark::Plain, Some(next)) if next.mark == Mark::Ride => 0.0,
            (Mark::Plain, Some(next)) => {
                let straightness = dot(leg.way, next.way).max(0.0);
                let most = slowing(next.last_speed, next.length, next.pace).min(next.cruise);
                most.min(leg.cruise) * straightness * straightness * straightness
            }
        };
        next = Some(*leg);
    }
    legs
}
