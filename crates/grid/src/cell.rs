//! A place on a grid.

use std::ops::{Add, Sub};

use crate::Dir;

/// A place on a grid, or the offset between two places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The next cell in a direction.
    #[inline]
    pub fn step(self, dir: Dir) -> Self {
        self + dir.offset()
    }

    /// The eight cells around this one, in the order of [`Dir::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 8] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// The number of steps to `other` over open ground, a diagonal counting as one.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The square of the straight-line distance to `other`.
    #[inline]
    pub fn distance_squared(self, other: Self) -> i64 {
        let offset = self - other;
        i64::from(offset.x).pow(2) + i64::from(offset.y).pow(2)
    }

    /// Whether `other` is one of the eight cells around this one.
    #[inline]
    pub fn is_adjacent(self, other: Self) -> bool {
        self.distance(other) == 1
    }

    /// Whether `other` lies in the disc of this radius around this cell.
    #[inline]
    pub fn is_within(self, radius: i32, other: Self) -> bool {
        // Half a cell more than the radius, or the disc has a spike at each pole.
        let radius = i64::from(radius);
        radius >= 0 && self.distance_squared(other) <= radius * radius + radius
    }

    /// The direction that points most nearly at `other`; none if it is this cell.
    pub fn dir_to(self, other: Self) -> Option<Dir> {
        let Self { x, y } = other - self;
        // 5/12 is close to the tangent of 22.5 degrees, where two directions meet.
        let sign = |part: i32, rest: i32| {
            let counts = i64::from(part).abs() * 12 > i64::from(rest).abs() * 5;
            if counts { part.signum() } else { 0 }
        };
        Dir::from_offset(Self::new(sign(x, y), sign(y, x)))
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_direction_to_a_neighbour_steps_onto_it() {
        let cell = Cell::new(3, -2);
        for dir in Dir::ALL {
            assert_eq!(cell.dir_to(cell.step(dir)), Some(dir));
        }
        assert_eq!(cell.dir_to(cell), None);
    }

    #[test]
    fn a_far_cell_lies_in_the_nearest_direction() {
        let origin = Cell::default();
        assert_eq!(origin.dir_to(Cell::new(10, 2)), Some(Dir::East));
        assert_eq!(origin.dir_to(Cell::new(10, -7)), Some(Dir::NorthEast));
    }

    #[test]
    fn a_disc_of_radius_two_is_a_square_without_corners() {
        let origin = Cell::default();
        assert!(origin.is_within(2, Cell::new(2, 1)));
        assert!(!origin.is_within(2, Cell::new(2, 2)));
    }
}
