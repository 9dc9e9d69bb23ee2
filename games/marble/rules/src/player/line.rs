//! A way through a level, as a player would plan it.

use std::str::FromStr;

use grid::Cell;

use crate::level::middle;
use crate::{Level, TILE, Tile};

/// In tiles: room beyond this makes a player no bolder.
const MOST_ROOM: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Plain,
    /// The ball must be going this fast there, as for a jump.
    Speed(f64),
    /// The cell is the middle of a moving platform as it is drawn, which is to be ridden.
    Ride,
}

/// It is written as cells such as `12,3` or `12.5,3`. `12,3!4.5` has a speed, and `12,3m` is a ride.
#[derive(Clone, Debug, PartialEq)]
pub struct Line(pub(super) Vec<([f64; 2], Mark)>);

impl FromStr for Line {
    type Err = String;

    fn from_str(text: &str) -> Result<Line, String> {
        let point = |word: &str| {
            let (place, mark) = match (word.split_once('!'), word.strip_suffix('m')) {
                (Some((place, speed)), _) => (place, Mark::Speed(speed.parse().ok()?)),
                (None, Some(place)) => (place, Mark::Ride),
                (None, None) => (word, Mark::Plain),
            };
            let (x, y) = place.split_once(',')?;
            let cell: [f64; 2] = [x.parse().ok()?, y.parse().ok()?];
            Some((cell.map(|part| (part + 0.5) * TILE), mark))
        };
        let words = text.split_whitespace();
        let points = words.map(|word| point(word).ok_or(format!("`{word}` is not a point")));
        points.collect::<Result<_, _>>().map(Line)
    }
}

/// How far a place is from the nearest drop, wall or bumper, in tiles.
pub(super) fn room(level: &Level, at: [f64; 2]) -> f64 {
    let here = crate::level::cell_at(at);
    let near = (-3..=3).flat_map(|y| (-3..=3).map(move |x| here + Cell::new(x, y)));
    let is_in_the_way = |cell: &Cell| {
        let tile = level.tile(*cell);
        tile.is_a_drop() || matches!(tile, Tile::Wall | Tile::Bumper)
    };
    let gap = |cell: Cell| {
        let apart = [0, 1].map(|it| ((at[it] - middle(cell)[it]).abs() / TILE - 0.5).max(0.0));
        crate::ball::length(apart)
    };
    near.filter(is_in_the_way)
        .map(gap)
        .fold(MOST_ROOM, f64::min)
}
