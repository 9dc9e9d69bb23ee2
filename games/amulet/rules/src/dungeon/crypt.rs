//! The Ember Crypt: a central row of long halls (naves), with side rooms (vaults) mirrored across
//! it.

use grid::{Cell, Dice, Dir, Grid, Size};

use super::SIZE;
use super::chamber::{Chamber, Doorway};
use super::layout::Layout;
use super::room_graph::{Outlet, RoomGraph};
use super::spec::FloorSpec;
use super::vaults::{CROSSINGS, NAVES, Plan, RECESSES, Spot, VAULTS};
use crate::Terrain::{self, Ash, Chasm, Oil};
use crate::{Room, Span};

/// The row that the crypt is symmetric about.
const AXIS: i32 = 14;
const DOOR_PERCENT: i32 = 100;
const LONGEST_LOOP: usize = 9;
const PIECE_TRIES: usize = 6;
const ASH_DRIFTS: Span = Span::new(6, 9);

pub(super) fn dig<'a>(spec: &FloorSpec<'a>, dice: &mut Dice) -> Layout<'a> {
    let pit = if spec.allows_chasms { Chasm } else { Oil };
    let mut graph = RoomGraph::new(DOOR_PERCENT);
    let way = if dice.one_in(2) { Dir::East } else { Dir::West };
    if let Some(arena) = spec.arena {
        place_arena(&mut graph, arena, way, dice);
    }
    place_central_rooms(&mut graph, way, pit, dice);

    let mut bays = bays(&graph);
    dice.shuffle(&mut bays);
    for room in &spec.rooms {
        add_piece(&mut graph, room, &bays, dice);
    }
    let mut plans = VAULTS;
    dice.shuffle(&mut plans);
    for (bay, plan) in bays.into_iter().zip(plans.into_iter().cycle()) {
        add_vaults(&mut graph, bay, plan, pit, dice);
    }
    for outlet in graph.outlets.clone() {
        graph.cut_through(outlet, LONGEST_LOOP, 2, dice);
    }
    for outlet in graph.outlets.clone() {
        add_recess(&mut graph, outlet, pit, dice);
    }

    let mut layout = graph.layout;
    for _ in 0..ASH_DRIFTS.roll(dice) {
        layout.scatter(Ash, 5, dice);
    }
    layout
}

fn place_arena<'a>(graph: &mut RoomGraph<'a>, arena: &'a Room, way: Dir, dice: &mut Dice) {
    if let Some((chamber, doorway)) = Chamber::facing(arena, way, dice) {
        graph.place(&chamber, first_corner(&chamber, doorway.cell.y, way));
    }
}

/// The corner that puts a room at the start of the way, with one of its rows on the axis.
fn first_corner(chamber: &Chamber, row: i32, way: Dir) -> Cell {
    let x = match way {
        Dir::East => 0,
        _ => SIZE.width - chamber.size().width,
    };
    Cell::new(x, AXIS - row)
}

/// Long naves and square crossings by turns, from one end of the floor to the other.
fn place_central_rooms(graph: &mut RoomGraph, way: Dir, pit: Terrain, dice: &mut Dice) {
    let (mut naves, mut crossings) = (NAVES, CROSSINGS);
    dice.shuffle(&mut naves);
    dice.shuffle(&mut crossings);
    let first = dice.below(2) as usize;
    for turn in first.. {
        let (plan, half) = if turn % 2 == 0 {
            (
                naves[turn / 2 % naves.len()],
                Cell::new(dice.range(7, 9), 3),
            )
        } else {
            let half = Cell::new(dice.range(4, 5), dice.range(3, 4));
            (crossings[turn / 2 % crossings.len()], half)
        };
        let is_ahead = |it: &&Outlet| it.doorway.facing == way && it.doorway.cell.y == AXIS;
        let Some(&end) = graph.outlets.iter().rfind(is_ahead) else {
            let chamber = build(plan, half, pit);
            graph.place(&chamber, first_corner(&chamber, half.y + 1, way));
            continue;
        };

        // The last room shrinks to what is left.
        let gap = 2 * dice.range(0, 1);
        let left = match way {
            Dir::East => SIZE.width - 1 - end.doorway.cell.x,
            _ => end.doorway.cell.x,
        };
        let half = Cell::new(half.x.min((left - gap - 2) / 2), half.y);
        if half.x < 3 || !graph.attach(&build(plan, half, pit), end, gap, dice) {
            return;
        }
    }
}

/// The doorways that face each other across the way.
fn bays(graph: &RoomGraph) -> Vec<[Outlet; 2]> {
    let facing = |way| (graph.outlets.iter()).filter(move |it| it.doorway.facing == way);
    let pairs = facing(Dir::North).filter_map(|north| {
        let south = facing(Dir::South).find(|it| it.doorway.cell.x == north.doorway.cell.x)?;
        Some([*north, *south])
    });
    pairs.collect()
}

fn add_piece<'a>(graph: &mut RoomGraph<'a>, room: &'a Room, bays: &[[Outlet; 2]], dice: &mut Dice) {
    for _ in 0..PIECE_TRIES {
        let chamber = Chamber::drawn(room, dice);
        // Filling both sides of one bay first leaves more of the others symmetric.
        let mut outlets = bays.iter().flatten();
        if outlets.any(|outlet| graph.attach(&chamber, *outlet, 0, dice)) {
            return;
        }
    }
}

/// The same vault on both sides, as large as fits.
fn add_vaults(graph: &mut RoomGraph, bay: [Outlet; 2], plan: Plan, pit: Terrain, dice: &mut Dice) {
    let depth = if dice.one_in(3) { 3 } else { 2 };
    let mut sides = bay.to_vec();
    for width in (2..=dice.range(4, 5)).rev() {
        let chamber = build(plan, Cell::new(width, depth), pit);
        sides.retain(|side| !graph.attach(&chamber, *side, 0, dice));
        if sides.is_empty() {
            return;
        }
    }
}

/// A gallery or a cell behind a vault. Its plan goes by its column, so that its twin's is the same.
fn add_recess(graph: &mut RoomGraph, outlet: Outlet, pit: Terrain, dice: &mut Dice) {
    let Doorway { cell, facing, .. } = outlet.doorway;
    let plan = RECESSES[cell.x as usize % RECESSES.len()];
    let halves = match facing {
        Dir::North | Dir::South => [(5, 1), (4, 1), (3, 1)],
        _ => [(3, 2), (2, 2), (1, 2)],
    };
    for (x, y) in halves {
        if !graph.leads_to_rock(outlet) {
            return;
        }
        graph.attach(&build(plan, Cell::new(x, y), pit), outlet, 0, dice);
    }
}

/// A room with a doorway in the middle of each side, or two in the side of a long one.
fn build<'a>(plan: Plan, half: Cell, pit: Terrain) -> Chamber<'a> {
    let size = Size::new(2 * half.x + 1, 2 * half.y + 1);
    let inside = Grid::from_fn(size, |cell| {
        let (x, y) = ((cell.x - half.x).abs(), (cell.y - half.y).abs());
        plan(Spot { x, y, half, pit })
    });
    let side_door = if half.x >= 7 { 5 } else { 0 };
    Chamber::round(&inside, |cell, facing| match facing {
        Dir::East | Dir::West => cell.y == half.y,
        _ => (cell.x - half.x).abs() == side_door,
    })
}
