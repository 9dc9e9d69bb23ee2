//! Where a power goes, and whom it strikes.

use grid::{Cell, Dir, DistanceMap, Grid, field_of_view, line_avoiding};
use serde::{Deserialize, Serialize};

use crate::field::Field;
use crate::{Creature, Effect, Power, Shape, Terrain};

/// How many steps lightning travels through water.
const CONDUCTION: usize = 6;
/// The fewest steps between scattered cells.
const SCATTER_GAP: i32 = 3;
/// No room reaches farther than this from anywhere in it.
const ROOM_STEPS: i32 = 16;
/// A rim is one part in so many of the dry ground, and always leaves this many cells.
const RIM_PARTS: usize = 4;
const LEAST_DRY_CELLS: usize = 40;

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
            Lanes => (from, lanes(field, from, target, power.radius)),
            Scatter => (from, scatter(field, from, power)),
            Rim => (from, rim(field, from)),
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
            Own | Ally | Touch | Missile | Ray | Lob | Bolt | Charge | Lanes | Scatter | Rim => {}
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
            Own | Around | Ally | Touch | Sweep | Lob | Bolt | Cone | Leap | Cross | Rain
            | Lanes | Scatter | Rim => false,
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

/// Lane after lane, each from the user's side to the other, with a clear one between them.
fn lanes(field: &impl Field, from: Cell, target: Cell, each_side: u8) -> Vec<Cell> {
    let offset = target - from;
    let way = match offset.x.abs() >= offset.y.abs() {
        true => Cell::new(if offset.x < 0 { -1 } else { 1 }, 0),
        false => Cell::new(0, offset.y.signum()),
    };
    let is_open = |cell: &Cell| *cell != from && !field.ground(*cell).is_solid();
    let run = |start, step| std::iter::successors(Some(start), move |cell| Some(*cell + step));
    let mut cells = Vec::new();
    for side in -i32::from(each_side)..=each_side.into() {
        let anchor = target + Cell::new(2 * side * way.y, 2 * side * way.x);
        let back = run(anchor, Cell::default() - way)
            .take_while(is_open)
            .last();
        let first = back.filter(|_| field.in_sight(anchor));
        cells.extend(
            first
                .into_iter()
                .flat_map(|first| run(first, way).take_while(is_open)),
        );
    }
    cells
}

fn scatter(field: &impl Field, from: Cell, power: &Power) -> Vec<Cell> {
    let is_clear = |cell| field.ground(cell).is_ground() && !field.has_trap(cell);
    let mut free = disc(field, from, power.range);
    free.retain(|cell| {
        is_clear(*cell)
            && cell
                .neighbours()
                .into_iter()
                .all(|it| !field.ground(it).blocks_shots())
            && field.creature_at(*cell).is_none()
            && cell.distance(field.player().cell) > 1
    });
    // With no dice, so that a plan can be read beforehand.
    free.sort_by_key(|cell| (37 * cell.x + 59 * cell.y + 11 * from.x + 7 * from.y) % 101);
    let mut cells: Vec<Cell> = Vec::new();
    for cell in free {
        if cells.len() < power.radius.into()
            && cells.iter().all(|it| it.distance(cell) >= SCATTER_GAP)
        {
            cells.push(cell);
        }
    }
    cells
}

/// The farthest from the middle first.
fn rim(field: &impl Field, from: Cell) -> Vec<Cell> {
    let is_inside = |cell| !field.ground(cell).is_solid() && !field.is_narrow(cell);
    let room = DistanceMap::within(field.size(), from, ROOM_STEPS, is_inside);
    let mut cells: Vec<Cell> = room.iter().map(|(cell, _)| cell).collect();
    let (sum, count) = (
        cells.iter().fold(Cell::default(), |sum, it| sum + *it),
        cells.len().max(1) as i32,
    );
    let middle = Cell::new(sum.x / count, sum.y / count);
    cells.retain(|cell| field.ground(*cell).is_ground() && field.ground(*cell) != Terrain::Water);
    cells.sort_by_key(|cell| std::cmp::Reverse(cell.distance_squared(middle)));
    cells.truncate((cells.len() / RIM_PARTS).min(cells.len().saturating_sub(LEAST_DRY_CELLS)));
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
