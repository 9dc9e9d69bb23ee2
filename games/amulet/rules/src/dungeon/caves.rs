//! The rooms of the Sunken Caves: ragged caverns, lit by glowcaps.

use grid::{Dice, Grid, Size};

use super::staging::{any_cell, patch, put};
use crate::Span;
use crate::Terrain::{self, Floor, Glowcap, Grass, Rubble, Wall, Water};

/// As percentages of an oval that just fits: all within the first is open, and none beyond the second.
const EDGE: Span = Span::new(90, 125);

pub(super) fn room(dice: &mut Dice) -> Grid<Terrain> {
    let size = Size::new(dice.range(8, 10), dice.range(7, 8));
    let share = |at: i32, side: i32| 100 * (2 * at + 1 - side).pow(2) / side.pow(2);
    let mut room = Grid::from_fn(size, |cell| {
        let depth = share(cell.x, size.width) + share(cell.y, size.height);
        if depth <= EDGE.roll(dice) {
            Floor
        } else {
            Wall
        }
    });
    for (litter, cells) in [
        (Rubble, Span::new(2, 5)),
        (Grass, Span::new(0, 6)),
        (Water, Span::new(0, 4)),
    ] {
        let from = any_cell(&room, 0, dice);
        patch(&mut room, from, litter, cells, dice);
    }
    for _ in 0..2 {
        let cell = any_cell(&room, 1, dice);
        put(&mut room, cell, Glowcap);
    }
    room
}
