//! The Overgrown Halls: rooms of every shape, joined in loops, with grass growing through them.

use grid::{Cell, Dice, Dir, Grid, Size};

use super::SIZE;
use super::blob::Blob;
use super::chamber::Chamber;
use super::layout::Layout;
use super::room_graph::RoomGraph;
use super::spec::FloorSpec;
use crate::Terrain::{self, Barrel, Brazier, Chasm, Floor, Rubble, Statue, Wall, Water};
use crate::{Room, Span};

const MOST_ROOMS: usize = 16;
const ROOM_TRIES: usize = 26;
const PLACES_TRIED: usize = 100;
const DOOR_PERCENT: i32 = 60;
/// The lengths that a passage may have beyond its first cell.
const GAPS: [i32; 8] = [0, 0, 0, 1, 2, 2, 3, 4];
const LONGEST_LOOP: usize = 9;
const FEWEST_LOOPS: usize = 2;
const THICKETS: Span = Span::new(3, 5);
const ROCKFALLS: Span = Span::new(3, 5);

type Feature = fn(&mut Grid<Terrain>, &mut Dice);

/// What a room may hold, and how common that is.
const FEATURES: [(Feature, u32); 5] = [
    (braziers, 6),
    (barrels, 5),
    (pool, 4),
    (statues, 3),
    (columns, 2),
];
const CHASM_PERCENT: i32 = 24;

/// There is none if the rooms came out with too few ways round.
pub(super) fn dig<'a>(spec: &FloorSpec<'a>, dice: &mut Dice) -> Option<Layout<'a>> {
    let mut graph = RoomGraph::new(DOOR_PERCENT);
    if let Some(arena) = spec.arena {
        place_arena(&mut graph, arena, dice);
    }
    if graph.rooms() == 0 {
        let corner = Cell::new(dice.range(22, 32), dice.range(8, 13));
        graph.place(&any_room(spec, dice), corner);
    }

    // Set pieces take turns with plain rooms, so that they lie apart and still find space.
    let mut pieces = spec.rooms.iter();
    for turn in 0..ROOM_TRIES {
        let piece = (turn % 2 == 1).then(|| pieces.next()).flatten();
        let chamber = match piece {
            Some(room) => Chamber::drawn(room, dice),
            None => any_room(spec, dice),
        };
        add(&mut graph, &chamber, dice);
        if graph.rooms() == MOST_ROOMS {
            break;
        }
    }

    let mut outlets = graph.outlets.clone();
    dice.shuffle(&mut outlets);
    for outlet in outlets {
        // A set piece plays best with a way in at each end.
        let hops = if outlet.doorway.drawn.is_some() { 1 } else { 2 };
        graph.cut_through(outlet, LONGEST_LOOP, hops, dice);
    }
    (graph.loops() >= FEWEST_LOOPS).then(|| overgrow(graph.layout, dice))
}

/// At one end of the floor, facing the other.
fn place_arena<'a>(graph: &mut RoomGraph<'a>, arena: &'a Room, dice: &mut Dice) {
    let way = if dice.one_in(2) { Dir::East } else { Dir::West };
    if let Some((chamber, _)) = Chamber::facing(arena, way, dice) {
        let Size { width, height } = chamber.size();
        let x = if way == Dir::East {
            0
        } else {
            SIZE.width - width
        };
        graph.place(&chamber, Cell::new(x, dice.range(0, SIZE.height - height)));
    }
}

fn add<'a>(graph: &mut RoomGraph<'a>, chamber: &Chamber<'a>, dice: &mut Dice) {
    for _ in 0..PLACES_TRIED {
        let (Some(&outlet), Some(&gap)) = (dice.pick(&graph.outlets), dice.pick(&GAPS)) else {
            return;
        };
        if graph.attach(chamber, outlet, gap, dice) {
            return;
        }
    }
}

fn overgrow<'a>(mut layout: Layout<'a>, dice: &mut Dice) -> Layout<'a> {
    for _ in 0..THICKETS.roll(dice) {
        if let Some(centre) = layout.any_floor(dice) {
            let blob = Blob::new(centre, dice.range(3, 5), dice.range(2, 3), dice);
            layout.grow_thicket(&blob, dice);
        }
    }
    for _ in 0..ROCKFALLS.roll(dice) {
        layout.scatter(Rubble, 4, dice);
    }
    layout
}

fn any_room<'a>(spec: &FloorSpec, dice: &mut Dice) -> Chamber<'a> {
    let mut room = any_shape(dice);
    let Size { width, height } = room.size();
    let mut features = if width * height >= 54 { 2 } else { 1 };
    if spec.allows_chasms && dice.percent(CHASM_PERCENT) {
        chasm(&mut room, dice);
        features -= 1;
    }
    let mut choices = FEATURES.to_vec();
    for _ in 0..features {
        let places: Vec<usize> = (0..choices.len()).collect();
        if let Some(&place) = dice.pick_weighted(&places, |place| choices[*place].1) {
            choices.swap_remove(place).0(&mut room, dice);
        }
    }
    Chamber::round(&room, |_, _| true)
}

fn any_shape(dice: &mut Dice) -> Grid<Terrain> {
    let carve = |size, inside: &dyn Fn(Cell) -> bool| {
        Grid::from_fn(size, |cell| if inside(cell) { Floor } else { Wall })
    };
    match dice.below(10) {
        0..=3 => Grid::new(Size::new(dice.range(5, 10), dice.range(4, 6)), Floor),
        4 | 5 => {
            let size = Size::new(dice.range(8, 11), dice.range(6, 8));
            let (is_left, is_top) = (dice.one_in(2), dice.one_in(2));
            carve(size, &|Cell { x, y }| {
                let x = if is_left { x } else { size.width - 1 - x };
                let y = if is_top { y } else { size.height - 1 - y };
                x < 5 || y < 4
            })
        }
        6 => Grid::new(Size::new(dice.range(11, 13), dice.range(5, 7)), Floor),
        7 => {
            let size = Size::new(dice.range(9, 11), dice.range(6, 7));
            carve(size, &|Cell { x, y }| {
                (2..size.width - 2).contains(&x) || (2..size.height - 1).contains(&y)
            })
        }
        _ => {
            let radius = dice.range(3, 4);
            let centre = Cell::new(radius, radius);
            let size = Size::new(2 * radius + 1, 2 * radius + 1);
            carve(size, &|cell| centre.is_within(radius, cell))
        }
    }
}

fn put(room: &mut Grid<Terrain>, cell: Cell, terrain: Terrain) {
    if room.get(cell) == Some(&Floor) {
        room[cell] = terrain;
    }
}

/// Two that face each other, or one in the middle of a small room.
fn braziers(room: &mut Grid<Terrain>, dice: &mut Dice) {
    let Size { width, height } = room.size();
    let inset = if width < 7 {
        width / 2
    } else {
        dice.range(1, 2)
    };
    put(room, Cell::new(inset, height / 2), Brazier);
    if width >= 7 {
        put(room, Cell::new(width - 1 - inset, height / 2), Brazier);
    }
}

/// Clear of the walls, so that there is room to get behind one and roll it.
fn barrels(room: &mut Grid<Terrain>, dice: &mut Dice) {
    for _ in 0..dice.range(1, 3) {
        let cell = any_inner(room.size(), dice);
        put(room, cell, Barrel);
    }
}

fn pool(room: &mut Grid<Terrain>, dice: &mut Dice) {
    let Size { width, height } = room.size();
    let centre = any_inner(room.size(), dice);
    let blob = Blob::new(centre, (width / 4).max(2), (height / 4).max(1), dice);
    blob.paint(dice, |cell, _| put(room, cell, Water));
}

/// Where one side of the room has fallen in.
fn chasm(room: &mut Grid<Terrain>, dice: &mut Dice) {
    let Size { width, height } = room.size();
    let y = [0, height / 2, height - 1][dice.below(3) as usize];
    let centre = Cell::new(dice.range(2, width - 3), y);
    let blob = Blob::new(centre, (width / 4).max(1) + 1, (height / 3).max(1), dice);
    blob.paint(dice, |cell, depth| {
        put(room, cell, if depth < 18 { Rubble } else { Chasm });
    });
}

fn statues(room: &mut Grid<Terrain>, dice: &mut Dice) {
    colonnade(room, Statue, dice);
}

fn columns(room: &mut Grid<Terrain>, dice: &mut Dice) {
    colonnade(room, Wall, dice);
}

/// Two rows, of which some have fallen.
fn colonnade(room: &mut Grid<Terrain>, upright: Terrain, dice: &mut Dice) {
    let Size { width, height } = room.size();
    let rows = [1, height - 2]
        .into_iter()
        .take(if height < 5 { 1 } else { 2 });
    for y in rows {
        for x in (1 + (width - 3) % 3 / 2..width - 1).step_by(3) {
            let terrain = if dice.one_in(5) { Rubble } else { upright };
            put(room, Cell::new(x, y), terrain);
        }
    }
}

fn any_inner(size: Size, dice: &mut Dice) -> Cell {
    Cell::new(
        dice.range(1, size.width - 2),
        dice.range(1, size.height - 2),
    )
}
