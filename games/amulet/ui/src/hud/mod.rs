//! The panels around the map.

mod card;
mod side;

use stage::palette::{NIGHT, SLATE};
use stage::widgets::draw_tail;
use stage::{Area, Board, Canvas, Context, Presenter, Rect, Viewport};

pub use card::Card;

use crate::map::{Map, camera};
use crate::view::{Log, View};

/// Enough cells each way to show all that is in sight.
const CELLS_WANTED: f32 = 2.0 * amulet_rules::SIGHT_RADIUS as f32 + 1.0;
/// A window that is a little short of that shows this many, rather than halve its sprites.
const CELLS_NEEDED: f32 = 15.0;

/// Where each part of the play screen goes.
pub struct Layout {
    pub map: Area,
    pub side: Area,
    pub log: Area,
    pub keys: Area,
}

impl Layout {
    pub fn new(viewport: Viewport) -> Layout {
        let mut map = viewport.area();
        let keys = map.take_bottom(if map.cols >= 126 { 1 } else { 2 });
        Layout::above_keys(map, keys)
    }

    pub fn above_keys(mut map: Area, keys: Area) -> Layout {
        let side = map.take_right(if map.cols >= 100 { 30 } else { 26 });
        let log = map.take_bottom(if map.rows >= 30 { 4 } else { 3 });
        Layout {
            map,
            side,
            log,
            keys,
        }
    }

    /// The board, not yet centred on anything.
    pub fn board(&self, viewport: Viewport) -> Board {
        let [whole, close] = [CELLS_WANTED, CELLS_NEEDED]
            .map(|cells| Board::showing(viewport, viewport.rect(self.map), cells, cells));
        if whole.dot() > 1.0 { whole } else { close }
    }
}

/// Draws the map and its panels, and gives the map's board.
pub fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    presenter: &Presenter<View>,
    context: &Context,
) -> Board {
    let board = camera::follow(layout.board(context.viewport), presenter, context.now);
    let map = Map {
        view: &presenter.view,
        frame: presenter.frame(context.now),
        board,
        tiles: context.setup.settings.tiles,
    };
    map.draw(canvas);
    canvas.clipped(board.view, |canvas| {
        camera::draw_arrival(canvas, &board, presenter, context.now)
    });
    side::draw_side(canvas, layout.side, &map);
    draw_log(canvas, layout.log, &presenter.view.log);
    board
}

fn draw_log(canvas: &mut Canvas, area: Area, log: &Log) {
    // A little of the map is given up, so that the first row has room above it.
    let (rect, thin) = (canvas.viewport().rect(area), canvas.viewport().hairline());
    canvas.trim(
        Rect::new(rect.x, rect.y - 6.0 * thin, rect.width, thin),
        SLATE,
    );
    canvas.trim(
        Rect::new(rect.x, rect.y - 5.0 * thin, rect.width, 5.0 * thin),
        NIGHT,
    );
    canvas.fill(rect, NIGHT);
    let area = area.inset(1, 0);
    draw_tail(canvas, area, log.lines(true));
}
