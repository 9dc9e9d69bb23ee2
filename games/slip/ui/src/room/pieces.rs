//! All that stands on the floor: blocks, thin walls, treasure, monsters and the thief.

use slip_rules::{Cell, Direction, Kind, Piece, Status, Tile};
use stage::Figure;
use stage::Look;
use stage::light::noise;
use stage::palette::{ASH, BARK, CREAM, INK, LEATHER, TAN};
use stage::scene::Scene;
use stage::{Canvas, Rect, Stance};
use wallop::{Point, Pose};

use super::Room;
use crate::art::{self, pair, point};

const SHADOW: f32 = 0.95;

/// The blocks, the gates that are shut, and the thin walls.
pub fn draw_fixed(canvas: &mut Canvas, room: &Room) {
    let board = room.board;
    let is_solid = |cell: &Cell| board.ground(*cell) == Tile::Block || board.is_shut(*cell);
    for cell in room.cells().filter(|it| room.tiles && is_solid(it)) {
        let look = art::tile(board.ground(cell), noise(pair(cell), 6));
        Figure::new(look, point(cell)).draw(canvas, &room.layout);
    }
    for cell in room.cells() {
        match canvas.viewport().is_text() {
            true => write_walls(canvas, room, cell),
            false => draw_walls(canvas, room, cell),
        }
    }
}

impl Scene for Room<'_> {
    type Subject = Piece;

    fn subjects(&self) -> Vec<(Piece, Figure)> {
        let board = self.board;
        let pieces = (self.cells()).filter_map(|cell| Some((cell, board.piece(cell)?)));
        let is_here = matches!(board.fate(), Status::Playing | Status::Slain(_));
        let posed = |(cell, piece)| {
            let pose = self.frame.pose(&piece);
            let is_slain = piece == Piece::THIEF && board.fate() != Status::Playing;
            let look = art::piece(piece);
            let look = if is_slain {
                Look { glyph: '%', ..look }
            } else {
                look
            };
            let figure = Figure {
                pose,
                flipped: Self::is_mirrored(&piece, pose),
                stance: if is_slain { Stance::Dead } else { Stance::Idle },
                ..Figure::standing(look, point(cell) + pose.offset, SHADOW, self.tiles)
            };
            (piece, figure)
        };
        let thief = is_here.then_some((board.thief(), Piece::THIEF));
        pieces.chain(thief).map(posed).collect()
    }

    fn ghost(&self, piece: &Piece, _: Option<Look>, at: Point) -> Option<Figure> {
        Some(Figure::standing(art::piece(*piece), at, SHADOW, self.tiles))
    }

    /// The way that a hobgoblin or an eye faces is a rule, and each way has its own pictures.
    fn is_mirrored(piece: &Piece, pose: Pose) -> bool {
        pose.faces_left && matches!(piece.kind, Kind::Thief | Kind::Goblin)
    }

    /// Treasure glints now and then.
    fn draw_status(&self, canvas: &mut Canvas, piece: &Piece, figure: &Figure) {
        if self.tiles && piece.kind == Kind::Treasure {
            let age = (canvas.idle_tick() + 5 * u32::from(piece.id)) % 14;
            if let Some(name) = ["glint_0", "glint_1", "glint_0"].get(age as usize) {
                let at = self.layout.pixel(figure.at + Point::new(-0.22, -0.16));
                canvas.badge(at, art::named(name, ' ', CREAM), self.layout.dot());
            }
        }
    }

    fn stain_opacity(&self, at: Point) -> f32 {
        let cell = Cell::new(at.x.round() as i32, at.y.round() as i32);
        0.6 * f32::from(self.board.size().contains(cell) && self.board.ground(cell) == Tile::Floor)
    }
}

/// A thin wall is a low brass rail, with a top and a front.
fn draw_walls(canvas: &mut Canvas, room: &Room, cell: Cell) {
    let (rect, dot) = (room.rect(cell), room.layout.cell.y / 16.0);
    let dots = |count: f32| (count * dot).round().max(1.0);
    let sides = [Direction::Right, Direction::Down].into_iter();
    for side in sides.filter(|side| room.board.has_wall(cell, *side)) {
        let (x, y, long) = (rect.right(), rect.bottom(), rect.width + 2.0 * dots(1.0));
        let top = match side {
            Direction::Right => Rect::new(x - dots(1.0), rect.y - dots(2.0), 2.0 * dots(1.0), long),
            _ => Rect::new(rect.x - dots(1.0), y - dots(2.0), long, 2.0 * dots(1.0)),
        };
        let front = Rect::new(top.x, top.bottom(), top.width, dots(2.0));
        let whole = Rect {
            height: top.height + front.height,
            ..top
        };
        let outline = whole.inset(-dots(0.5), -dots(0.5));
        canvas.fill(
            outline.moved(Point::new(dots(1.0), dots(1.0))),
            INK.faded(0.35),
        );
        canvas.fill(outline, INK);
        canvas.fill(front, LEATHER);
        canvas.fill(front.part(0.0, 0.5, 1.0, 0.5), BARK);
        canvas.fill(top, TAN);
        let (across, down) = if side == Direction::Right {
            (0.5, 1.0)
        } else {
            (1.0, 0.5)
        };
        canvas.fill(top.part(0.0, 0.0, across, down), CREAM.lerp(TAN, 0.35));
    }
}

/// On a screen of text, walls and the border run along a cell's first row and column.
fn write_walls(canvas: &mut Canvas, room: &Room, cell: Cell) {
    let rect = room.rect(cell);
    for side in Direction::ALL {
        let color = match room.board.size().contains(side.from(cell)) {
            false => ASH,
            true if room.board.has_wall(cell, side) => TAN,
            true => continue,
        };
        let (x, y, letter, length) = match side {
            Direction::Up => (rect.x + 1.0, rect.y, '━', rect.width - 1.0),
            Direction::Down => (rect.x + 1.0, rect.bottom(), '━', rect.width - 1.0),
            Direction::Left => (rect.x, rect.y + 1.0, '┃', 1.0),
            Direction::Right => (rect.right(), rect.y + 1.0, '┃', 1.0),
        };
        for along in 0..length as u32 {
            canvas.glyph(letter, Rect::new(x + along as f32, y, 1.0, 1.0), 1.0, color);
        }
    }
}
