//! Symmetric shadowcasting.

use crate::{Cell, Dir};

/// Calls `reveal` for each cell in sight of `origin`, within a disc of `radius`.
///
/// An open cell is in sight when the line between the two centres is clear, so one
/// open cell sees another exactly when that one sees it. A blocking cell is in sight
/// when any of it is. Cells on a diagonal from the origin may be revealed twice.
pub fn field_of_view(
    origin: Cell,
    radius: i32,
    blocks: impl Fn(Cell) -> bool,
    mut reveal: impl FnMut(Cell),
) {
    reveal(origin);
    for facing in Dir::CARDINAL {
        let quadrant = Quadrant {
            origin,
            radius,
            forward: facing.offset(),
            sideways: facing.right().offset(),
        };
        let (start, end) = (Slope { rise: -1, run: 1 }, Slope { rise: 1, run: 1 });
        quadrant.scan(1, start, end, &blocks, &mut reveal);
    }
}

/// Columns for each row of depth, as an exact fraction with a positive `run`.
#[derive(Clone, Copy)]
struct Slope {
    rise: i32,
    run: i32,
}

impl Slope {
    /// The slope through the edge between a column and the one before it.
    fn before(column: i32, depth: i32) -> Self {
        Self {
            rise: 2 * column - 1,
            run: 2 * depth,
        }
    }

    #[inline]
    fn first_column(self, depth: i32) -> i32 {
        (2 * depth * self.rise + self.run).div_euclid(2 * self.run)
    }

    #[inline]
    fn last_column(self, depth: i32) -> i32 {
        (2 * depth * self.rise + self.run - 1).div_euclid(2 * self.run)
    }
}

/// A quarter of the view, scanned in rows moving away from the origin.
struct Quadrant {
    origin: Cell,
    radius: i32,
    forward: Cell,
    sideways: Cell,
}

impl Quadrant {
    fn cell(&self, depth: i32, column: i32) -> Cell {
        Cell::new(
            self.origin.x + self.forward.x * depth + self.sideways.x * column,
            self.origin.y + self.forward.y * depth + self.sideways.y * column,
        )
    }

    /// Scans the part of one row between two slopes, then what shows through its gaps.
    fn scan(
        &self,
        depth: i32,
        mut start: Slope,
        end: Slope,
        blocks: &impl Fn(Cell) -> bool,
        reveal: &mut impl FnMut(Cell),
    ) {
        if depth > self.radius {
            return;
        }

        let (mut first, mut last) = (start.first_column(depth), end.last_column(depth));
        // Cells outside the radius can be skipped: they cast shadows only on cells that are outside
        // it too.
        let is_outside = |column| !Cell::default().is_within(self.radius, Cell::new(depth, column));
        while first <= last && is_outside(first) {
            first += 1;
        }
        while first <= last && is_outside(last) {
            last -= 1;
        }

        let mut previous_blocked = None;
        for column in first..last + 1 {
            let cell = self.cell(depth, column);
            let blocked = blocks(cell);
            let centre_is_lit =
                column * start.run >= depth * start.rise && column * end.run <= depth * end.rise;
            if blocked || centre_is_lit {
                reveal(cell);
            }

            let edge = Slope::before(column, depth);
            match (previous_blocked, blocked) {
                (Some(true), false) => start = edge,
                (Some(false), true) => self.scan(depth + 1, start, edge, blocks, reveal),
                _ => {}
            }
            previous_blocked = Some(blocked);
        }

        if previous_blocked == Some(false) {
            self.scan(depth + 1, start, end, blocks, reveal);
        }
    }
}
