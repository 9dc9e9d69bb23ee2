//! Where the goal wants every coin: marks at the view's edge, toward what is out of sight.

use marble_rules::Tile;
use stage::palette::{INK, WHITE};
use stage::{Blend, Board, Canvas, Layer, Rect, TextStyle};
use wallop::Point;

use crate::art::{self, middle};
use crate::view::LevelView;

/// Only the nearest coins have one.
const MOST: usize = 3;

fn arrow(way: Point) -> &'static str {
    match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
        (true, true, _) => "→",
        (true, false, _) => "←",
        (false, _, true) => "↓",
        (false, _, false) => "↑",
    }
}

pub fn draw(canvas: &mut Canvas, board: &Board, view: &LevelView) {
    let (seen, ball) = (&view.seen, view.ball(1.0));
    if !seen.level.is_locked() {
        return;
    }
    let (tile, look, most) = match seen.has_every_coin() {
        true => (Tile::LockedGoal, art::goal(), 1),
        false => (Tile::Coin, art::coin(), MOST),
    };
    let cells = seen
        .level
        .cells_of(tile)
        .filter(|it| !seen.taken.contains(it));
    let mut places: Vec<Point> = cells.map(middle).collect();
    places.sort_by(|a, b| (*a - ball).length().total_cmp(&(*b - ball).length()));

    let (dot, row) = (canvas.viewport().dot(), canvas.viewport().line_height());
    let (from, edge) = (
        board.pixel(ball),
        crate::hud::clear_of_it(canvas.viewport(), board.view),
    );
    let (least, most_far) = (
        Point::new(edge.x + 2.0 * row, edge.y + 1.5 * row),
        Point::new(edge.right() - 2.0 * row, edge.bottom() - 2.0 * row),
    );
    for to in places
        .into_iter()
        .take(most)
        .map(|it| board.pixel(it))
        .filter(|it| !edge.contains(*it))
    {
        let reach =
            |from: f32, to: f32, least: f32, most: f32| match to.clamp(least, most.max(least)) {
                inside if inside == to => 1.0,
                inside => ((inside - from) / (to - from)).clamp(0.0, 1.0),
            };
        let share =
            reach(from.x, to.x, least.x, most_far.x).min(reach(from.y, to.y, least.y, most_far.y));
        let at = from.lerp(to, share);
        canvas.on_layer(Layer::Effects, |canvas| {
            let tip = at + (to - at) * (13.0 * dot / (to - at).length().max(1.0));
            canvas.glow(Rect::around(at, 44.0 * dot, 44.0 * dot), INK, Blend::Over);
            canvas.badge(at, look, dot);
            canvas.label(tip, arrow(to - at), row, TextStyle::bold(WHITE));
        });
    }
}
