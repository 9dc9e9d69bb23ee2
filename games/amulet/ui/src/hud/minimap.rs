//! The floor in small.

use amulet_rules::{Cell, Seen, Terrain};
use stage::palette::{
    BLUE, DANGER, DUSK, GOLD, INK, LILAC, LIME, NAVY, ORANGE, SLATE, STONE, WHITE,
};
use stage::{Canvas, Rect};
use wallop::Color;

/// About how many cells it shows from top to bottom.
const ROWS: f32 = 26.0;

fn color(seen: &Seen, cell: Cell) -> Color {
    match seen.terrain(cell) {
        None => Color::CLEAR,
        Some(terrain) if terrain.is_exit() || terrain.is_risky_stairs() => LIME,
        Some(terrain) if terrain.is_gate() => ORANGE,
        Some(terrain) if terrain.makes_an_offer() => LILAC,
        Some(_) if !seen.pile(cell).is_empty() => GOLD,
        Some(Terrain::Water) => BLUE,
        Some(Terrain::Chasm) => DUSK,
        Some(terrain) if terrain.is_solid() => STONE,
        Some(_) if seen.in_sight(cell) => SLATE,
        Some(_) => NAVY,
    }
}

/// The hero is in its middle.
pub fn draw(canvas: &mut Canvas, rect: Rect, seen: &Seen) {
    let dot = (rect.height / ROWS).round().max(canvas.viewport().dot());
    let (cols, rows) = ((rect.width / dot) as i32, (rect.height / dot) as i32);
    let first = seen.player().cell - Cell::new(cols / 2, rows / 2);
    let whole = Rect::new(rect.x, rect.y, cols as f32 * dot, rows as f32 * dot);
    canvas.fill(rect, INK);
    canvas.mosaic(whole, (cols as u32, rows as u32), |x, y| {
        color(seen, first + Cell::new(x as i32, y as i32))
    });
    let monsters = seen.foes().map(|it| (it.cell, DANGER));
    for (cell, color) in monsters.chain([(seen.player().cell, WHITE)]) {
        let place =
            Rect::new(rect.x, rect.y, dot, dot).moved(crate::art::point(cell - first) * dot);
        canvas.fill(place.inset(-dot / 4.0, -dot / 4.0), color);
    }
}
