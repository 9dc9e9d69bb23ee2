//! The Sunken Caves: caverns joined by winding necks, with lakes and rifts that run through them.

use grid::{Cell, Dice, Dir, Grid, Size, line};

use super::blob::Blob;
use super::chamber::{Chamber, Doorway};
use super::layout::Layout;
use super::spec::FloorSpec;
use super::{SIZE, connect};
use crate::Terrain::{self, Barrel, Chasm, Floor, Glowcap, Rubble, Wall, Water, Web};
use crate::{Room, Span};

/// Caverns lie roughly on a lattice of this many columns and rows.
const LATTICE: Size = Size::new(6, 3);
/// The chance of a neck between caverns that are side by side, and one above the other.
const LEVEL_NECK_PERCENT: i32 = 80;
const UPRIGHT_NECK_PERCENT: i32 = 55;
const PIECE_TRIES: usize = 30;
/// The rock that is kept between set pieces, for caves to pass through.
const PIECE_SPACING: i32 = 4;
const LONGEST_APPROACH: i32 = 8;

const LAKES: Span = Span::new(2, 2);
const RIFTS: Span = Span::new(2, 3);
const THICKETS: Span = Span::new(2, 3);
const NESTS: Span = Span::new(2, 3);
const GLOWCAPS: Span = Span::new(14, 18);
const BARRELS: Span = Span::new(2, 3);
const ROCKFALLS: Span = Span::new(4, 6);

pub(super) fn dig<'a>(spec: &FloorSpec<'a>, dice: &mut Dice) -> Layout<'a> {
    let mut layout = Layout::new();
    let doorways = place_pieces(&mut layout, spec, dice);
    let lattice = Grid::from_fn(LATTICE, |node| centre_of(node, dice));
    hollow_out(&mut layout, &lattice, dice);
    for doorway in doorways {
        connect_doorway(&mut layout, doorway);
    }

    let mut caverns: Vec<Cell> = (lattice.iter().map(|(_, centre)| *centre))
        .filter(|centre| layout.is_free(*centre))
        .collect();
    dice.shuffle(&mut caverns);
    decorate(&mut layout, caverns, spec.allows_chasms, dice);
    layout
}

fn place_pieces<'a>(
    layout: &mut Layout<'a>,
    spec: &FloorSpec<'a>,
    dice: &mut Dice,
) -> Vec<Doorway> {
    let mut rects: Vec<(Cell, Size)> = Vec::new();
    let mut doorways = Vec::new();
    let arena = spec.arena.and_then(|arena| arena_position(arena, dice));
    let mut place = |chamber: Chamber<'a>, corner: Cell, rects: &mut Vec<_>| {
        layout.stamp(&chamber, corner);
        rects.push((corner, chamber.size()));
        doorways.extend(chamber.doorways.iter().map(|doorway| Doorway {
            cell: corner + doorway.cell,
            ..*doorway
        }));
    };
    if let Some((chamber, corner)) = arena {
        place(chamber, corner, &mut rects);
    }
    for room in &spec.rooms {
        let chamber = Chamber::drawn(room, dice);
        let size = chamber.size();
        let any_corner = |_| {
            let x = dice.range(0, SIZE.width - size.width);
            Cell::new(x, dice.range(0, SIZE.height - size.height))
        };
        let is_apart = |corner: &Cell| rects.iter().all(|rect| are_apart(*rect, (*corner, size)));
        if let Some(corner) = (0..PIECE_TRIES).map(any_corner).find(is_apart) {
            place(chamber, corner, &mut rects);
        }
    }
    doorways
}

/// At one end of the floor, facing the other.
fn arena_position<'a>(arena: &'a Room, dice: &mut Dice) -> Option<(Chamber<'a>, Cell)> {
    let way = if dice.one_in(2) { Dir::East } else { Dir::West };
    let (chamber, _) = Chamber::facing(arena, way, dice)?;
    let Size { width, height } = chamber.size();
    let x = if way == Dir::East {
        0
    } else {
        SIZE.width - width
    };
    Some((chamber, Cell::new(x, dice.range(0, SIZE.height - height))))
}

fn are_apart(one: (Cell, Size), other: (Cell, Size)) -> bool {
    let is_before = |(corner, size): (Cell, Size), (next, _): (Cell, Size)| {
        corner.x + size.width + PIECE_SPACING <= next.x
            || corner.y + size.height + PIECE_SPACING <= next.y
    };
    is_before(one, other) || is_before(other, one)
}

fn centre_of(node: Cell, dice: &mut Dice) -> Cell {
    let x = (2 * node.x + 1) * SIZE.width / (2 * LATTICE.width);
    let y = (2 * node.y + 1) * SIZE.height / (2 * LATTICE.height);
    Cell::new(x + dice.range(-2, 2), y + dice.range(-2, 1))
}

fn hollow_out(layout: &mut Layout, lattice: &Grid<Cell>, dice: &mut Dice) {
    for (node, &centre) in lattice.iter() {
        if !layout.is_free(centre) {
            continue;
        }
        let blob = Blob::new(centre, dice.range(2, 4), dice.range(2, 3), dice);
        blob.paint(dice, |cell, _| carve(layout, cell));

        let necks = [
            (Dir::East, LEVEL_NECK_PERCENT),
            (Dir::South, UPRIGHT_NECK_PERCENT),
        ];
        for (way, percent) in necks {
            if let Some(&next) = lattice.get(node.step(way))
                && layout.is_free(next)
                && dice.percent(percent)
            {
                winding_path(centre, next, dice, |cell| {
                    carve(layout, cell);
                    carve(layout, cell.step(way.right()));
                });
            }
        }
    }
}

fn carve(layout: &mut Layout, cell: Cell) {
    if layout.is_free(cell) {
        layout.terrain[cell] = Floor;
    }
}

/// Visits the cells of a bent path, with no diagonal steps.
fn winding_path(from: Cell, to: Cell, dice: &mut Dice, mut visit: impl FnMut(Cell)) {
    let stray = Cell::new(dice.range(-2, 2), dice.range(-2, 2));
    let bend = Cell::new((from.x + to.x) / 2, (from.y + to.y) / 2) + stray;
    let mut last = from;
    for cell in line(from, bend).chain(line(bend, to)) {
        visit(Cell::new(cell.x, last.y));
        visit(cell);
        last = cell;
    }
}

/// Digs from a set piece's doorway to the nearest cavern, if one is near.
fn connect_doorway(layout: &mut Layout, doorway: Doorway) {
    let outside = doorway.cell.step(doorway.facing);
    let is_cavern = |layout: &Layout, cell| layout.at(cell) == Floor;
    if layout.is_free(outside) && connect::dig_path(layout, &[outside], LONGEST_APPROACH, is_cavern)
    {
        layout.terrain[doorway.cell] = doorway.drawn.unwrap_or(Floor);
    }
}

fn decorate(layout: &mut Layout, mut caverns: Vec<Cell>, allows_chasms: bool, dice: &mut Dice) {
    // A lair has more water, to make up for its lack of chasms.
    for _ in 0..LAKES.roll(dice) + i32::from(!allows_chasms) {
        if let Some(centre) = caverns.pop() {
            lake(layout, centre, &caverns, dice);
        }
    }
    for _ in 0..RIFTS.roll(dice) * i32::from(allows_chasms) {
        if let Some(centre) = caverns.pop() {
            rift(layout, centre, dice);
        }
    }
    for _ in 0..THICKETS.roll(dice) {
        if let Some(centre) = caverns.pop() {
            layout.grow_thicket(&Blob::new(centre, 3, 2, dice), dice);
        }
    }
    for _ in 0..NESTS.roll(dice) {
        layout.scatter(Web, 8, dice);
    }
    for _ in 0..ROCKFALLS.roll(dice) {
        layout.scatter(Rubble, 4, dice);
    }
    for (terrain, count) in [(Glowcap, GLOWCAPS), (Barrel, BARRELS)] {
        for _ in 0..count.roll(dice) {
            place_obstacle(layout, terrain, dice);
        }
    }
}

/// Fills most of a cavern, and runs on into the nearest other.
fn lake(layout: &mut Layout, centre: Cell, others: &[Cell], dice: &mut Dice) {
    let flood = |layout: &mut Layout, cell| {
        if layout.is_free(cell) {
            layout.terrain[cell] = Water;
        }
    };
    Blob::new(centre, 4, 3, dice).paint(dice, |cell, depth| match depth {
        ..35 if layout.is_rock(cell) => carve(layout, cell),
        ..35 => {}
        _ => flood(layout, cell),
    });
    let Some(&next) = others.iter().min_by_key(|it| it.distance_squared(centre)) else {
        return;
    };
    winding_path(centre, next, dice, |cell| {
        flood(layout, cell);
        flood(layout, cell + Cell::new(1, 1));
    });
    Blob::new(next, 2, 1, dice).paint(dice, |cell, _| flood(layout, cell));
}

/// A long chasm with a ledge round it, and a bridge over its middle.
fn rift(layout: &mut Layout, centre: Cell, dice: &mut Dice) {
    let is_level = dice.one_in(2);
    let (across, down) = if is_level { (6, 2) } else { (3, 4) };
    Blob::new(centre, across, down, dice).paint(dice, |cell, depth| {
        let is_bridge = if is_level {
            cell.x == centre.x
        } else {
            cell.y == centre.y
        };
        if depth < 45 || is_bridge {
            if layout.at(cell) == Wall {
                carve(layout, cell);
            }
        } else if layout.is_free(cell) {
            layout.terrain[cell] = Chasm;
        }
    });
}

/// Puts an obstacle where there is room to pass it.
fn place_obstacle(layout: &mut Layout, terrain: Terrain, dice: &mut Dice) {
    let Some(cell) = layout.any_floor(dice) else {
        return;
    };
    let around = cell.neighbours();
    let open = around.iter().filter(|next| layout.at(**next).is_walkable());
    if open.count() >= 5 && around.iter().all(|next| layout.is_free(*next)) {
        layout.terrain[cell] = terrain;
    }
}
