//! What part of the floor is on show, and the curtain and banner of arriving somewhere.
//!
//! The camera follows the player. Its focus is how far it has left them to keep a cursor in view.

use amulet_rules::{ActorId, Cell};
use stage::widgets::banner;
use stage::{
    Board, Camera, Canvas, Context, Layer, Presenter, Rect, SPRITE_SIZE, Viewport, palette,
};
use ui::Shape;
use wallop::{Color, Point, Time};

use crate::art::{self, point};
use crate::view::{Subject, View};

/// At the usual zoom, at least this many cells fit the screen's shorter side.
const LEAST_CELLS: f32 = 9.5;
/// How many cells a boss rises above its own.
const BOSS_HEIGHT: i32 = 1;

/// Pixels to one of a sprite's, at a percentage of the usual zoom: 3 at 1280x720.
pub fn scale(viewport: Viewport, zoom: u32) -> f32 {
    let fits = viewport.width.min(viewport.height) as f32 / LEAST_CELLS / SPRITE_SIZE as f32;
    let usual = fits.floor().min((1.5 * viewport.dot()).round());
    (usual * zoom as f32 / 100.0).round().max(1.0)
}

/// The board, not yet centred on anything.
pub fn board(view: Rect, context: &Context) -> Board {
    let scale = scale(context.viewport, context.setup.settings.zoom);
    Board::showing(context.viewport, view, 1.0, 1.0).at_scale(context.viewport, scale)
}

/// About what is left of the view between the hero's corner and the action bar.
pub fn clear_of_the_hud(view: Rect, viewport: Viewport) -> Rect {
    let (top, bottom) = match viewport.shape() {
        Shape::Text => return view,
        Shape::Wide => (40.0, 34.0),
        Shape::Tall => (54.0, 64.0),
    };
    let (safe, dot) = (view.overlap(viewport.safe_bounds()), viewport.dot());
    Rect::new(
        safe.x,
        safe.y + top * dot,
        safe.width,
        safe.height - (top + bottom) * dot,
    )
}

/// The board as it lies now, with no shake. A screen of text shows nothing beyond the floor.
pub fn follow(presenter: &Presenter<View>, view: Rect, context: &Context) -> Board {
    let (seen, now) = (&presenter.view.seen, context.now);
    let pose = (presenter.frame(now)).pose(&Subject::Creature(ActorId::PLAYER));
    let focus = point(seen.player().cell) + pose.travel + presenter.camera.focus(now);
    match context.viewport.is_text() {
        true => board(view, context).following(focus, art::extent(seen)),
        false => presenter.sees(board(view, context).centred_on(focus), now),
    }
}

/// Pans as little as it can to show a cell, or with none, back to the player.
pub fn keep_in_view(cell: Option<Cell>, presenter: &mut Presenter<View>, context: &Context) {
    let Presenter { view, camera, .. } = presenter;
    match cell {
        Some(cell) => camera.pan_to(pan_to_show(cell, camera.target(), view, context), context),
        None => return_to_the_player(camera, view, context),
    }
}

/// It stops short of them if that would leave a boss's head under its health bar, or off the screen.
pub fn return_to_the_player(camera: &mut Camera, view: &View, context: &Context) {
    let boss = view
        .boss()
        .filter(|it| view.seen.creature(it.id).is_some() && !context.viewport.is_text());
    let pan = boss.map_or(Point::ZERO, |boss| {
        let cells = [
            boss.cell,
            boss.cell - Cell::new(0, BOSS_HEIGHT),
            view.seen.player().cell,
        ];
        cells.into_iter().fold(Point::ZERO, |pan, cell| {
            pan_to_show(cell, pan, view, context)
        })
    });
    camera.pan_to(pan, context);
}

fn pan_to_show(cell: Cell, pan: Point, view: &View, context: &Context) -> Point {
    let half = board(clear_of_the_hud(context.board, context.viewport), context).span() * 0.5;
    let wanted = point(cell - view.seen.player().cell);
    let axis = |pan: f32, wanted: f32, half: f32| {
        let room = (half - 1.0).max(0.0);
        pan.clamp(wanted - room, wanted + room)
    };
    Point::new(axis(pan.x, wanted.x, half.x), axis(pan.y, wanted.y, half.y))
}

/// The player has been put somewhere new.
pub fn arrive(camera: &mut Camera, view: &View, is_a_new_floor: bool, context: &Context) {
    camera.open_curtain(520.0, context);
    if is_a_new_floor {
        let name = format!("Floor {}", view.seen.floor());
        camera.show_banner(&name, palette::GOLD, (260.0, 700.0), context);
    }
}

/// A boss's name, a fusion's, or the start of the escape.
pub fn announce(camera: &mut Camera, (words, color): (&str, Color), context: &Context) {
    camera.show_banner(words, color, (200.0, 800.0), context);
}

pub fn draw_arrival(canvas: &mut Canvas, board: &Board, presenter: &Presenter<View>, now: Time) {
    let seen = &presenter.view.seen;
    let player = point(seen.player().cell);
    presenter.camera.draw_curtain(canvas, board, player, now);
    let Some((pose, words, color)) = presenter.camera.banner(now) else {
        return;
    };
    if color != palette::GOLD {
        let boss = presenter.view.boss().map(|it| board.pixel(point(it.cell)));
        let is_low = boss.is_some_and(|it| it.y > board.view.point(0.0, 0.6).y);
        banner(
            canvas,
            board.view,
            if is_low { 0.34 } else { 0.72 },
            (words, color),
            pose,
        );
        return;
    }
    // It keeps to the half of the view that the player is not in.
    let is_high = board.pixel(player).y < board.view.point(0.0, 0.3).y;
    let band = banner(
        canvas,
        board.view,
        if is_high { 0.8 } else { 0.22 },
        (words, color),
        pose,
    );
    canvas.on_layer(Layer::Tips, |canvas| {
        let line = canvas.viewport().line_height();
        let middle = band.point(0.5 + pose.offset * 0.3, 1.0) + Point::new(0.0, 0.6 * line);
        canvas.label(
            middle,
            seen.biome().name(),
            line,
            palette::MIST.faded(pose.opacity),
        );
    });
}
