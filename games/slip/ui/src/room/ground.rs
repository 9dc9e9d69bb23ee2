//! The floor, what is set into it, and the walls round it.

use slip_rules::{Board, Cell, Direction, Piece, Tile};
use stage::Figure;
use stage::light::{self, Lamps, flicker, light, noise};
use stage::palette::{ASH, CREAM, DUSK, GOLD, INK, NIGHT, ORANGE, SKY, SLATE, STONE, TEAL};
use stage::regions::edge;
use stage::{Canvas, Picture, Rect};
use wallop::Color;

use super::Room;
use crate::art::{self, pair, point};

/// The light in each set of levels.
const MOODS: [Color; 6] = [
    light(0.98, 1.14, 1.2),
    light(1.36, 1.08, 0.84),
    light(1.0, 1.2, 0.86),
    light(1.16, 0.96, 1.24),
    light(0.86, 1.0, 1.32),
    light(1.3, 0.92, 1.0),
];
const MOST_LAMPS: usize = 24;

pub fn draw(canvas: &mut Canvas, room: &Room) {
    if room.tiles {
        draw_tiles(canvas, room);
    } else {
        draw_glyphs(canvas, room);
    }
}

/// What hangs on the north wall above a column.
fn hanging(x: i32, width: i32) -> Option<&'static str> {
    match x.min(width - 1 - x) % 4 {
        1 => Some("wall_torch"),
        3 => Some("wall_banner"),
        _ => None,
    }
}

fn is_held(board: &Board, plate: Cell) -> bool {
    board.gates_are_open() && (board.thief() == plate || board.piece(plate).is_some())
}

fn lamps(room: &Room, idle_tick: u32) -> Lamps {
    let (board, mut lamps) = (room.board, Lamps::of(room.frame));
    let thief = point(board.thief()) + room.frame.pose(&Piece::THIEF).travel;
    lamps.add(thief, 2.6, CREAM.faded(0.13));
    let width = board.size().width;
    let torches = (0..width).filter(|x| hanging(*x, width) == Some("wall_torch"));
    torches.for_each(|x| {
        lamps.add(
            (x, -1).into(),
            3.0,
            ORANGE.faded(0.42 * flicker((x, -1), idle_tick)),
        )
    });

    let shine = |cell| match board.piece(cell).map(|piece| piece.kind) {
        Some(slip_rules::Kind::Treasure) => Some((cell, GOLD.faded(0.2))),
        _ if board.ground(cell) == Tile::Exit && board.exits_are_open() => {
            Some((cell, TEAL.faded(0.55)))
        }
        _ if board.ground(cell) == Tile::Plate && is_held(board, cell) => {
            Some((cell, SKY.faded(0.45)))
        }
        _ => None,
    };
    for (cell, color) in room.cells().filter_map(shine).take(MOST_LAMPS) {
        lamps.add(point(cell), 2.0, color);
    }
    lamps
}

fn draw_tiles(canvas: &mut Canvas, room: &Room) {
    let idle_tick = canvas.idle_tick();
    let (board, lamps) = (room.board, lamps(room, idle_tick));
    let (size, mood) = (board.size(), MOODS[room.mood % MOODS.len()]);
    let mut put = |name: &str, cell: Cell, base: Color| {
        if let Some(sprite) = art::sprite(name) {
            canvas.picture(Picture {
                light: light::corners(pair(cell), |place| lamps.over(base, place)),
                ..Picture::new(sprite, room.rect(cell))
            });
        }
    };

    // The masonry round the room fades into the dark.
    let (columns, rows) = room.layout.visible();
    for cell in rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y))) {
        let beyond = |at: i32, last: i32| (-at).max(at - last).max(0);
        let away = beyond(cell.x, size.width - 1).max(beyond(cell.y + 1, size.height));
        let dim = 1.45 - 0.22 * away as f32;
        if (1..=4).contains(&away) {
            put(
                "wall_top",
                cell,
                light(dim * mood.r, dim * mood.g, dim * mood.b),
            );
        }
    }
    for x in columns.filter(|x| (0..size.width).contains(x)) {
        let (cell, hanging) = (Cell::new(x, -1), hanging(x, size.width));
        let face = match hanging {
            None if x.min(size.width - 1 - x) % 4 == 2 => 2,
            _ => u32::from(noise((x, size.height), 5).is_multiple_of(4)),
        };
        put(
            &format!("wall_face_{face}"),
            cell,
            mood.lerp(Color::BLACK, 0.3),
        );
        let hanging = match hanging {
            Some("wall_torch") => ["wall_torch", "wall_torch_left", "wall_torch_low"]
                [(idle_tick + x as u32) as usize % 3],
            other => other.unwrap_or_default(),
        };
        put(hanging, cell, light(0.55, 0.7, 0.8));
    }
    for cell in room.cells() {
        let variant = [0, 1, 2, 0, 1, 2, 0, 1, 2, 3, 4, 5][noise(pair(cell), 4) as usize % 12];
        let shade = if (cell.x + cell.y) % 2 == 0 { 1.0 } else { 0.9 };
        let base = light(mood.r * shade, mood.g * shade, mood.b * shade);
        put(&format!("floor_{variant}"), cell, base);
        match board.ground(cell) {
            Tile::Pit => put("pit", cell, light(0.9, 0.9, 0.9)),
            Tile::Exit if board.exits_are_open() => put("exit_open", cell, light(0.7, 0.7, 0.7)),
            Tile::Exit => put("exit_closed", cell, Color::WHITE),
            Tile::Plate if is_held(board, cell) => put("plate_held", cell, light(0.8, 0.8, 0.8)),
            Tile::Plate => put("plate", cell, Color::WHITE),
            Tile::Gate if !board.is_shut(cell) => put("gate_open", cell, Color::WHITE),
            Tile::Floor if board.is_filled(cell) => put("pit_filled", cell, Color::WHITE),
            Tile::Floor | Tile::Block | Tile::Gate | Tile::Piece(_) => {}
        }
    }

    for cell in room.cells() {
        for (way, dots) in [(Direction::Up, 3.0), (Direction::Left, 2.0)] {
            if board.ground(way.from(cell)) == Tile::Block {
                canvas.fill(
                    edge(room.rect(cell), pair(way.offset()), dots),
                    INK.faded(0.35),
                );
            }
        }
    }
    draw_rim(canvas, room);
}

/// The coping that runs round the room.
fn draw_rim(canvas: &mut Canvas, room: &Room) {
    let size = room.board.size();
    let first = room.rect(Cell::new(0, -i32::from(room.tiles)));
    let last = room.rect(Cell::new(size.width - 1, size.height - 1));
    let inside = Rect::new(
        first.x,
        first.y,
        last.right() - first.x,
        last.bottom() - first.y,
    );
    let dot = room.layout.dot();
    for (out, width, color) in [(4.0, 4.0, INK), (3.0, 3.0, SLATE), (1.0, 1.0, STONE)] {
        canvas.outline(inside.inset(-out * dot, -out * dot), width * dot, color);
    }
}

fn draw_glyphs(canvas: &mut Canvas, room: &Room) {
    for cell in room.cells() {
        let ground = room.board.ground(cell);
        let mut look = art::tile(ground, 0).glyph_unless(false);
        if ground == Tile::Exit && !room.board.exits_are_open() {
            (look.glyph, look.color) = ('x', ASH);
        }
        if ground == Tile::Gate && !room.board.is_shut(cell) {
            look.glyph = ':';
        }
        let is_even = (cell.x + cell.y) % 2 == 0;
        canvas.tint(
            room.rect(cell),
            if is_even { DUSK } else { NIGHT.lerp(DUSK, 0.6) },
        );
        if room.board.piece(cell).is_none() && cell != room.board.thief() {
            Figure::new(look, point(cell)).draw(canvas, &room.layout);
        }
    }
    draw_rim(canvas, room);
}
