//! The well: a chequered tunnel that turns, and darkens toward its middle.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use stage::palette::{INK, NAVY, PLUM};
use stage::{Canvas, Rect};
use wallop::{Color, Point};

use super::LevelScene;

/// It is drawn in about so many dots from top to bottom, whatever the window's size.
const ROWS: f32 = 144.0;
/// How far from its middle it is known, in dots. Beyond that it is as at the edge.
const REACH: (i32, i32) = (288, 144);
const SECTORS: f32 = 8.0;
const SHADES: usize = 7;
/// In pairs of sectors a second, and pairs of rings.
const TURNING: f32 = 0.22;
const SINKING: f32 = 0.3;
/// The share of the camera's movement that its middle follows.
const PARALLAX: f32 = 0.22;

/// For each dot of one quarter: how far round and how far down it is, as shares of a pair of
/// sectors or rings, and its shade.
static QUARTER: LazyLock<Vec<[u8; 3]>> = LazyLock::new(|| {
    let dot = |x: f32, y: f32| {
        let (round, far) = (y.atan2(x) / TAU * SECTORS, x.hypot(y));
        let shade = ((far / 5.0).ln().max(0.0) * 2.0) as usize;
        [
            (round.fract() * 256.0) as u8,
            ((far.ln() * 1.5).rem_euclid(1.0) * 256.0) as u8,
            shade.min(SHADES - 1) as u8,
        ]
    };
    let row = |y| (0..REACH.0).map(move |x| dot(x as f32 + 0.5, y as f32 + 0.5));
    (0..REACH.1).flat_map(row).collect()
});

/// In pixels. It is further away than the platforms, so it moves less than they do.
pub fn middle(scene: &LevelScene) -> Point {
    let (view, size) = (scene.board.view, scene.presenter.view.level().size());
    let level = scene
        .board
        .pixel(Point::from((size.width - 1, size.height - 1)) * 0.5);
    let shift = (level - view.middle()) * scene.turned.map_or(0.0, |_| PARALLAX);
    let soften = |shift: f32, most: f32| most * (shift / most.max(1.0)).tanh();
    view.middle()
        + Point::new(
            soften(shift.x, view.width / 3.0),
            soften(shift.y, view.height / 3.0),
        )
}

pub fn draw(canvas: &mut Canvas, view: Rect, middle: Point, seconds: f32) {
    let has_halves = canvas.viewport().has_halves;
    if canvas.viewport().is_text() && !has_halves {
        return;
    }
    let colors: [[Color; 2]; SHADES] = std::array::from_fn(|shade| {
        let share = shade as f32 / (SHADES - 1) as f32;
        [INK.lerp(PLUM, 0.62 * share), INK.lerp(NAVY, 0.4 * share)]
    });
    let [turned, sunk] = [TURNING, SINKING].map(|pace| ((seconds * pace).fract() * 256.0) as u8);

    // The dots are laid out from its middle, so that it shifts by pixels and not by dots.
    let side = (view.height / ROWS).ceil().max(2.0);
    let (dot, stride) = match has_halves {
        true => (
            Point::new(1.0, 0.5),
            (ROWS / 2.0 / view.height).max(1.0) as i32,
        ),
        false => (Point::new(side, side), 1),
    };
    let middle = Point::new(middle.x.round(), middle.y.round());
    let first = |edge: f32, middle: f32, dot: f32| ((edge - middle) / dot).floor();
    let (left, top) = (
        first(view.x, middle.x, dot.x),
        first(view.y, middle.y, dot.y),
    );
    let (cols, rows) = (
        (view.width / dot.x).ceil() + 1.0,
        (view.height / dot.y).ceil() + 1.0,
    );
    let rect = Rect::new(
        middle.x + left * dot.x,
        middle.y + top * dot.y,
        cols * dot.x,
        rows * dot.y,
    );
    let quarter = &*QUARTER;
    canvas.mosaic(rect, (cols as u32, rows as u32), |col, row| {
        let (x, y) = (
            (left as i32 + col as i32) * stride,
            (top as i32 + row as i32) * stride,
        );
        let fold = |part: i32, reach: i32| if part < 0 { -1 - part } else { part }.min(reach - 1);
        let [round, down, shade] =
            quarter[(fold(y, REACH.1) * REACH.0 + fold(x, REACH.0)) as usize];
        let round = if (x < 0) != (y < 0) { !round } else { round };
        let check = (round.wrapping_add(turned) ^ down.wrapping_add(sunk)) >> 7;
        colors[usize::from(shade)][usize::from(check)]
    });
}
