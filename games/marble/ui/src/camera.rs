//! The camera. It moves by ticks, so it is the same at any frame rate.

use marble_rules::{Cell, Level, Seen, TILE, Tile, stopping_distance};
use stage::{Board, Rect, Viewport};
use wallop::Point;

use crate::art::{middle, place};
use crate::hud;

/// The tiles that are in view round the ball, and beyond where it could stop.
const MARGIN: f32 = 3.0;
/// The share of the way to where it should be that it goes in a tick.
const EAGERNESS: f32 = 0.06;
/// The same, as it draws back for a landing and as it returns. A ramp that is passed by is no jolt.
const REACHING: (f32, f32) = (0.035, 0.01);
/// What is in view at rest.
const LEAST_TILES: (f32, f32) = (20.0, 12.5);
const LEAST_TILES_UPRIGHT: (f32, f32) = (15.0, 12.5);
/// The tiles of well that are shown round a level.
const BORDER: f32 = 1.5;
/// In tiles: how far off a ramp is when its landing comes into view, and the widest gap that does.
const RUN_UP: i32 = 9;
const WIDEST_GAP: i32 = 10;

/// It frames the ball, the place where that would stop if it were braked now, and where a ramp ahead
/// would land it.
#[derive(Clone, Copy, Default)]
pub struct FollowCamera {
    /// From the ball to that place.
    lead: Point,
    /// From there on to the landing.
    reach: Point,
}

fn extent(level: &Level) -> Point {
    (level.size().width, level.size().height).into()
}

/// The first ground beyond a ramp that leads this way, from a few tiles ahead of the ball.
fn landing(level: &Level, ball: Point, (x, y): (i8, i8)) -> Option<Point> {
    let here = Cell::new(ball.x.round() as i32, ball.y.round() as i32);
    let (dx, dy) = (i32::from(x), i32::from(y));
    let on = |from: Cell, ahead: i32, aside: i32| {
        from + Cell::new(dx * ahead + dy * aside, dy * ahead + dx * aside)
    };
    let mut near =
        (0..=RUN_UP).flat_map(|ahead| [0, -1, 1, -2, 2].map(|aside| on(here, ahead, aside)));
    let ramp = near.find(|it| level.tile(*it) == Tile::Ramp(x, y))?;
    let beyond = (1..=WIDEST_GAP).map(|ahead| on(ramp, ahead, 0));
    let is_a_drop = |it: &Cell| level.tile(*it).is_a_drop();
    beyond
        .skip_while(|it| !is_a_drop(it))
        .find(|it| !is_a_drop(it))
        .map(middle)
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
        let mut reach = Point::ZERO;
        for way in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let unit = Point::new(way.0.into(), way.1.into());
            let along = |it: Point| it.x * unit.x + it.y * unit.y;
            let is_heading_there = along(stop - at) > 0.7 * (stop - at).length();
            if is_heading_there && let Some(landing) = landing(&seen.level, at, way) {
                reach = unit * along(landing - at - self.lead).max(0.0);
            }
        }
        let is_growing = reach.length() > self.reach.length();
        self.reach = self
            .reach
            .lerp(reach, if is_growing { REACHING.0 } else { REACHING.1 });
    }

    pub fn lerp(self, other: FollowCamera, share: f32) -> FollowCamera {
        FollowCamera {
            lead: self.lead.lerp(other.lead, share),
            reach: self.reach.lerp(other.reach, share),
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
        board.view = hud::clear_of_it(viewport, view);
        let (clear, lead) = (board.view, self.lead + self.reach);
        if !viewport.is_text() || viewport.has_halves {
            let squash = if viewport.has_halves { 0.5 } else { 1.0 };
            if viewport.has_halves {
                let side = (view.width / LEAST_TILES.0).min(view.height / squash / LEAST_TILES.1);
                // A whole number of rows, so that a tile's glyph keeps its place in it.
                board.cell.x = (2.0 * (side / 2.0).floor()).max(4.0);
            }
            let fits = |room: f32, lead: f32| room / (lead.abs() + 2.0 * MARGIN);
            let side = fits(clear.width, lead.x)
                .min(fits(clear.height / squash, lead.y))
                .min(board.cell.x);
            board.cell = Point::new(side, side * squash);
        }
        let border = Point::new(BORDER, BORDER);
        let mut framed = board.following(ball + lead * 0.5 + border, extent(level) + border * 2.0);
        framed.view = view;
        framed.moved(border)
    }
}

/// The whole level at once or, where a tile cannot be so small, as much as fits round `ball`.
pub fn overview(viewport: Viewport, view: Rect, level: &Level, ball: Point) -> Board {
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
    if board.span().x < size.x || board.span().y < size.y {
        return board.following(ball, size);
    }
    board.centred_on(size * 0.5 - Point::new(0.5, 0.3))
}

#[cfg(test)]
mod tests {
    use marble_rules::{Run, Tilt};

    use super::*;

    #[test]
    fn the_ball_and_each_landing_are_in_view_and_clear_of_the_panels() {
        let phone = Viewport::window(390, 844, 1.0);
        for viewport in [Viewport::window(1280, 720, 1.0), phone] {
            let clear = hud::clear_of_it(viewport, viewport.bounds());
            for course in marble_rules::courses() {
                let (level, mut camera) = (&course.level, FollowCamera::default());
                let (mut seen, mut boards) = (Seen::new(level), Vec::new());
                for tick in Run::new(level).follow(course.record.as_ref().unwrap()) {
                    seen.apply(&tick);
                    camera.tick(&seen);
                    let board = camera.board(viewport, viewport.bounds(), level, place(seen.at));
                    assert!(
                        clear.contains(board.pixel(place(seen.at))),
                        "{}",
                        level.name
                    );
                    boards.push(board);
                    if let (Some(flight), true) = (
                        seen.marks.flight,
                        tick.events
                            .iter()
                            .any(|it| matches!(it, marble_rules::Event::Jumped { .. })),
                    ) {
                        let step = place(seen.at) - place(seen.before);
                        let way = match step.x.abs() > step.y.abs() {
                            true => (step.x.signum() as i8, 0),
                            false => (0, step.y.signum() as i8),
                        };
                        let landing = landing(level, place(seen.before), way);
                        let earlier = boards[flight.since as usize - 15];
                        assert!(
                            landing.is_none_or(|it| clear.contains(earlier.pixel(it))),
                            "{} {}",
                            level.name,
                            seen.ticks
                        );
                    }
                }
            }
        }
    }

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
