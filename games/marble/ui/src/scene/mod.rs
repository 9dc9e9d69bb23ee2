//! Drawing a level over its well, and the ball.

mod ball;
mod platforms;
mod tunnel;

use marble_rules::{RADIUS, TILE, Tile};
use stage::effects::{self, Figure};
use stage::palette::{ICE, INK, LIME, WHITE};
use stage::{Blend, Board, Canvas, Layer, Rect, Style};
use wallop::{Point, Time};

pub use ball::Turning;

use crate::art;
use crate::show::{Show, Subject};

/// Where the ball is drawn, which in a transition is not where it is.
#[derive(Clone, Copy)]
pub struct Flight {
    pub at: Point,
    /// 1 on the platforms, more above them and less below.
    pub scale: f32,
    /// How far it has turned about the line of sight, in radians, and rolled, in tiles.
    pub twirl: f32,
    pub rolled: Point,
    /// The share of the way that it has been drawn to the middle of the well.
    pub swallowed: f32,
}

impl Flight {
    pub fn at(at: Point) -> Flight {
        Flight {
            at,
            scale: 1.0,
            twirl: 0.0,
            rolled: Point::ZERO,
            swallowed: 0.0,
        }
    }
}

pub struct Scene<'a> {
    pub show: &'a Show,
    pub board: Board,
    pub now: Time,
    pub flight: Flight,
    /// The best run's ball.
    pub ghost: Option<Point>,
    /// How long the tunnel has turned for, in seconds. None stills it.
    pub turned: Option<f32>,
    pub tiles: bool,
}

impl Scene<'_> {
    pub fn draw(mut self, canvas: &mut Canvas) {
        let frame = self.show.frame(self.now);
        let well = tunnel::middle(&self);
        self.board = self.board.shaken(frame.camera());
        self.tiles &= !canvas.viewport().is_text();
        canvas.clipped(self.board.view, |canvas| {
            canvas.on_layer(Layer::Ground, |canvas| {
                tunnel::draw(canvas, self.board.view, well, self.turned.unwrap_or(0.0));
                if self.flight.scale < 1.0 {
                    self.draw_ball(canvas, well);
                }
                platforms::draw(canvas, &self);
            });
            canvas.on_layer(Layer::Things, |canvas| {
                for ghost in frame.ghosts() {
                    let coin = Figure::new(art::coin().in_view(self.tiles), ghost.at);
                    Figure {
                        pose: ghost.pose,
                        ..coin
                    }
                    .draw(canvas, &self.board);
                }
                if let Some(ghost) = self.ghost {
                    ball::draw_ghost(canvas, self.disc(ghost, 1.0), ICE.faded(0.45));
                }
                if self.flight.scale >= 1.0 {
                    let shadow = self.disc(self.flight.at + Point::new(0.1, 0.14), 1.45);
                    canvas.glow(shadow, INK.faded(0.8 / self.flight.scale), Blend::Over);
                    self.draw_ball(canvas, well);
                }
            });
            effects::draw(canvas, &self.board, frame, |_| true, |_| None);
        });
    }

    fn disc(&self, at: Point, scale: f32) -> Rect {
        let size = self.board.cell * (scale * (2.0 * RADIUS / TILE) as f32);
        Rect::around(self.board.pixel(at), size.x, size.y)
    }

    fn draw_ball(&self, canvas: &mut Canvas, well: Point) {
        let (flight, pose) = (self.flight, self.show.frame(self.now).pose(&Subject::Ball));
        let disc = self.disc(flight.at, flight.scale);
        let middle = disc.middle().lerp(well, flight.swallowed);
        let disc = Rect::around(
            middle,
            disc.width * pose.scale.x,
            disc.height * pose.scale.y,
        );
        let mut turning = self.show.turning;
        turning.roll([flight.rolled.x, flight.rolled.y].map(|part| part * TILE as f32));
        turning.twirl(flight.twirl);
        ball::draw(canvas, disc, &turning, flight.swallowed);
    }
}

/// Names the ball and the goal, where the tiles are too small to tell them by.
pub fn point_out(canvas: &mut Canvas, board: &Board, show: &Show) {
    let row = canvas.viewport().char_size().y;
    if board.cell.y >= row * 0.6 {
        return;
    }
    let goal = show.level().cells_of(Tile::Goal).next().unwrap_or_default();
    let goal = Point::new(goal.x as f32, goal.y as f32);
    for (at, name, color) in [(goal, "Goal", LIME), (show.ball(1.0), "You", WHITE)] {
        let at = board.pixel(at);
        canvas.glow(Rect::around(at, 2.0 * row, 2.0 * row), color, Blend::Add);
        canvas.large_text(
            at - Point::new(0.0, row),
            name,
            row,
            Style::bold(color),
            &[],
        );
    }
}
