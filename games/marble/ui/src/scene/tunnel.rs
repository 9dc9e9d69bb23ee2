//! Drawing the well. It is far below, and so out of focus.

use stage::{Canvas, Rect};
use wallop::{Color, Point};

use super::{LevelScene, Well};

/// Its colour is worked out at about so many points along the view's longer side, and blends between them.
const POINTS: f32 = 44.0;
/// The share of the camera's movement that its middle follows.
const PARALLAX: f32 = 0.22;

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

pub fn draw(canvas: &mut Canvas, view: Rect, well: Well, middle: Point, seconds: f32) {
    if canvas.viewport().has_halves {
        let dots = (view.width as u32, 2 * view.height as u32);
        let middle = middle - view.point(0.0, 0.0);
        return canvas.mosaic(view, dots, |x, y| {
            let off = Point::new(x as f32 - middle.x, y as f32 - 2.0 * middle.y);
            // Few colours make few changes for a terminal to send.
            let [r, g, b, _] = well.color(off / view.width.max(1.0), seconds).to_bytes();
            Color::rgba(r & !7, g & !7, b & !7, 255)
        });
    } else if canvas.viewport().is_text() {
        return;
    }
    let longer = view.width.max(view.height);
    let side = (longer / POINTS).ceil().max(12.0);
    let (across, down) = (
        (view.width / side).ceil() as usize,
        (view.height / side).ceil() as usize,
    );
    let place = |x: usize, y: usize| view.point(0.0, 0.0) + Point::new(x as f32, y as f32) * side;
    let row = |y| {
        (0..=across)
            .map(|x| well.color((place(x, y) - middle) / longer, seconds))
            .collect::<Vec<_>>()
    };
    let mut above = row(0);
    for y in 0..down {
        let below = row(y + 1);
        for x in 0..across {
            let rect = Rect::new(place(x, y).x, place(x, y).y, side, side);
            canvas.gradient(rect, [above[x], above[x + 1], below[x], below[x + 1]]);
        }
        above = below;
    }
}
