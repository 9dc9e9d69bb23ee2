//! The shapes of rooms, with their furniture.

use grid::{Cell, Dice, Grid, Size};

use crate::Terrain::{self, Brazier, Floor, Statue, Wall, Water};

/// A room in a rectangle of its own, where [`Wall`] is what it leaves undug.
pub(super) type Room = Grid<Terrain>;

type Maker = fn(&mut Dice) -> Room;

/// Each shape, and how common it is.
const SHAPES: [(Maker, u32); 7] = [
    (chamber, 9),
    (closet, 3),
    (corner, 7),
    (cross, 7),
    (rotunda, 6),
    (hall, 4),
    (bath, 1),
];

pub(super) fn any(dice: &mut Dice) -> Room {
    let shape = dice.pick_weighted(&SHAPES, |(_, weight)| *weight);
    shape.map_or(chamber as Maker, |(make, _)| *make)(dice)
}

fn chamber(dice: &mut Dice) -> Room {
    let size = Size::new(dice.range(5, 10), dice.range(4, 6));
    let mut room = Grid::new(size, Floor);
    if size.width >= 7 && size.height >= 5 && dice.one_in(2) {
        let row = size.height / 2;
        room[Cell::new(1, row)] = Brazier;
        room[Cell::new(size.width - 2, row)] = Brazier;
    }
    room
}

fn closet(dice: &mut Dice) -> Room {
    Grid::new(Size::new(dice.range(3, 5), dice.range(3, 4)), Floor)
}

/// An L.
fn corner(dice: &mut Dice) -> Room {
    let size = Size::new(dice.range(7, 11), dice.range(6, 8));
    let (left, top) = (dice.one_in(2), dice.one_in(2));
    carve(size, |cell| {
        let x = if left {
            cell.x
        } else {
            size.width - 1 - cell.x
        };
        let y = if top {
            cell.y
        } else {
            size.height - 1 - cell.y
        };
        x < 4 || y < 3
    })
}

fn cross(dice: &mut Dice) -> Room {
    let half = Cell::new(dice.range(4, 5), dice.range(2, 4));
    let mut room = carve(around(half), |cell| {
        (cell.x - half.x).abs() <= half.x - 3 || (cell.y - half.y).abs() <= 1
    });
    room[half] = centrepiece(dice);
    room
}

fn rotunda(dice: &mut Dice) -> Room {
    let radius = dice.range(2, 4);
    let centre = Cell::new(radius, radius);
    let mut room = carve(around(centre), |cell| centre.is_within(radius, cell));
    room[centre] = centrepiece(dice);
    room
}

/// Two rows of columns or statues, with a brazier at each end.
fn hall(dice: &mut Dice) -> Room {
    let size = Size::new(2 * dice.range(4, 6) + 1, 7);
    let column = if dice.one_in(2) { Wall } else { Statue };
    Grid::from_fn(size, |Cell { x, y }| match y {
        1 | 5 if x % 2 == 0 && x > 0 && x < size.width - 1 => column,
        3 if x == 1 || x == size.width - 2 => Brazier,
        _ => Floor,
    })
}

/// A pool with a walk around it.
fn bath(dice: &mut Dice) -> Room {
    let half = Cell::new(dice.range(3, 5), dice.range(2, 3));
    let size = around(half);
    let mut room = Grid::from_fn(
        size,
        |cell| if size.surrounds(cell) { Water } else { Floor },
    );
    room[half] = Statue;
    room
}

fn centrepiece(dice: &mut Dice) -> Terrain {
    *dice
        .pick(&[Brazier, Brazier, Statue, Floor])
        .unwrap_or(&Floor)
}

/// The size whose middle cell is `centre`.
fn around(centre: Cell) -> Size {
    Size::new(2 * centre.x + 1, 2 * centre.y + 1)
}

fn carve(size: Size, inside: impl Fn(Cell) -> bool) -> Room {
    Grid::from_fn(size, |cell| if inside(cell) { Floor } else { Wall })
}
