//! Where a power goes, and whom it strikes.

use grid::{Cell, Dir, Grid, field_of_view, line_avoiding};
use serde::{Deserialize, Serialize};

use crate::field::Field;
use crate::{Creature, Effect, Power, Shape, Terrain};

/// How many steps lightning travels through water.
const CONDUCTION: usize = 6;

/// The cells that a power covers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    /// What it spreads from, and pushes away from. For a charge, where the run is stopped.
    pub centre: Cell,
    /// Nearest the centre first, or in order along a line.
    pub cells: Vec<Cell>,
    /// The water that carries it further, to all but fliers.
    pub wet: Vec<Cell>,
}

impl Area {
    /// Every cell, dry and wet.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells.iter().chain(&self.wet).copied()
    }

    /// Whether it would strike a creature on this cell.
    pub fn strikes(&self, cell: Cell, is_airborne: bool) -> bool {
        self.cells.contains(&cell) || (!is_airborne && self.wet.contains(&cell))
    }

    /// A cell and all within a radius of it, and any water that carries these effects.
    pub(crate) fn around(field: &impl Field, centre: Cell, radius: u8, effects: &[Effect]) -> Self {
        Self::new(field, centre, disc(field, centre, radius), effects)
    }

    /// The creatures struck, nearest the centre first.
    pub(crate) fn victims<'a>(&self, field: &'a impl Field) -> Vec<&'a Creature> {
        let dry = self.cells.iter().filter_map(|at| field.creature_at(*at));
        let wading = (self.wet.iter().filter_map(|at| field.creature_at(*at)))
            .filter(|body| !field.combatant(body).is_airborne());
        dry.chain(wading).collect()
    }

    fn new(field: &impl Field, centre: Cell, cells: Vec<Cell>, effects: &[Effect]) -> Self {
        let conducts = (effects.iter()).any(|effect| matches!(effect, Effect::Shock(_)));
        let wet = if conducts {
            conduction(field, &cells)
        } else {
            Vec::new()
        };
        Self { centre, cells, wet }
    }
}

/// The cells that a power crosses and covers.
#[derive(Clone, Debug)]
pub(crate) struct Trajectory {
    /// From the cell after the user to where it stops.
    pub path: Vec<Cell>,
    pub area: Area,
}

impl Trajectory {
    pub fn new(field: &impl Field, power: &Power, from: Cell, target: Cell) -> Self {
        use Shape::*;
        let path = path(field, power, from, target);
        let end = path.last().copied().unwrap_or(from);
        let spread = |centre| disc(field, centre, power.radius);
        let beyond = |cells: &mut Vec<Cell>, keep: &dyn Fn(Cell) -> bool| {
            cells.retain(|cell| *cell != from && keep(*cell));
        };

        let (centre, mut cells) = match power.shape {
            Own | Around => (from, spread(from)),
            Sweep => (from, disc(field, from, 1)),
            Cone => (from, disc(field, from, power.range)),
            Bolt => (from, path.clone()),
            Charge => {
                let lane = path.iter().filter(|cell| !field.ground(**cell).is_solid());
                (end, lane.copied().collect())
            }
            Ally | Touch | Missile | Ray | Lob | Leap | Cross | Rain => (end, spread(end)),
        };
        match power.shape {
            Around | Leap => beyond(&mut cells, &|_| true),
            Sweep => beyond(&mut cells, &|cell| in_sweep(from, target, cell)),
            Cone => beyond(&mut cells, &|cell| {
                path.contains(&cell) || in_cone(target - from, cell - from)
            }),
            Cross => beyond(&mut cells, &|cell| cell.x == end.x || cell.y == end.y),
            Rain => beyond(&mut cells, &|cell| {
                (cell.x + cell.y + end.x + end.y) % 2 == 0
            }),
            Own | Ally | Touch | Missile | Ray | Lob | Bolt | Charge => {}
        }

        let area = Area::new(field, centre, cells, &power.effects);
        Self { path, area }
    }
}

fn path(field: &impl Field, power: &Power, from: Cell, target: Cell) -> Vec<Cell> {
    use Shape::*;
    if !power.takes_target() || from == target {
        return Vec::new();
    }
    let runs_on = power.shape == Bolt || (power.shape == Charge && power.telegraphed);
    // A whole multiple of the offset, so that the line still passes through the target.
    let times = if runs_on { i32::from(power.range) } else { 1 };
    let offset = target - from;
    let far = from + Cell::new(offset.x * times, offset.y * times);

    // Between two open cells the line takes the one in sight, so that the
    // player's preview agrees with the world about whom it meets.
    let penalty = |cell| (field.ground(cell).blocks_shots(), !field.in_sight(cell));
    let mut path = Vec::new();
    for cell in line_avoiding(from, far, penalty) {
        let ground = field.ground(cell);
        let is_spent = runs_on && !from.is_within(power.range.into(), cell);
        if is_spent || (ground.blocks_shots() && power.shape != Charge) {
            break;
        }
        path.push(cell);
        let is_stopped = match power.shape {
            Missile | Ray => ground == Terrain::Barrel || field.creature_at(cell).is_some(),
            Charge => ground.is_solid(),
            Own | Around | Ally | Touch | Sweep | Lob | Bolt | Cone | Leap | Cross | Rain => false,
        };
        if is_stopped {
            break;
        }
    }
    path
}

/// The open cells that a blast reaches from its centre, nearest first.
fn disc(field: &impl Field, centre: Cell, radius: u8) -> Vec<Cell> {
    if radius == 0 {
        return vec![centre];
    }
    let blocks = |cell| field.ground(cell).blocks_shots();
    let mut cells = Vec::new();
    field_of_view(centre, radius.into(), blocks, |cell| cells.push(cell));
    cells.retain(|cell| !blocks(*cell));
    cells.sort_by_key(|cell| (cell.distance_squared(centre), *cell));
    cells.dedup();
    cells
}

/// The water that is joined to any among `cells`, nearest first.
fn conduction(field: &impl Field, cells: &[Cell]) -> Vec<Cell> {
    let is_water = |cell: &Cell| field.ground(*cell) == Terrain::Water;
    let mut edge: Vec<Cell> = cells.iter().copied().filter(is_water).collect();
    let mut wet = Vec::new();
    if edge.is_empty() {
        return wet;
    }

    let mut is_live = Grid::new(field.size(), false);
    for cell in &edge {
        is_live[*cell] = true;
    }
    for _ in 0..CONDUCTION {
        let reached = wet.len();
        for next in edge.iter().flat_map(|cell| cell.neighbours()) {
            if is_water(&next) && !std::mem::replace(&mut is_live[next], true) {
                wet.push(next);
            }
        }
        edge = wet[reached..].to_vec();
    }
    wet
}

/// Whether a cell beside `from` is the one toward `target`, or touches that one's side.
fn in_sweep(from: Cell, target: Cell, cell: Cell) -> bool {
    let front = from.step(from.dir_to(target).unwrap_or(Dir::North));
    cell.distance_squared(front) <= 1
}

/// Whether an offset is no more than half as far to the side of `facing` as along it.
fn in_cone(facing: Cell, offset: Cell) -> bool {
    let along = facing.x * offset.x + facing.y * offset.y;
    let aside = facing.x * offset.y - facing.y * offset.x;
    along > 0 && 2 * aside.abs() <= along
}
