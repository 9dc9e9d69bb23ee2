//! Draws the floor that the dummies stand on, and all that happens there.

use std::sync::LazyLock;

use stage::effects::{self, Figure, Look};
use stage::palette::{DUSK, INK, LEAF, NIGHT, SKY, SLATE, STONE, TAN, WHITE};
use stage::widgets::Bar;
use stage::{Blend, Board, Canvas, Layer, Rect, Sheet, Viewport};
use wallop::{Frame, Point};

use crate::demo::{Body, Cue, Demo, FULL_HEALTH, PUPPET, Prop};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| {
    let mut sheet = Sheet::default();
    sheet
        .read(include_str!("../art/dummies.txt"))
        .expect("the embedded art is sound");
    sheet
});

fn look(id: u8) -> Look {
    let (name, glyph, color) = if id == PUPPET {
        ("puppet", '@', SKY)
    } else {
        ("dummy", 'd', TAN)
    };
    Look {
        sprite: SHEET.get(name),
        glyph,
        color,
    }
}

pub fn board(viewport: Viewport, view: Rect) -> Board {
    Board::showing(viewport, view, 10.0, 5.0).centred_on(Point::new(0.0, -0.2))
}

pub fn draw(canvas: &mut Canvas, view: Rect, demo: &Demo, cues: &[Cue], frame: Frame<'_, u8>) {
    let board = board(canvas.viewport(), view).shaken(frame.camera());
    canvas.nested(view, |canvas| {
        canvas.on_layer(Layer::Ground, |canvas| {
            draw_floor(canvas, &board, demo.prop, frame)
        });
        canvas.on_layer(Layer::Things, |canvas| {
            demo.bodies_after(cues)
                .iter()
                .for_each(|body| draw_body(canvas, &board, body, frame));
            for ghost in frame.ghosts() {
                let figure = Figure::new(look(*ghost.id), ghost.at);
                Figure {
                    pose: ghost.pose,
                    flipped: ghost.at.x >= 0.0,
                    ..figure
                }
                .draw(canvas, &board);
            }
        });
        let dart = Look {
            sprite: SHEET.get("dart"),
            glyph: '/',
            color: WHITE,
        };
        effects::draw(canvas, &board, frame, |_| true, |_| Some(dart));
        // The lab cannot know how a game draws an effect of its own, so it shows a dial.
        for custom in frame.customs() {
            let (sin, cos) = (custom.progress * std::f32::consts::TAU).sin_cos();
            let tip = custom.at + Point::new(sin, -cos) * custom.size;
            canvas.line(
                board.pixel(custom.at),
                board.pixel(tip),
                2.0 * board.dot(),
                custom.color,
                Blend::Over,
            );
        }
    });
}

fn draw_floor(canvas: &mut Canvas, board: &Board, prop: Option<Prop>, frame: Frame<'_, u8>) {
    canvas.fill(board.view, NIGHT);
    let (columns, rows) = board.visible();
    for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
        let color = if (x + y) % 2 == 0 {
            DUSK
        } else {
            DUSK.lerp(NIGHT, 0.35)
        };
        canvas.tint(board.rect((x, y).into()), color);
    }
    if let Some(prop) = prop {
        // Each is a top and a front face: a wall's near side, or a pit's far side.
        let (at, upper, lower, split) = match prop {
            Prop::Wall(at) => (at, STONE, SLATE, 0.65),
            Prop::Pit(at) => (at, NIGHT, INK, 0.25),
        };
        let cell = board.rect(at);
        canvas.trim(cell, lower);
        canvas.trim(cell.part(0.0, 0.0, 1.0, split), upper);
    }
    for light in frame.lights() {
        let side = 2.0 * light.radius * board.cell.y;
        canvas.glow(
            Rect::around(board.pixel(light.at), side, side),
            light.color.faded(0.3),
            Blend::Add,
        );
    }
}

fn draw_body(canvas: &mut Canvas, board: &Board, body: &Body, frame: Frame<'_, u8>) {
    let pose = frame.pose(&body.id);
    let flipped = body.id != PUPPET && body.at.x >= 0.0;
    let figure = Figure {
        pose,
        flipped,
        ..Figure::new(look(body.id), body.at + pose.offset)
    };
    figure.draw_shadow(canvas, board, 1.0);
    figure.draw(canvas, board);
    if body.health < FULL_HEALTH && !canvas.viewport().is_text() {
        let draining = frame.gauge(&body.id, "health").unwrap_or(body.health) / FULL_HEALTH;
        let rect = board
            .rect(body.at + pose.travel)
            .part(0.05, 1.08, 0.9, 0.12);
        Bar {
            share: body.health / FULL_HEALTH,
            draining,
            color: LEAF,
        }
        .draw(canvas, rect);
    }
}
