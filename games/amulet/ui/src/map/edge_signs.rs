//! Signs at the edge of the screen for the monsters that are in sight but off it.

use stage::palette::{DANGER, INK};
use stage::{Canvas, Layer, Picture, Rect, TextStyle};
use wallop::Point;

use super::{Map, camera};
use crate::art::{self, point};

pub fn draw_edge_signs(canvas: &mut Canvas, map: &Map) {
    let (viewport, dot) = (canvas.viewport(), canvas.viewport().dot());
    let clear = camera::clear_of_the_hud(map.board.view, viewport);
    let side = if viewport.is_text() { 1.0 } else { 18.0 * dot };
    let room = clear.inset(side * 0.8, side * 0.8);
    for monster in map.view.seen.foes() {
        let at = map.board.pixel(point(monster.cell));
        // The top corners are clear enough, but the action bar is not.
        if map.board.view.contains(at) && at.y < clear.bottom() {
            continue;
        }
        let (middle, look) = (room.nearest(at), art::look(&map.view.data, &monster.kind));
        let color = if monster.mood.is_unaware() {
            art::mood(monster.mood).color
        } else {
            DANGER
        };
        canvas.on_layer(Layer::Tips, |canvas| {
            let Some(sprite) = look.sprite.filter(|_| !viewport.is_text()) else {
                return canvas.label(middle, "!", side, TextStyle::bold(color));
            };
            let frame = Rect::around(Point::new(middle.x.round(), middle.y.round()), side, side);
            let way = (at - middle) / (at - middle).length().max(1.0);
            let tip = middle + way * (side / 2.0 / way.x.abs().max(way.y.abs()).max(0.5));
            canvas.fill(Rect::around(tip, 6.0 * dot, 6.0 * dot), color);
            canvas.fill(frame.inset(-dot, -dot), color);
            canvas.fill(frame, INK);
            canvas.picture(Picture::new(sprite, frame.inset(dot, dot)));
        });
    }
}
