//! What part of the floor is on show, and the curtain and banner of arriving somewhere.

use amulet_rules::{ActorId, Cell};
use stage::effects::draw_cover;
use stage::widgets::headline;
use stage::{Board, Canvas, Context, Layer, earliest, palette};
use wallop::transition::{Banner, Curtain, Eased, Style, Transition};
use wallop::{Ease, Point, Time};

use crate::art::{self, point};
use crate::hud::Layout;
use crate::run::{Show, Shown, Subject};

pub struct Camera {
    /// How far it has left the player to keep the cursor in view.
    pan: Eased<Point>,
    curtain: Option<Curtain>,
    banner: Option<Banner>,
    /// The floor and the number of jumps that it has dealt with.
    known: (u32, u32),
}

impl Camera {
    pub fn new() -> Camera {
        let pan = Eased::new(Point::ZERO, 160.0, Ease::CubicOut);
        Camera {
            pan,
            curtain: None,
            banner: None,
            known: (0, 0),
        }
    }

    /// The board as it lies now, with no shake.
    pub fn board(&self, board: Board, show: &Show, now: Time) -> Board {
        let travel = show
            .frame(now)
            .pose(&Subject::Creature(ActorId::PLAYER))
            .travel;
        let seen = &show.shown.seen;
        board.following(
            point(seen.player().cell) + travel + self.pan.value(now),
            art::extent(seen),
        )
    }

    /// Pans as little as it can to show a cell, or with none, back to the player.
    pub fn show(&mut self, cell: Option<Cell>, shown: &Shown, context: &Context) {
        let pan = cell.map_or(Point::ZERO, |cell| {
            let half = Layout::new(context.viewport).board(context.viewport).span() * 0.5;
            let (wanted, pan) = (point(cell - shown.seen.player().cell), self.pan.target());
            let axis = |pan: f32, wanted: f32, half: f32| {
                let room = (half - 1.0).max(0.0);
                pan.clamp(wanted - room, wanted + room)
            };
            Point::new(axis(pan.x, wanted.x, half.x), axis(pan.y, wanted.y, half.y))
        });
        self.pan = self.pan.comfort(context.setup.comfort());
        self.pan.go_to(context.now, pan);
    }

    /// Opens a curtain if the player has just been put somewhere new.
    pub fn notice_arrival(&mut self, shown: &Shown, context: &Context) {
        let (floor, jumps) = std::mem::replace(&mut self.known, (shown.seen.floor(), shown.jumps));
        if jumps != shown.jumps {
            self.curtain =
                Some(context.begin(|now, comfort| {
                    Curtain::new(now, Style::Iris, 0.0, 520.0).comfort(comfort)
                }));
        }
        if floor != shown.seen.floor() {
            self.banner =
                Some(context.begin(|now, comfort| Banner::new(now, 260.0, 700.0).comfort(comfort)));
        }
    }

    pub fn skip(&mut self) {
        (self.curtain, self.banner) = (None, None);
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let curtain = self.curtain.and_then(|curtain| curtain.next_wake(now));
        earliest([
            self.pan.next_wake(now),
            curtain,
            self.banner.and_then(|banner| banner.next_wake(now)),
        ])
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &Board, shown: &Shown, now: Time) {
        canvas.on_layer(Layer::Effects, |canvas| {
            if let Some(cover) = self.curtain.and_then(|curtain| curtain.cover(now)) {
                draw_cover(
                    canvas,
                    board.view,
                    board.pixel(point(shown.seen.player().cell)),
                    cover,
                );
            }
            if let Some(pose) = self.banner.and_then(|banner| banner.pose(now)) {
                // It keeps to the half of the view that the player is not in.
                let is_high =
                    board.pixel(point(shown.seen.player().cell)).y < board.view.point(0.0, 0.3).y;
                let band = board
                    .view
                    .part(0.0, if is_high { 0.76 } else { 0.06 }, 1.0, 0.14);
                canvas.tint(band, palette::INK.faded(0.6 * pose.opacity));
                let place = band.part(0.25 + pose.offset * 0.3, 0.1, 0.5, 0.55);
                canvas.large_text(
                    band.point(0.5 + pose.offset * 0.3, 0.82),
                    shown.seen.biome().name(),
                    canvas.viewport().char_size().y,
                    palette::MIST.faded(pose.opacity).into(),
                    &[],
                );
                headline(
                    canvas,
                    place,
                    &format!("Floor {}", shown.seen.floor()),
                    palette::GOLD.faded(pose.opacity),
                );
            }
        });
    }
}
