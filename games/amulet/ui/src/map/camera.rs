//! What part of the floor is on show, and the curtain and banner of arriving somewhere.
//!
//! The camera follows the player. Its focus is how far it has left them to keep a cursor in view.

use amulet_rules::{ActorId, Cell};
use stage::widgets::headline;
use stage::{Board, Camera, Canvas, Context, Layer, Presentable, Presenter, palette};
use wallop::{Point, Time};

use crate::art::{self, point};
use crate::view::{Subject, View};

/// The board as it lies now, with no shake.
pub fn follow(board: Board, presenter: &Presenter<View>, now: Time) -> Board {
    let pose = presenter
        .frame(now)
        .pose(&Subject::Creature(ActorId::PLAYER));
    let seen = &presenter.view.seen;
    let focus = point(seen.player().cell) + pose.travel + presenter.camera.focus(now);
    board.following(focus, art::extent(seen))
}

/// Pans as little as it can to show a cell, or with none, back to the player.
pub fn keep_in_view(cell: Option<Cell>, presenter: &mut Presenter<View>, context: &Context) {
    let Presenter { view, camera, .. } = presenter;
    let pan = cell.map_or(Point::ZERO, |cell| {
        let half = view.board(context.viewport).span() * 0.5;
        let (wanted, pan) = (point(cell - view.seen.player().cell), camera.target());
        let axis = |pan: f32, wanted: f32, half: f32| {
            let room = (half - 1.0).max(0.0);
            pan.clamp(wanted - room, wanted + room)
        };
        Point::new(axis(pan.x, wanted.x, half.x), axis(pan.y, wanted.y, half.y))
    });
    camera.pan_to(pan, context);
}

/// The player has been put somewhere new.
pub fn arrive(camera: &mut Camera, view: &View, is_a_new_floor: bool, context: &Context) {
    camera.open_curtain(520.0, context);
    if is_a_new_floor {
        let name = format!("Floor {}", view.seen.floor());
        camera.show_banner(&name, palette::GOLD, (260.0, 700.0), context);
    }
}

pub fn draw_arrival(canvas: &mut Canvas, board: &Board, presenter: &Presenter<View>, now: Time) {
    let seen = &presenter.view.seen;
    let player = point(seen.player().cell);
    presenter.camera.draw_curtain(canvas, board, player, now);
    let Some((pose, floor, color)) = presenter.camera.banner(now) else {
        return;
    };
    // It keeps to the half of the view that the player is not in.
    let is_high = board.pixel(player).y < board.view.point(0.0, 0.3).y;
    let band = (board.view).part(0.0, if is_high { 0.76 } else { 0.06 }, 1.0, 0.14);
    canvas.on_layer(Layer::Effects, |canvas| {
        canvas.tint(band, palette::INK.faded(0.6 * pose.opacity));
        canvas.large_text(
            band.point(0.5 + pose.offset * 0.3, 0.82),
            seen.biome().name(),
            canvas.viewport().char_size().y,
            palette::MIST.faded(pose.opacity).into(),
            &[],
        );
        let place = band.part(0.25 + pose.offset * 0.3, 0.1, 0.5, 0.55);
        headline(canvas, place, floor, color.faded(pose.opacity));
    });
}
