//! The tiles, and the coins on them.

use marble_rules::{Cell, Tile};
use stage::Figure;
use stage::light::{self, Lamps, noise};
use stage::palette::{
    ASH, CREAM, DUSK, EMBER, GOLD, ICE, INK, LEAF, LIME, NAVY, ORANGE, SLATE, TAN, TEAL, UMBER,
    VIOLET, WHITE,
};
use stage::regions::edge;
use stage::{Blend, Canvas, Picture, Rect, TextStyle};
use wallop::Color;

use super::depths::stands_on_rock;
use super::{LevelScene, moving};
use crate::art::{self, middle};

/// In radians a second.
const COIN_SPIN: f32 = 3.5;
/// Smaller than this, in pixels, a tile is only its colour.
pub const SMALLEST_SPRITE: f32 = 12.0;

/// The ground under its glyph, and the glyph's own colour.
fn colors(tile: Tile) -> (Color, Color) {
    match tile {
        Tile::Void | Tile::Platform => (INK, INK),
        Tile::TrackAcross | Tile::TrackDown => (INK, VIOLET),
        Tile::Ramp(..) => (LEAF, INK),
        Tile::Crumbling => (EMBER, INK),
        Tile::Bumper => (VIOLET, WHITE),
        Tile::Checkpoint => (TEAL, INK),
        Tile::LockedGoal => (DUSK, GOLD),
        Tile::Floor | Tile::Coin => (SLATE, ASH),
        Tile::Start => (SLATE, WHITE),
        Tile::Goal => (stage::palette::MOSS, LIME),
        Tile::Arrow(..) => (DUSK, ORANGE),
        Tile::Wall => (ASH, INK),
        Tile::Rough => (UMBER, TAN),
        Tile::Smooth => (NAVY, ICE),
    }
}

pub fn draw(canvas: &mut Canvas, scene: &LevelScene) {
    let (board, level) = (&scene.board, scene.presenter.view.level());
    let (columns, rows) = board.visible();
    let within = |range: std::ops::RangeInclusive<i32>, count: i32| {
        (*range.start()).max(0)..=(*range.end()).min(count)
    };
    let (columns, rows) = (
        within(columns, level.size().width),
        within(rows, level.size().height),
    );
    let cells = || {
        rows.clone()
            .flat_map(|y| columns.clone().map(move |x| Cell::new(x, y)))
    };
    // Unrounded, so that tiles meet at any scale.
    let rect = |cell| Rect::around(board.pixel(middle(cell)), board.cell.x, board.cell.y);

    let mut lamps = Lamps::of(scene.presenter.frame(scene.now));
    lamps.add(
        scene.ball_pose.at,
        5.0,
        CREAM.faded(0.1 * scene.ball_pose.scale.min(1.0)),
    );
    let has_sprites = scene.tiles && board.cell.y >= SMALLEST_SPRITE;
    for cell in cells() {
        match scene.presenter.view.tile(cell) {
            _ if has_sprites => draw_tile(canvas, scene, &lamps, cell, rect(cell)),
            Tile::Void | Tile::Platform => {}
            tile => {
                let has_halves = canvas.viewport().has_halves;
                let lift = match has_halves {
                    true => 0.12 + 0.07 * ((cell.x + cell.y) % 2) as f32,
                    false
                        if scene.tiles
                            && !canvas.viewport().is_text()
                            && matches!(
                                tile,
                                Tile::Floor
                                    | Tile::Coin
                                    | Tile::Rough
                                    | Tile::Smooth
                                    | Tile::Arrow(..)
                                    | Tile::LockedGoal
                            ) =>
                    {
                        0.5
                    }
                    false => 0.0,
                };
                canvas.fill(rect(cell), colors(tile).0.lerp(colors(tile).1, lift));
                let is_plain = matches!(tile, Tile::Floor | Tile::Coin);
                if !is_plain && (!scene.tiles || board.cell.y >= SMALLEST_SPRITE) {
                    canvas.glyph(
                        tile.letter(),
                        rect(cell),
                        board.cell.y,
                        TextStyle::bold(colors(tile).1),
                    );
                } else if canvas.viewport().is_text() && !has_halves {
                    canvas.glyph('_', rect(cell), 1.0, colors(tile).1);
                }
            }
        }
    }
    moving::draw_platforms(canvas, scene, has_sprites);
    for cell in cells().filter(|it| has_sprites && level.tile(*it) == Tile::Bumper) {
        moving::draw_bumper(canvas, scene, cell);
    }
    for cell in cells()
        .filter(|it| level.tile(*it) == Tile::Coin && !scene.presenter.view.seen.taken.contains(it))
    {
        if has_sprites {
            let shadow = rect(cell).moved(board.cell * 0.08);
            canvas.glow(
                shadow.inset(shadow.width * 0.1, shadow.height * 0.1),
                INK.faded(0.5),
                Blend::Over,
            );
        }
        match board.cell.y < SMALLEST_SPRITE && !canvas.viewport().is_text() {
            true => {
                let side = rect(cell).width.max(3.0 * canvas.viewport().dot());
                let mark = Rect::around(rect(cell).middle(), side, side);
                canvas.fill(mark.inset(-1.0, -1.0), INK);
                canvas.fill(mark, GOLD)
            }
            false => {
                let mut coin = Figure::new(art::coin().glyph_unless(scene.tiles), middle(cell));
                let turn = scene.turned.map_or(0.0, |seconds| {
                    COIN_SPIN * seconds + 0.6 * (cell.x + cell.y) as f32
                });
                coin.pose.scale.x = turn.cos().abs().max(0.25);
                coin.draw(canvas, board)
            }
        }
    }
}

fn draw_tile(canvas: &mut Canvas, scene: &LevelScene, lamps: &Lamps, cell: Cell, rect: Rect) {
    let (view, level) = (&scene.presenter.view, scene.presenter.view.level());
    let (tile, pair) = (view.tile(cell), (cell.x, cell.y));
    let above = level.tile(cell + Cell::new(0, -1));
    let put = |canvas: &mut Canvas, name: &str| {
        if let Some(sprite) = art::sprite(name) {
            let light = light::corners(pair, |at| lamps.over(view.well.daylight(), at));
            canvas.picture(Picture {
                light,
                ..Picture::new(sprite, rect)
            });
        }
    };
    let (check, variant) = ((cell.x + cell.y) as usize % 2, noise(pair, 4) as usize % 2);
    if !stands_on_rock(tile) && stands_on_rock(above) {
        put(canvas, "edge");
    }
    match tile {
        _ if level.tile(cell) == Tile::Crumbling => {
            return moving::draw_crumbling(canvas, scene, cell, rect);
        }
        Tile::Void | Tile::Platform | Tile::Crumbling => return,
        Tile::TrackAcross => return put(canvas, "track_across"),
        Tile::TrackDown => return put(canvas, "track_down"),
        Tile::Ramp(-1, _) => put(canvas, "ramp_left"),
        Tile::Ramp(1, _) => put(canvas, "ramp_right"),
        Tile::Ramp(_, -1) => put(canvas, "ramp_up"),
        Tile::Ramp(..) => put(canvas, "ramp_down"),
        Tile::Checkpoint if level.checkpoint(cell) == view.seen.marks.checkpoint => {
            put(canvas, "checkpoint_lit")
        }
        Tile::Checkpoint => put(canvas, "checkpoint"),
        Tile::LockedGoal => put(canvas, "goal_locked"),
        Tile::Wall => return put(canvas, "wall"),
        Tile::Floor | Tile::Coin | Tile::Bumper => put(canvas, ["floor_0", "floor_1"][check]),
        Tile::Rough => put(canvas, ["rough_0", "rough_1"][variant]),
        Tile::Smooth => put(canvas, ["smooth_0", "smooth_1"][variant]),
        Tile::Start => put(canvas, "start"),
        Tile::Goal => put(canvas, "goal"),
        Tile::Arrow(-1, _) => put(canvas, "arrow_left"),
        Tile::Arrow(1, _) => put(canvas, "arrow_right"),
        Tile::Arrow(_, -1) => put(canvas, "arrow_up"),
        Tile::Arrow(..) => put(canvas, "arrow_down"),
    }
    if above == Tile::Wall {
        canvas.fill(edge(rect, (0, -1), 7.0), INK.faded(0.25));
        put(canvas, "wall_face");
    }
    if level.tile(cell + Cell::new(-1, 0)) == Tile::Wall {
        canvas.fill(edge(rect, (-1, 0), 2.0), INK.faded(0.3));
    }
}
