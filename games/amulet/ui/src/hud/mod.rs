//! The panels around the map.

mod card;
mod side;

use stage::palette::{NIGHT, SLATE};
use stage::widgets::{draw_tail, key_bar};
use stage::{Area, Board, Canvas, Key, Rect, Viewport};

pub use card::Card;
pub use side::draw_side;

use crate::run::Log;

/// The fewest cells on show each way: enough to see any monster that can shoot you.
const CELLS_SHOWN: f32 = 15.0;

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
        Board::showing(viewport, viewport.rect(self.map), CELLS_SHOWN, CELLS_SHOWN)
    }
}

fn strip(canvas: &mut Canvas, area: Area) -> Area {
    let rect = canvas.viewport().rect(area);
    canvas.fill(rect, NIGHT);
    canvas.trim(
        Rect {
            height: canvas.viewport().hairline(),
            ..rect
        },
        SLATE,
    );
    area.inset(1, 0)
}

pub fn draw_log(canvas: &mut Canvas, area: Area, log: &Log) {
    let area = strip(canvas, area);
    canvas.hotspot(area, Key::Char('m'));
    draw_tail(canvas, area, log.lines(true));
}

pub fn draw_keys(canvas: &mut Canvas, area: Area, keys: &[(Key, &str)]) {
    let area = strip(canvas, area);
    key_bar(canvas, area, keys);
}
