//! A run as it is shown: its ticks, and the effects that they set off.

use std::collections::VecDeque;

use marble_rules::{COIN_SCORE, Cell, Event, Fate, Level, RETURN_TICKS, Seen, Tick, Tile};
use stage::palette::{CREAM, EMBER, GOLD, ICE, LILAC, ORANGE, TEAL};
use stage::{Board, Context, Presentable, Presenter, Rect, Viewport};
use wallop::{Ease, Point, Time};

use crate::art::{middle, place};
use crate::camera::FollowCamera;
use crate::orientation::Orientation;
use crate::scene::{BallPose, Well};

type Beat = wallop::Beat<Subject, Tick>;

/// In units a tick.
const HARD_THUMP: f32 = 4.5;
const TRAIL_TICKS: usize = 26;
/// The height of a jump, in tiles for each tick that it lasts.
const JUMP_HEIGHT: f32 = 0.02;
/// Of the time from a fall to the return, the shares at which the ball has fallen out of sight, and
/// at which the camera has reached the checkpoint. In the rest, the ball drops onto that.
const FALLING: f32 = 0.35;
const ARRIVED: f32 = 0.75;
/// In tiles.
const DROP_HEIGHT: f32 = 1.6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Ball,
    Coin(Cell),
    Bumper(Cell),
}

pub struct LevelView {
    pub seen: Seen,
    pub orientation: Orientation,
    pub well: Well,
    /// As it was a tick ago, and as it is.
    cameras: [FollowCamera; 2],
    /// The tile that the ball was last on.
    cell: Cell,
    /// Where it was on the last ticks, from the latest.
    trail: VecDeque<Point>,
}

impl Presentable for LevelView {
    type Subject = Subject;
    type Event = Tick;

    fn show(&mut self, tick: &Tick, _: &mut stage::Camera, _: &Context) {
        self.apply(tick);
    }

    fn board(&self, view: Rect, context: &Context) -> Board {
        self.board_at(context.viewport, view, 1.0)
    }

    fn listener(&self) -> Point {
        place(self.seen.at)
    }
}

/// `when` is the tick's own time, so that its effects do not depend on the frames.
pub fn show_tick(presenter: &mut Presenter<LevelView>, tick: &Tick, when: Time) {
    let (before, checkpoint) = (presenter.view.cell, presenter.view.seen.marks.checkpoint);
    presenter.view.apply(tick);
    let view = &presenter.view;
    let (seen, at) = (&view.seen, place(view.seen.at));
    let has_entered = view.cell != before && seen.marks.flight.is_none();
    let entered = has_entered.then(|| view.level().tile(view.cell));
    let has_taken = tick.events.iter().any(|it| matches!(it, Event::Took(_)));
    let is_rich = has_taken && seen.level.is_locked() && seen.has_every_coin();
    let unlocking = is_rich.then(|| Beat::new("magic").to(at).color(GOLD).sound("all_coins"));

    let news = tick
        .events
        .iter()
        .filter(|it| Some(**it) != checkpoint.map(Event::Reached));
    let beats = news.map(|event| beat(*event, at)).chain(unlocking);
    for beat in beats.chain(entered.and_then(|tile| rolling_onto(tile, at))) {
        presenter.effect(when, beat);
    }
}

fn beat(event: Event, at: Point) -> Beat {
    match event {
        Event::Took(cell) => {
            let pop = Beat::new("pickup").at(Subject::Coin(cell), middle(cell));
            pop.text(format!("+{COIN_SCORE}")).color(GOLD).sound("coin")
        }
        Event::Thumped {
            normal: [x, y],
            speed,
        } => {
            let thump = Beat::new(if speed > HARD_THUMP { "slam" } else { "bump" });
            let thump = thump.from(at + Point::new(x, y)).at(Subject::Ball, at);
            thump.strength(speed / (1.5 * HARD_THUMP)).color(CREAM)
        }
        Event::Finished => Beat::new("magic").to(at).color(ICE).sound("goal"),
        Event::Fell | Event::Dropped => Beat::new("appear").to(at).sound("plummet"),
        Event::Bumped { bumper, .. } => {
            let kick = Beat::new("magic").at(Subject::Bumper(bumper), middle(bumper));
            kick.strength(0.3).color(LILAC).sound("boing")
        }
        Event::Jumped { .. } => Beat::new("open").to(at).color(CREAM).sound("jump"),
        Event::Landed => {
            let thump = Beat::new("bump")
                .and("open")
                .from(at - Point::new(0.0, 1.0));
            thump.at(Subject::Ball, at).color(CREAM).sound("land")
        }
        Event::Cracked(cell) => Beat::new("open")
            .to(middle(cell))
            .color(EMBER)
            .strength(0.2)
            .sound("crack"),
        Event::Reached(cell) => Beat::new("magic")
            .to(middle(cell))
            .color(TEAL)
            .sound("checkpoint"),
        Event::Returned => Beat::new("ripple").to(at).color(TEAL).sound("go"),
    }
}

fn rolling_onto(tile: Tile, at: Point) -> Option<Beat> {
    let beat = match tile {
        Tile::Arrow(..) => Beat::new("kindle")
            .over([at])
            .color(ORANGE.faded(0.7))
            .sound("whoosh"),
        _ if tile == Tile::Smooth || tile.is_a_drop() => return None,
        _ => Beat::new("appear").sound("seam"),
    };
    Some(beat.to(at))
}

impl LevelView {
    pub fn new(seen: Seen) -> LevelView {
        LevelView {
            cell: cell_of(place(seen.at)),
            well: Well::of(&seen.level),
            seen,
            orientation: Orientation::default(),
            cameras: Default::default(),
            trail: VecDeque::new(),
        }
    }

    pub fn level(&self) -> &Level {
        &self.seen.level
    }

    fn apply(&mut self, tick: &Tick) {
        self.seen.apply(tick);
        if self.seen.fate == Fate::Rolling {
            self.orientation.roll(tick.spin);
        }
        let has_returned = tick.events.contains(&Event::Returned);
        self.trail
            .truncate(if has_returned { 0 } else { TRAIL_TICKS - 1 });
        self.trail.push_front(place(self.seen.at));
        self.cameras[0] = self.cameras[1];
        self.cameras[1].tick(&self.seen);
        self.cell = cell_of(place(self.seen.at));
    }

    /// A tile as it stands: a crumbled one is void, and a goal with its coins is open.
    pub fn tile(&self, cell: Cell) -> Tile {
        let age = || self.seen.marks.crack_age(cell, self.seen.ticks);
        match self.level().tile(cell) {
            Tile::Crumbling if age() >= Some(marble_rules::CRUMBLING_TICKS.0) => Tile::Void,
            Tile::LockedGoal if self.seen.has_every_coin() => Tile::Goal,
            tile => tile,
        }
    }

    /// The clock, a share of the way from the tick before to the last.
    pub fn ticks(&self, share: f32) -> f32 {
        (self.seen.ticks as f32 - 1.0 + share).max(0.0)
    }

    /// Where the ball is then. Once it has fallen, it is where it fell.
    pub fn ball(&self, share: f32) -> Point {
        let share = self.seen.marks.dropped.map_or(share, |_| 1.0);
        place(self.seen.before).lerp(place(self.seen.at), share)
    }

    /// How much of the time from a fall to the return has gone.
    fn returning(&self, share: f32) -> Option<f32> {
        let since = self.ticks(share) - self.seen.marks.dropped? as f32;
        Some((since / RETURN_TICKS as f32).clamp(0.0, 1.0))
    }

    pub fn ball_pose(&self, share: f32) -> BallPose {
        let mut pose = BallPose::at(self.ball(share));
        if let Some(flight) = self.seen.marks.flight {
            let ticks = flight.ticks.clamp(1, 200) as f32;
            let gone = ((self.ticks(share) - flight.since as f32) / ticks).clamp(0.0, 1.0);
            pose.height = JUMP_HEIGHT * ticks * 4.0 * gone * (1.0 - gone);
        }
        if let (Some(gone @ ARRIVED..), Some(checkpoint)) =
            (self.returning(share), self.seen.marks.checkpoint)
        {
            pose = BallPose::at(middle(checkpoint));
            pose.height = DROP_HEIGHT * (1.0 - Ease::QuadIn.at((gone - ARRIVED) / (1.0 - ARRIVED)));
        } else if let Some(gone) = self.returning(share) {
            let seconds = gone * RETURN_TICKS as f32 / marble_rules::TICKS_A_SECOND as f32;
            pose.fall(self.velocity() * seconds, (gone / FALLING).min(1.0));
        }
        pose
    }

    pub fn trail(&self) -> impl ExactSizeIterator<Item = Point> {
        self.trail.iter().copied()
    }

    /// In tiles a second.
    pub fn velocity(&self) -> Point {
        (place(self.seen.at) - place(self.seen.before)) * marble_rules::TICKS_A_SECOND as f32
    }

    pub fn board_at(&self, viewport: Viewport, view: Rect, share: f32) -> Board {
        let camera = self.cameras[0].lerp(self.cameras[1], share);
        let way_back = self.returning(share).zip(self.seen.marks.checkpoint);
        let focus = way_back.map_or(self.ball(share), |(gone, checkpoint)| {
            let gone = ((gone - FALLING / 2.0) / (ARRIVED - FALLING / 2.0)).clamp(0.0, 1.0);
            self.ball(share)
                .lerp(middle(checkpoint), Ease::SineInOut.at(gone))
        });
        camera.board(viewport, view, self.level(), focus)
    }
}

fn cell_of(at: Point) -> Cell {
    Cell::new(at.x.round() as i32, at.y.round() as i32)
}
