//! The rock under the ground, which goes down toward the middle of the well.

use marble_rules::{Cell, Tile};
use stage::palette::INK;
use stage::{Canvas, Rect};
use wallop::Point;

use super::LevelScene;
use crate::art::middle;

const LAYERS: u32 = 10;
/// The deepest layer is this share of the way to the middle of the well, and so many tiles down the screen.
const SHRINKING: f32 = 0.085;
const DROP: f32 = 0.8;

pub fn draw(canvas: &mut Canvas, scene: &LevelScene, well: Point) {
    let runs = runs(scene);
    for layer in (1..=LAYERS).rev() {
        let depth = layer as f32 / LAYERS as f32;
        let rock = scene.presenter.view.well.rock()[usize::from(layer % 3 == 2)];
        let (color, kept) = (rock.lerp(INK, 0.85 * depth), 1.0 - SHRINKING * depth);
        for run in &runs {
            let middle =
                well.lerp(run.middle(), kept) + Point::new(0.0, DROP * depth * scene.board.cell.y);
            canvas.fill(
                Rect::around(middle, run.width * kept, run.height * kept),
                color,
            );
        }
    }
}

pub fn stands_on_rock(tile: Tile) -> bool {
    !tile.is_a_drop() && tile != Tile::Crumbling
}

/// Each row of tiles that has no gap, of those in or near the view.
fn runs(scene: &LevelScene) -> Vec<Rect> {
    const MARGIN: i32 = 3;
    let (board, level) = (&scene.board, scene.presenter.view.level());
    let (columns, rows) = board.visible();
    let (first, last) = (
        (columns.start() - MARGIN).max(0),
        (columns.end() + MARGIN).min(level.size().width),
    );
    let mut runs = Vec::new();
    for y in (rows.start() - MARGIN).max(0)..=(rows.end() + MARGIN).min(level.size().height) {
        let mut start = first;
        for x in first..=last {
            if x == last || !stands_on_rock(level.tile(Cell::new(x, y))) {
                if x > start {
                    let ends = [start, x - 1].map(|x| board.pixel(middle(Cell::new(x, y))));
                    runs.push(Rect::around(
                        ends[0].lerp(ends[1], 0.5),
                        (x - start) as f32 * board.cell.x,
                        board.cell.y,
                    ));
                }
                start = x + 1;
            }
        }
    }
    runs
}
