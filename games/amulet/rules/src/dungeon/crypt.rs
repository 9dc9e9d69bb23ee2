//! The rooms of the Ember Crypt: symmetric, with tombs and braziers.

use grid::{Cell, Dice, Grid, Size};

use crate::Terrain::{self, Ash, Brazier, Floor, Statue, Tomb, Wall};

/// It is given a cell's distances from the room's two axes, and from its two nearest walls. A plan
/// that sees only these is symmetric.
type Plan = fn(Cell, Cell) -> Terrain;

const PLANS: [Plan; 4] = [octagon, cruciform, tombs, pillars];

pub(super) fn room(dice: &mut Dice) -> Grid<Terrain> {
    let (plan, half) = (
        PLANS[dice.below(PLANS.len() as u32) as usize],
        Cell::new(dice.range(3, 4), 3),
    );
    Grid::from_fn(Size::new(2 * half.x + 1, 2 * half.y + 1), |cell| {
        let out = Cell::new((cell.x - half.x).abs(), (cell.y - half.y).abs());
        plan(out, half - out)
    })
}

fn octagon(out: Cell, inset: Cell) -> Terrain {
    match (out.x + out.y, inset.x + inset.y) {
        (0, _) => Brazier,
        (1, _) => Ash,
        (_, 0 | 1) => Wall,
        _ => Floor,
    }
}

fn cruciform(out: Cell, inset: Cell) -> Terrain {
    match (inset.x, inset.y) {
        (0, 0) => Wall,
        (1, 0) => Brazier,
        (0, 1) => Statue,
        _ if out.x == 0 || out.y == 0 => Ash,
        _ => Floor,
    }
}

fn tombs(_: Cell, inset: Cell) -> Terrain {
    match (inset.x, inset.y) {
        (0, 0) => Brazier,
        (1, 1) => Tomb,
        (2, 1) => Ash,
        _ => Floor,
    }
}

fn pillars(out: Cell, inset: Cell) -> Terrain {
    match (inset.x, inset.y) {
        (1, 1) => Wall,
        (0, 0) => Tomb,
        (_, 0) if out.x == 0 => Brazier,
        _ => Floor,
    }
}
