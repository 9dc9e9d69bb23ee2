//! Where missiles and blasts go, in the real world or in the player's idea of it.

use grid::{Cell, field_of_view, line_avoiding};

use crate::{BlastKind, Creature, Seen, Terrain};

/// A floor as far as a shot is concerned.
pub(crate) trait Field {
    fn is_opaque(&self, cell: Cell) -> bool;
    fn in_sight(&self, cell: Cell) -> bool;
    fn creature_at(&self, cell: Cell) -> Option<&Creature>;
}

impl Field for Seen {
    fn is_opaque(&self, cell: Cell) -> bool {
        !self.size().contains(cell) || self.terrain(cell).is_some_and(Terrain::is_opaque)
    }

    fn in_sight(&self, cell: Cell) -> bool {
        self.chart.in_sight(cell)
    }

    fn creature_at(&self, cell: Cell) -> Option<&Creature> {
        if self.player().cell == cell {
            Some(self.player())
        } else {
            self.monster_at(cell)
        }
    }
}

/// The way that an attack spreads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Stops at the first creature.
    Missile,
    /// Goes through every creature, as far as its target.
    Bolt,
    /// Flies over every creature, and bursts.
    Burst { radius: i32 },
    /// Widens from its source.
    Cone { length: i32 },
}

impl Shape {
    pub fn blast_kind(self) -> Option<BlastKind> {
        match self {
            Self::Missile => None,
            Self::Bolt => Some(BlastKind::Lightning),
            Self::Burst { .. } => Some(BlastKind::Fireball),
            Self::Cone { .. } => Some(BlastKind::Breath),
        }
    }
}

/// The cells that an attack crosses and strikes.
#[derive(Clone, Debug)]
pub(crate) struct Trajectory {
    /// From the cell after the attacker to where it stops.
    pub path: Vec<Cell>,
    /// The centre of a burst; otherwise the attacker's cell.
    pub origin: Cell,
    /// Where creatures are struck, nearest the origin first.
    pub struck: Vec<Cell>,
}

impl Trajectory {
    pub fn new(field: &impl Field, shape: Shape, from: Cell, target: Cell) -> Self {
        // Between two open cells the line takes the one in sight, so that the
        // player's preview agrees with the world about whom it meets.
        let dislike = |cell| (field.is_opaque(cell), !field.in_sight(cell));
        let mut path = Vec::new();
        for cell in line_avoiding(from, target, dislike).take_while(|cell| !field.is_opaque(*cell))
        {
            path.push(cell);
            if shape == Shape::Missile && field.creature_at(cell).is_some() {
                break;
            }
        }

        let end = path.last().copied();
        let (origin, struck) = match shape {
            Shape::Missile => (from, Vec::from_iter(end)),
            Shape::Bolt => (from, path.clone()),
            Shape::Burst { radius } => {
                let centre = end.unwrap_or(from);
                (centre, disc(field, centre, radius))
            }
            Shape::Cone { length } => {
                let mut cells = disc(field, from, length);
                cells.retain(|cell| path.contains(cell) || in_cone(target - from, *cell - from));
                (from, cells)
            }
        };
        Self {
            path,
            origin,
            struck,
        }
    }

    /// The creatures struck, nearest the origin first.
    pub fn victims<'a>(&'a self, field: &'a impl Field) -> impl Iterator<Item = &'a Creature> {
        self.struck
            .iter()
            .filter_map(|cell| field.creature_at(*cell))
    }
}

/// The open cells that a blast reaches from its centre, nearest first.
fn disc(field: &impl Field, centre: Cell, radius: i32) -> Vec<Cell> {
    let mut cells = Vec::new();
    field_of_view(
        centre,
        radius,
        |cell| field.is_opaque(cell),
        |cell| cells.push(cell),
    );
    cells.retain(|cell| !field.is_opaque(*cell));
    cells.sort_by_key(|cell| (cell.distance_squared(centre), *cell));
    cells.dedup();
    cells
}

/// Whether an offset is no more than half as far to the side of `facing` as along it.
fn in_cone(facing: Cell, offset: Cell) -> bool {
    let along = facing.x * offset.x + facing.y * offset.y;
    let aside = facing.x * offset.y - facing.y * offset.x;
    along > 0 && 2 * aside.abs() <= along
}
