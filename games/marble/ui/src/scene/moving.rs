//! What moves or gives way: platforms, crumbling tiles and bumpers.

use marble_rules::{CRUMBLING_TICKS, Cell, TILE};
use stage::palette::{EMBER, INK, LILAC, PLUM, VIOLET};
use stage::{Blend, Canvas, Figure, Picture, Rect, TextStyle};
use wallop::Point;

use super::LevelScene;
use crate::art::{self, middle};
use crate::view::Subject;

/// How long a crumbled tile is seen falling, and coming back.
const FALLING_TICKS: f32 = 45.0;
const RISING_TICKS: f32 = 40.0;

pub fn draw_platforms(canvas: &mut Canvas, scene: &LevelScene, has_sprites: bool) {
    let (board, view) = (&scene.board, &scene.presenter.view);
    for platform in view.level().platforms() {
        // Its track goes on under the place where it began.
        let (cells, is_across) = (platform.cells(), platform.travel().x != 0);
        let axle = cells[cells.len() / 2];
        let is_on_the_track = |it: &&Cell| {
            if is_across {
                it.y == axle.y
            } else {
                it.x == axle.x
            }
        };
        let track = art::sprite(if is_across {
            "track_across"
        } else {
            "track_down"
        });
        for cell in cells.iter().filter(is_on_the_track) {
            let rect = Rect::around(board.pixel(middle(*cell)), board.cell.x, board.cell.y);
            if let Some(sprite) = track.filter(|_| has_sprites) {
                canvas.picture(Picture::new(sprite, rect));
            }
        }

        let [x, y] = platform.offset(view.ticks(scene.share).into());
        let offset = Point::new(x as f32, y as f32) / TILE as f32;
        let rects = platform.cells().iter().map(|cell| {
            Rect::around(
                board.pixel(middle(*cell) + offset),
                board.cell.x,
                board.cell.y,
            )
        });
        let near = board.view.inset(-board.cell.x, -board.cell.y);
        let rects = rects.filter(|rect| near.contains(rect.middle()));
        for rect in rects.clone().filter(|_| has_sprites) {
            canvas.fill(
                rect.moved(Point::new(0.0, 0.25 * rect.height)),
                PLUM.lerp(INK, 0.4),
            );
        }
        for rect in rects {
            match art::sprite("platform").filter(|_| has_sprites) {
                Some(sprite) => canvas.picture(Picture::new(sprite, rect)),
                None => canvas.fill(rect, VIOLET),
            }
            if !scene.tiles {
                canvas.glyph('M', rect, board.cell.y, TextStyle::bold(LILAC));
            }
        }
    }
}

pub fn draw_crumbling(canvas: &mut Canvas, scene: &LevelScene, cell: Cell, rect: Rect) {
    let seen = &scene.presenter.view.seen;
    let (falls, is_back) = (CRUMBLING_TICKS.0 as f32, CRUMBLING_TICKS.1 as f32);
    let age = seen.marks.crack_age(cell, seen.ticks).map(|it| it as f32);
    let (name, size, opacity) = match age {
        None => ("crumbling", 1.0, 1.0),
        Some(age) if age < falls => ("cracked", 1.0, 1.0),
        Some(age) if age < falls + FALLING_TICKS => {
            let left = 1.0 - (age - falls) / FALLING_TICKS;
            ("cracked", 0.3 + 0.55 * left, 0.7 * left)
        }
        // It stays small and faint until it will bear the ball.
        Some(age) => {
            let share = (1.0 - (is_back - age) / RISING_TICKS).max(0.0);
            ("crumbling", 0.3 + 0.5 * share, 0.5 * share)
        }
    };
    if opacity < 1.0 {
        let dot = scene.board.dot();
        canvas.outline(rect.inset(2.0 * dot, 2.0 * dot), dot, EMBER.faded(0.2));
    }
    let is_shaking = age.is_some_and(|age| age < falls) && scene.turned.is_some();
    let shake = f32::from(is_shaking) * (age.unwrap_or(0.0) * 0.9).sin() * scene.board.dot();
    let rect = Rect::around(
        rect.middle() + Point::new(shake, 0.0),
        rect.width * size,
        rect.height * size,
    );
    if let Some(sprite) = art::sprite(name) {
        canvas.picture(Picture {
            opacity,
            light: [scene.presenter.view.well.daylight(); 4],
            ..Picture::new(sprite, rect)
        });
    }
}

pub fn draw_bumper(canvas: &mut Canvas, scene: &LevelScene, cell: Cell) {
    let (board, at) = (&scene.board, middle(cell));
    let shadow = Rect::around(
        board.pixel(at + Point::new(0.1, 0.14)),
        1.4 * board.cell.x,
        1.4 * board.cell.y,
    );
    canvas.glow(shadow, INK.faded(0.7), Blend::Over);
    let mut bumper = Figure::new(art::bumper(), at);
    bumper.pose = scene
        .presenter
        .frame(scene.now)
        .pose(&Subject::Bumper(cell));
    bumper.draw(canvas, board);
}
