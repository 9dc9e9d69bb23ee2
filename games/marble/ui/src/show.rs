//! A run as it is shown: its ticks, and the effects that they set off.

use marble_rules::{COIN_SCORE, Cell, Event, Fate, Level, Seen, Tick, Tile};
use stage::palette::{CREAM, GOLD, ICE, ORANGE};
use stage::{Board, Context, Rect};
use wallop::{Frame, Playback, Point, Time};

use crate::art::{middle, place};
use crate::camera::Camera;
use crate::scene::Turning;

type Beat = wallop::Beat<Subject, ()>;

/// Every recipe that a feel must have.
pub const RECIPES: &[&str] = &["pickup", "bump", "slam", "kindle", "magic", "appear"];

/// In units a tick.
const HARD_THUMP: f32 = 4.5;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Ball,
    Coin(Cell),
}

pub struct Show {
    pub seen: Seen,
    pub turning: Turning,
    /// As it was a tick ago, and as it is.
    cameras: [Camera; 2],
    playback: Playback<Subject, ()>,
    /// The tile that the ball was last on.
    cell: Cell,
}

impl Show {
    pub fn new(seen: Seen, feel: &wallop::Feel) -> Show {
        Show {
            cell: cell_of(place(seen.at)),
            seen,
            turning: Turning::default(),
            cameras: Default::default(),
            playback: Playback::new(feel.clone()),
        }
    }

    pub fn level(&self) -> &Level {
        &self.seen.level
    }

    /// `when` is the tick's own time, so that its effects do not depend on the frames.
    pub fn take(&mut self, tick: &Tick, when: Time) {
        self.seen.apply(tick);
        if self.seen.fate == Fate::Rolling {
            self.turning.roll(tick.spin);
        }
        self.cameras[0] = self.cameras[1];
        self.cameras[1].tick(&self.seen);

        let at = place(self.seen.at);
        for event in &tick.events {
            let beat = match *event {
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
                Event::Fell => Beat::new("appear").to(at).sound("plummet"),
            };
            self.playback.effect(when, beat);
        }
        if std::mem::replace(&mut self.cell, cell_of(at)) != self.cell {
            let beat = match self.level().tile(self.cell) {
                Tile::Arrow(..) => Beat::new("kindle")
                    .over([at])
                    .color(ORANGE.faded(0.7))
                    .sound("whoosh"),
                Tile::Smooth | Tile::Void => return,
                _ => Beat::new("appear").sound("seam"),
            };
            self.playback.effect(when, beat.to(at));
        }
    }

    pub fn advance(&mut self, context: &Context) {
        let board = self.board(context, context.viewport.bounds(), 1.0);
        self.playback.set_space(board.space(context.viewport));
        context.attune(&mut self.playback, 1.0);
        self.playback.advance(context.now).for_each(drop);
        context.hear(self.playback.sounds(), place(self.seen.at));
    }

    /// Where the ball is, a share of the way from the tick before to the last.
    pub fn ball(&self, share: f32) -> Point {
        place(self.seen.before).lerp(place(self.seen.at), share)
    }

    /// In tiles a second.
    pub fn velocity(&self) -> Point {
        (self.ball(1.0) - self.ball(0.0)) * marble_rules::TICKS_A_SECOND as f32
    }

    pub fn board(&self, context: &Context, view: Rect, share: f32) -> Board {
        let camera = self.cameras[0].lerp(self.cameras[1], share);
        camera.board(context.viewport, view, self.level(), self.ball(share))
    }

    pub fn frame(&self, now: Time) -> Frame<'_, Subject> {
        self.playback.frame(now)
    }

    pub fn set_paused(&mut self, now: Time, is_paused: bool) {
        self.playback.set_paused(now, is_paused);
    }

    pub fn next_wake(&self, now: Time) -> Option<Time> {
        self.playback.next_wake(now)
    }
}

fn cell_of(at: Point) -> Cell {
    Cell::new(at.x.round() as i32, at.y.round() as i32)
}
