//! The camera. It moves by ticks, so it is the same at any frame rate.

use marble_rules::{Level, Seen, TILE, stopping_distance};
use stage::{Board, Rect, Viewport};
use wallop::Point;

use crate::art::place;

/// The tiles that are in view round the ball, and beyond where it could stop.
const MARGIN: f32 = 3.0;
/// The share of the way to where it should be that it goes in a tick.
const EAGERNESS: f32 = 0.06;
/// What is in view at rest.
const LEAST_TILES: (f32, f32) = (20.0, 12.5);
const LEAST_TILES_UPRIGHT: (f32, f32) = (15.0, 12.5);
/// The tiles of well that are shown round a level.
const BORDER: f32 = 1.5;

/// It frames the ball, and the place where that would stop if it were braked now.
#[derive(Clone, Copy, Default)]
pub struct FollowCamera {
    /// From the ball to that place.
    lead: Point,
}

fn extent(level: &Level) -> Point {
    (level.size().width, level.size().height).into()
}

impl FollowCamera {
    pub fn tick(&mut self, seen: &Seen) {
        let (at, last) = (place(seen.at), extent(&seen.level) - Point::new(1.0, 1.0));
        let ahead = |axis: usize| {
            let speed = f64::from(seen.at[axis] - seen.before[axis]);
            let speed = seen.marks.dropped.map_or(speed, |_| 0.0);
            (stopping_distance(speed).copysign(speed) / TILE) as f32
        };
        let stop = at + Point::new(ahead(0), ahead(1));
        let stop = Point::new(stop.x.clamp(0.0, last.x), stop.y.clamp(0.0, last.y));
        self.lead = self.lead.lerp(stop - at, EAGERNESS);
    }

    pub fn lerp(self, other: FollowCamera, share: f32) -> FollowCamera {
        FollowCamera {
            lead: self.lead.lerp(other.lead, share),
        }
    }

    /// At rest the scale is a whole number. At speed it draws back as far as it must.
    pub fn board(self, viewport: Viewport, view: Rect, level: &Level, ball: Point) -> Board {
        let (across, down) = match viewport.shape() {
            ui::Shape::Tall => LEAST_TILES_UPRIGHT,
            ui::Shape::Wide | ui::Shape::Text => LEAST_TILES,
        };
        let mut board = Board::filling(viewport, view, across, down);
        if viewport.is_text() {
            board = Board::showing(viewport, view, across, down);
        }
        if !viewport.is_text() || viewport.has_halves {
            let squash = if viewport.has_halves { 0.5 } else { 1.0 };
            if viewport.has_halves {
                let side = (view.width / LEAST_TILES.0).min(view.height / squash / LEAST_TILES.1);
                // A whole number of rows, so that a tile's glyph keeps its place in it.
                board.cell.x = (2.0 * (side / 2.0).floor()).max(4.0);
            }
            let fits = |room: f32, lead: f32| room / (lead.abs() + 2.0 * MARGIN);
            let side = fits(view.width, self.lead.x)
                .min(fits(view.height / squash, self.lead.y))
                .min(board.cell.x);
            board.cell = Point::new(side, side * squash);
        }
        let border = Point::new(BORDER, BORDER);
        let framed = board.following(
            ball + self.lead * 0.5 + border,
            extent(level) + border * 2.0,
        );
        framed.moved(border)
    }
}

/// The whole level at once.
pub fn overview(viewport: Viewport, view: Rect, level: &Level) -> Board {
    let size = extent(level);
    let (across, down) = (size.x + 1.0, size.y + 1.5);
    let mut board = Board::fitting(viewport, view, across, down);
    if viewport.has_halves {
        let side = (view.width / across).min(2.0 * view.height / down).min(6.0);
        board.cell = Point::new(side, side / 2.0);
    } else if board.cell.y == 16.0 {
        // Half as large again, if it fits, is worth some uneven pixels.
        let side = if view.width >= 24.0 * across && view.height >= 24.0 * down {
            24.0
        } else {
            16.0
        };
        board.cell = Point::new(side, side);
    }
    board.centred_on(size * 0.5 - Point::new(0.5, 0.3))
}

#[cfg(test)]
mod tests {
    use marble_rules::{Run, Tilt};

    use super::*;

    #[test]
    fn where_the_ball_could_stop_is_always_in_view() {
        let long = "_".repeat(200);
        let down: String = long.chars().flat_map(|tile| [tile, '\n']).collect();
        for (text, keys) in [
            (format!("S{long}E"), (1, 0)),
            (format!("S\n{down}E"), (0, 1)),
        ] {
            let level = Level::read(text.as_bytes(), "").unwrap();
            let (mut run, mut seen, mut camera) =
                (Run::new(&level), Seen::new(&level), FollowCamera::default());
            let viewport = Viewport::window(1280, 720, 1.0);
            for _ in 0..600 {
                seen.apply(&run.tick(Tilt::of_keys(keys)).unwrap());
                camera.tick(&seen);
                let (mut braking, mut farthest) = (run.clone(), seen.at);
                while let Some(tick) = braking
                    .tick(Tilt::of_keys((-keys.0, -keys.1)))
                    .filter(|it| it.at > farthest)
                {
                    farthest = tick.at;
                }
                let board = camera.board(viewport, viewport.bounds(), &level, place(seen.at));
                assert!(
                    [seen.at, farthest]
                        .iter()
                        .all(|it| board.view.contains(board.pixel(place(*it))))
                );
            }
        }
    }
}
