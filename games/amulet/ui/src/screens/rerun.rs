//! Amulet as the replay viewer shows it.

use std::time::Duration;

use amulet_rules::Event;
use runs::Theatre;
use stage::{Area, Canvas, Context, earliest};
use wallop::Time;

use crate::hud::{self, Layout};
use crate::map::Map;
use crate::play::Camera;
use crate::run::{Amulet, Show, Upshot, View};

/// How long a turn stays on show after it has played: one with a fight, and one with nothing in it.
const AFTER_A_FIGHT: Duration = Duration::from_millis(250);
const AFTER_NOTHING: Duration = Duration::from_millis(20);

pub struct Rerun {
    show: Show,
    camera: Camera,
    speed: f32,
}

impl Rerun {
    fn follow(&mut self, context: &Context) {
        let space = Layout::new(context.viewport)
            .board(context.viewport)
            .space(context.viewport);
        self.show.follow(context, self.speed, space);
    }
}

impl Theatre for Rerun {
    type Game = Amulet;

    fn new(view: View, context: &Context) -> Rerun {
        let show = Show::new(
            view,
            &context.setup.feel,
            context.setup.comfort(),
            context.now,
        );
        let mut camera = Camera::new();
        camera.notice_arrival(&show.shown, context);
        camera.skip();
        Rerun {
            show,
            camera,
            speed: 1.0,
        }
    }

    fn play(&mut self, events: Vec<Event>, speed: f32, context: &Context) -> Duration {
        let linger = if Upshot::of(&events).violent {
            AFTER_A_FIGHT
        } else {
            AFTER_NOTHING
        };
        self.speed = speed;
        self.follow(context);
        self.show.play_turn(events, context.now);
        self.advance(context);
        linger
    }

    fn advance(&mut self, context: &Context) {
        self.show.advance(context.now);
        self.camera.notice_arrival(&self.show.shown, context);
        self.follow(context);
    }

    fn is_busy(&self, now: Time) -> bool {
        !self.show.is_caught_up() || self.show.done_at(now).is_some()
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([self.show.next_wake(now), self.camera.next_wake(now)])
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (viewport, now) = (context.viewport, context.now);
        let layout = Layout::above_keys(area, Area::default());
        let board = self.camera.board(layout.board(viewport), &self.show, now);
        let map = Map {
            shown: &self.show.shown,
            frame: self.show.frame(now),
            board,
            tiles: context.setup.settings.tiles,
        };
        map.draw(canvas);
        canvas.clipped(board.view, |canvas| {
            self.camera.draw(canvas, &board, map.shown, now)
        });
        hud::draw_side(canvas, layout.side, &map);
        hud::draw_log(canvas, layout.log, &self.show.log);
    }
}
