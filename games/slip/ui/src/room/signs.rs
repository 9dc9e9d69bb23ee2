//! What is drawn on a board to explain it.

use slip_rules::{Board, Cell, Direction, Event, Kind, Piece, Status};
use stage::Figure;
use stage::effects::brackets;
use stage::palette::{DANGER, INK, MIST, TEAL, WHITE};
use stage::regions::{Region, draw_danger};
use stage::{Blend, Canvas, Layer, Look, Rect, TextStyle};
use wallop::{Color, Point};

use super::Room;
use crate::art::{self, pair, point};

/// Every cell that it is death to stop on, each gaze, and whoever has killed the thief.
pub(super) fn draw_threats(canvas: &mut Canvas, room: &Room) {
    let (mut deadly, mut gazes) = (Region::new(), Vec::new());
    for (cell, piece) in room.board.pieces() {
        let cells = room.board.threatened_by(cell);
        if let (Kind::Eye(way), Some(last)) = (piece.kind, cells.last()) {
            gazes.push((point(cell), point(*last) + point(way.offset()) * 0.5));
        }
        deadly.extend(cells.into_iter().map(pair));
    }
    draw_danger(canvas, &room.layout, &deadly, 0.3);

    let (layout, dot) = (&room.layout, room.layout.dot());
    canvas.on_layer(Layer::Marks, |canvas| {
        for (from, to) in gazes {
            let (from, to) = (layout.pixel(from), layout.pixel(to));
            canvas.line(from, to, 3.0 * dot, DANGER.faded(0.3), Blend::Add);
            canvas.line(from, to, dot, DANGER, Blend::Over);
        }
    });
    if (2.0..16.0).contains(&layout.cell.y) && !canvas.viewport().is_text() {
        let around = room.rect(room.board.thief()).inset(-5.0, -5.0);
        canvas.on_layer(Layer::Effects, |canvas| canvas.outline(around, 2.0, WHITE));
    }
    if let Status::Slain(killer) = room.board.fate() {
        draw_cursor(canvas, layout, killer, DANGER);
    }
}

pub fn draw_cursor(canvas: &mut Canvas, layout: &stage::Board, cell: Cell, color: Color) {
    let rect = layout.rect(point(cell));
    canvas.on_layer(Layer::Effects, |canvas| {
        brackets(canvas, rect, layout.dot(), color);
        if canvas.viewport().is_text() {
            let first = Rect::new(rect.x + 1.0, rect.y + 1.0, 1.0, 1.0);
            canvas.tint(
                Rect {
                    width: rect.width - 1.0,
                    ..first
                },
                color.faded(0.45),
            );
            if rect.width > 2.0 {
                canvas.glyph('›', first, 1.0, color);
            }
        }
    });
}

/// An arrow beside the thief.
pub fn draw_arrow(canvas: &mut Canvas, layout: &stage::Board, thief: Cell, way: Direction) {
    let middle = layout.pixel(point(thief) + point(way.offset()) * 0.72);
    let arrow = art::arrow(way).to_string();
    canvas.on_layer(Layer::Effects, |canvas| {
        let disc = Rect::around(middle, layout.cell.y * 1.5, layout.cell.y * 1.5);
        canvas.glow(disc, INK, Blend::Over);
        canvas.label(middle, &arrow, layout.cell.y, TextStyle::bold(WHITE))
    });
}

/// Where each of the thief's slides would end, and whether that would be the end of it.
pub fn draw_preview(canvas: &mut Canvas, layout: &stage::Board, board: &Board, tiles: bool) {
    for way in Direction::ALL {
        let events = board.preview(way);
        let (from, to) = match events.first().copied() {
            Some(Event::Slid { from, to, .. }) => (from, to),
            Some(Event::Struck { at, .. } | Event::Shoved { at, .. }) => (board.thief(), at),
            _ => continue,
        };
        let is_deadly = events.iter().any(|event| match event {
            Event::Fell { who, .. } => *who == Piece::THIEF,
            other => matches!(other, Event::Slain { .. }),
        });
        for event in &events {
            if let Event::Slid { who, to, .. } = *event
                && who.kind == Kind::Crate
            {
                draw_faintly(canvas, layout, art::piece(who).glyph_unless(tiles), to);
            }
        }
        if !is_deadly && board.piece(to).is_some() {
            continue;
        }
        let color = if is_deadly { DANGER } else { TEAL };
        canvas.on_layer(Layer::Marks, |canvas| {
            for step in 2..3 * from.distance(to) - 1 {
                let place = point(from) + point(way.offset()) * (step as f32 / 3.0);
                let side = 1.5 * layout.dot();
                canvas.trim(Rect::around(layout.pixel(place), side, side), color);
            }
        });
        let look = match is_deadly {
            true => art::named("", '×', DANGER),
            false => art::named("thief", '+', MIST).glyph_unless(tiles),
        };
        draw_faintly(canvas, layout, look, to);
    }
}

fn draw_faintly(canvas: &mut Canvas, layout: &stage::Board, look: Look, cell: Cell) {
    let lift = Point::new(0.0, if look.sprite.is_some() { -0.125 } else { 0.0 });
    let mut figure = Figure::new(look, point(cell) + lift);
    figure.pose.opacity = if look.sprite.is_some() { 0.4 } else { 1.0 };
    canvas.on_layer(Layer::Effects, |canvas| figure.draw(canvas, layout));
}
