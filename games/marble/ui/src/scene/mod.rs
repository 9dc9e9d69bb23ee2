//! Drawing a level over its well, and the ball.

mod ball;
mod depths;
mod ground;
mod moving;
pub mod pointers;
mod tunnel;
mod well;

use marble_rules::{RADIUS, TICKS_A_SECOND, TILE};
use stage::palette::{BLUE, INK, LIME, SKY, WHITE};
use stage::scene::{self, Scene};
use stage::{Blend, Board, Canvas, Layer, Rect, TextStyle};
use stage::{Figure, Look, Presenter};
use wallop::{Color, Ease, Point, Time};

pub use well::Well;

use crate::art;
use crate::view::{LevelView, Subject};

/// In tiles a second: the speed at which a trail begins, and how much more makes it its brightest.
const SLOWEST_TRAIL: f32 = 2.0;
const FASTEST_TRAIL: f32 = 10.0;
/// How much larger the ball is for each tile of height.
const LOOMING: f32 = 0.45;

/// Where the ball is drawn, which in a transition is not where it is.
#[derive(Clone, Copy)]
pub struct BallPose {
    pub at: Point,
    /// 1 on the platforms, more above them and less below.
    pub scale: f32,
    /// How far it has turned about the line of sight, in radians, and rolled, in tiles.
    pub twirl: f32,
    pub rolled: Point,
    /// The share of the way that it has been drawn to the middle of the well.
    pub swallowed: f32,
    /// Above the ground, in tiles.
    pub height: f32,
}

impl BallPose {
    pub fn at(at: Point) -> BallPose {
        BallPose {
            at,
            scale: 1.0,
            twirl: 0.0,
            rolled: Point::ZERO,
            swallowed: 0.0,
            height: 0.0,
        }
    }

    /// It has rolled on so far, and is that share of the way down.
    pub fn fall(&mut self, rolled: Point, progress: f32) {
        (self.at, self.rolled) = (self.at + rolled, rolled);
        self.swallowed = Ease::QuadIn.at(progress);
        self.scale = (1.0 - self.swallowed).min(0.999);
    }
}

pub struct LevelScene<'a> {
    pub presenter: &'a Presenter<LevelView>,
    pub board: Board,
    pub now: Time,
    pub ball_pose: BallPose,
    /// How far it is from the tick before to the last.
    pub share: f32,
    /// The balls of other runs, each with its colour.
    pub ghosts: Vec<(Point, Color)>,
    /// How long the tunnel has turned for, in seconds. None stills it.
    pub turned: Option<f32>,
    pub tiles: bool,
}

impl Scene for LevelScene<'_> {
    type Subject = Subject;

    /// The ball is no sprite, and coins lie among the platforms.
    fn subjects(&self) -> Vec<(Subject, Figure)> {
        Vec::new()
    }

    fn ghost(&self, _: &Subject, _: Option<Look>, at: Point) -> Option<Figure> {
        Some(Figure::new(art::coin(), at))
    }
}

impl<'a> LevelScene<'a> {
    /// With sprites, no ghosts, and a well that is still.
    pub fn new(
        presenter: &'a Presenter<LevelView>,
        board: Board,
        now: Time,
        share: f32,
    ) -> LevelScene<'a> {
        LevelScene {
            presenter,
            board,
            now,
            ball_pose: presenter.view.ball_pose(share),
            share,
            ghosts: Vec::new(),
            turned: None,
            tiles: true,
        }
    }

    pub fn draw(mut self, canvas: &mut Canvas) {
        let frame = self.presenter.frame(self.now);
        let well = tunnel::middle(&self);
        self.board = self.board.shaken_in(frame);
        self.tiles &= !canvas.viewport().is_text();
        canvas.clipped(self.board.view, |canvas| {
            canvas.on_layer(Layer::Ground, |canvas| {
                let (look, seconds) = (self.presenter.view.well, self.turned.unwrap_or(0.0));
                tunnel::draw(canvas, self.board.view, look, well, seconds);
                if self.ball_pose.scale < 1.0 {
                    self.draw_ball(canvas, well);
                }
                if self.tiles && self.board.cell.y >= ground::SMALLEST_SPRITE {
                    depths::draw(canvas, &self, well);
                }
                ground::draw(canvas, &self);
            });
            scene::draw(canvas, &self, &self.board, frame, self.tiles);
            canvas.on_layer(Layer::Things, |canvas| {
                for (at, color) in &self.ghosts {
                    ball::draw_ghost(canvas, self.disc(*at, 1.0), color.faded(0.45));
                }
                if self.ball_pose.scale >= 1.0 {
                    self.draw_trail(canvas);
                    let shadow = self.disc(self.ball_pose.at + Point::new(0.1, 0.14), 1.45);
                    canvas.glow(shadow, INK.faded(0.8 / self.ball_pose.scale), Blend::Over);
                    self.draw_ball(canvas, well);
                }
            });
        });
    }

    /// The faster the ball, the longer and brighter it is.
    fn draw_trail(&self, canvas: &mut Canvas) {
        let trail = self.presenter.view.trail();
        if canvas.is_still
            || canvas.viewport().is_text()
            || self.ball_pose.scale != 1.0
            || self.ball_pose.height > 0.0
        {
            return;
        }
        let (mut ahead, ticks) = (self.ball_pose.at, trail.len() as f32);
        // The last tick is ahead of a ball that is drawn between two.
        for (behind, age) in trail.skip(1).zip(1u8..) {
            let (left, step) = (1.0 - f32::from(age) / ticks, ahead - behind);
            let speed = step.length() * TICKS_A_SECOND as f32;
            let fast = ((speed - SLOWEST_TRAIL) / FASTEST_TRAIL).clamp(0.0, 1.0);
            let color = BLUE
                .lerp(SKY, fast * left * left)
                .faded((0.4 * fast).sqrt() * left);
            canvas.glow(self.disc(behind, 0.3 + 0.9 * left), color, Blend::Over);
            ahead = behind;
        }
    }

    fn disc(&self, at: Point, scale: f32) -> Rect {
        let size = self.board.cell * (scale * (2.0 * RADIUS / TILE) as f32);
        Rect::around(self.board.pixel(at), size.x, size.y)
    }

    fn draw_ball(&self, canvas: &mut Canvas, well: Point) {
        let (ball_pose, pose) = (
            self.ball_pose,
            self.presenter.frame(self.now).pose(&Subject::Ball),
        );
        let lifted = ball_pose.at - Point::new(0.0, ball_pose.height);
        let disc = self.disc(lifted, ball_pose.scale * (1.0 + LOOMING * ball_pose.height));
        let middle = disc.middle().lerp(well, ball_pose.swallowed);
        let disc = Rect::around(
            middle,
            disc.width * pose.scale.x,
            disc.height * pose.scale.y,
        );
        let mut orientation = self.presenter.view.orientation;
        orientation.roll([ball_pose.rolled.x, ball_pose.rolled.y].map(|part| part * TILE as f32));
        orientation.twirl(ball_pose.twirl);
        canvas.cursor = Some(middle);
        ball::draw(canvas, disc, &orientation, ball_pose.swallowed);
    }
}

/// Names the ball and the goal, where the tiles are too small to tell them by.
pub fn label_ball_and_goal(canvas: &mut Canvas, board: &Board, presenter: &Presenter<LevelView>) {
    let row = canvas.viewport().line_height();
    if board.cell.y >= row * 0.6 {
        return;
    }
    let level = presenter.view.level();
    let mut cells = level.size().cells();
    let goal = cells
        .find(|it| level.tile(*it).is_a_goal())
        .unwrap_or_default();
    let goal = Point::new(goal.x as f32, goal.y as f32);
    for (at, name, color) in [
        (goal, "Goal", LIME),
        (presenter.view.ball(1.0), "You", WHITE),
    ] {
        let at = board.pixel(at);
        canvas.glow(Rect::around(at, 2.0 * row, 2.0 * row), color, Blend::Add);
        canvas.label(at - Point::new(0.0, row), name, row, TextStyle::bold(color));
    }
}
