//! The plans of the Crypt's rooms.

use grid::Cell;

use crate::Terrain::{self, Ash, Barrel, Brazier, Floor, Oil, Statue, Tomb, Wall};

/// A cell's distances from a room's two axes, and those of the room's corner. A plan that sees
/// only these is symmetric.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub x: i32,
    pub y: i32,
    pub half: Cell,
    /// What a pit is filled with.
    pub pit: Terrain,
}

pub(super) type Plan = fn(Spot) -> Terrain;

pub(super) const NAVES: [Plan; 3] = [pillared_nave, causeway, avenue];
pub(super) const CROSSINGS: [Plan; 3] = [octagon, well, cruciform];
pub(super) const VAULTS: [Plan; 8] = [
    tomb_rows, tomb_rows, cenotaph, magazine, well, cruciform, gutters, octagon,
];
pub(super) const RECESSES: [Plan; 2] = [columbarium, lamp_room];

/// A channel of oil runs between two rows of pillars, to a brazier at each end.
fn pillared_nave(Spot { x, y, half, .. }: Spot) -> Terrain {
    match y {
        0 if x == half.x - 2 => Brazier,
        0 if x < half.x - 2 => Oil,
        2 if x % 2 == 0 && x < half.x => Wall,
        _ => Floor,
    }
}

/// A walk between two long pits.
fn causeway(Spot { x, y, half, pit }: Spot) -> Terrain {
    match y {
        2 | 3 if x <= 3 && x < half.x - 1 => pit,
        2 if x == half.x - 1 => Brazier,
        _ => Floor,
    }
}

/// Tombs and braziers line the way.
fn avenue(Spot { x, y, half, .. }: Spot) -> Terrain {
    match y {
        0 if x == 0 => Barrel,
        2 if x % 4 == 0 && x < half.x => Brazier,
        2 if x % 2 == 0 && x < half.x => Tomb,
        3 if x % 2 == 0 => Ash,
        _ => Floor,
    }
}

/// A brazier in a ring of oil.
fn octagon(Spot { x, y, half, .. }: Spot) -> Terrain {
    match x + y {
        0 => Brazier,
        2 => Oil,
        far if far > half.x + half.y - 2 => Wall,
        _ => Floor,
    }
}

/// A square pit with a walk round it.
fn well(Spot { x, y, half, pit }: Spot) -> Terrain {
    if x <= half.x - 2 && y <= half.y - 2 {
        pit
    } else if (x, y) == (half.x, half.y) {
        Brazier
    } else {
        Floor
    }
}

fn cruciform(Spot { x, y, half, .. }: Spot) -> Terrain {
    match (half.x - x, half.y - y) {
        _ if x + y == 0 => Brazier,
        (0 | 1, 0 | 1) if x > 1 && y > 1 => Wall,
        (0, _) if y == 1 => Statue,
        _ if x + y == 1 => Ash,
        _ => Floor,
    }
}

fn tomb_rows(Spot { x, y, half, .. }: Spot) -> Terrain {
    if x + y == 0 {
        Brazier
    } else if x % 2 == 0 && x > 0 && x < half.x && y > 0 && y < half.y {
        Tomb
    } else if y == half.y && x % 2 == 0 && x > 0 {
        Ash
    } else {
        Floor
    }
}

/// One great tomb in a slick of oil.
fn cenotaph(Spot { x, y, half, .. }: Spot) -> Terrain {
    match (x, y) {
        (0 | 1, 0) => Tomb,
        _ if (x, y) == (half.x - 1, half.y - 1) => Brazier,
        (0..=2, 0 | 1) => Oil,
        _ => Floor,
    }
}

/// Barrels at the ends of a cross of oil, which is their fuse.
fn magazine(Spot { x, y, half, .. }: Spot) -> Terrain {
    let arm = half.x - 1;
    match (x, y) {
        (_, 1) if x == arm => Barrel,
        (_, 0) if x <= arm => Oil,
        (0, _) if y < half.y => Oil,
        _ => Floor,
    }
}

/// Niches along both walls, with a tomb in every second one.
fn columbarium(Spot { x, y, half, .. }: Spot) -> Terrain {
    match x % 4 {
        _ if y < half.y => Floor,
        2 => Wall,
        3 => Tomb,
        _ => Floor,
    }
}

fn lamp_room(Spot { x, y, half, .. }: Spot) -> Terrain {
    match y {
        _ if (x, y) == (half.x, half.y) => Brazier,
        0 if x < half.x - 1 => Oil,
        _ => Floor,
    }
}

/// Two narrow pits, with tombs along the walls.
fn gutters(Spot { x, y, half, pit }: Spot) -> Terrain {
    if x == 2 && x < half.x && y < half.y {
        pit
    } else if x == half.x && y % 2 == 1 {
        Tomb
    } else {
        Floor
    }
}
