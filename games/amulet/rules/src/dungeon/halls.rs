//! The rooms of the Overgrown Halls: of several shapes, with grass growing through them.

use grid::{Cell, Dice, Grid, Size};

use super::staging::{any_cell, patch, put};
use crate::Span;
use crate::Terrain::{self, Brazier, Floor, Grass, Rubble, Statue, Wall};

pub(super) fn room(dice: &mut Dice) -> Grid<Terrain> {
    let size = Size::new(dice.range(7, 9), dice.range(6, 7));
    let (shape, corner) = (dice.below(5), any_corner(size, dice));
    let mut room = Grid::from_fn(size, |cell| {
        let (x, y) = (
            cell.x.min(size.width - 1 - cell.x),
            cell.y.min(size.height - 1 - cell.y),
        );
        let is_cut = match shape {
            0 => x + y < 2,
            1 => x + y < 1,
            2 => cell.distance(corner) < 2,
            _ => false,
        };
        if is_cut { Wall } else { Floor }
    });
    for (litter, cells) in [(Grass, Span::new(5, 14)), (Rubble, Span::new(0, 3))] {
        let from = any_cell(&room, 0, dice);
        patch(&mut room, from, litter, cells, dice);
    }
    // Two that face each other, across the room or from corner to corner.
    let upright = [Brazier, Brazier, Statue, Wall][dice.below(4) as usize];
    let y = if dice.one_in(2) { 1 } else { size.height / 2 };
    put(&mut room, Cell::new(1, y), upright);
    put(
        &mut room,
        Cell::new(size.width - 2, size.height - 1 - y),
        upright,
    );
    room
}

fn any_corner(size: Size, dice: &mut Dice) -> Cell {
    Cell::new(
        dice.range(0, 1) * (size.width - 1),
        dice.range(0, 1) * (size.height - 1),
    )
}
