//! Marble as the replay viewer shows it: from the ball's track alone.

use std::collections::VecDeque;
use std::time::Duration;

use marble_rules::{Level, Run, Seen, Steering, TICKS_A_SECOND, Tick};
use runs::{Theatre, Viewer};
use stage::{Area, Canvas, Context, earliest};
use wallop::Time;

use crate::records::seconds;
use crate::scene::{Flight, Scene};
use crate::show::Show;
use crate::{Marble, hud};

/// A turn that comes this soon after the last follows on from it with no gap.
const SEAMLESS: Duration = Duration::from_millis(60);

pub fn watch(level: &Level, steering: &Steering, context: &Context) -> Viewer<Rerun> {
    let mut run = Run::new(level);
    let turns = seconds(steering)
        .map(|second| run.follow(&second))
        .collect();
    Viewer::new(Seen::new(level), 0, turns, context)
}

pub struct Rerun {
    show: Show,
    waiting: VecDeque<Tick>,
    /// When the last tick was, and the time from one to the next.
    ticked: Time,
    pace: Duration,
}

impl Theatre for Rerun {
    type Game = Marble;

    fn new(seen: Seen, context: &Context) -> Rerun {
        Rerun {
            show: Show::new(seen, &context.setup.feel),
            waiting: VecDeque::new(),
            ticked: context.now,
            pace: Duration::from_secs(1) / TICKS_A_SECOND,
        }
    }

    fn play(&mut self, ticks: Vec<Tick>, speed: f32, context: &Context) -> Duration {
        for tick in std::mem::replace(&mut self.waiting, ticks.into()) {
            self.show.take(&tick, context.now);
        }
        if context.now.since(self.ticked) > SEAMLESS {
            self.ticked = context.now;
        }
        self.pace = Duration::from_secs(1).div_f32(speed * TICKS_A_SECOND as f32);
        self.advance(context);
        Duration::ZERO
    }

    fn advance(&mut self, context: &Context) {
        while self.ticked + self.pace <= context.now
            && let Some(tick) = self.waiting.pop_front()
        {
            self.ticked = self.ticked + self.pace;
            self.show.take(&tick, self.ticked);
        }
        self.show.advance(context);
    }

    fn is_busy(&self, _: Time) -> bool {
        !self.waiting.is_empty()
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([self.is_busy(now).then_some(now), self.show.next_wake(now)])
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area, context: &Context) {
        let (strip, show, now) = (area.take_top(hud::ROWS), &self.show, context.now);
        let share = if self.is_busy(now) {
            now.since(self.ticked).div_duration_f32(self.pace).min(1.0)
        } else {
            1.0
        };
        let seconds = (show.seen.ticks as f32 + share) / TICKS_A_SECOND as f32;
        let scene = Scene {
            show,
            board: show.board(context, context.viewport.rect(area), share),
            now,
            flight: Flight::at(show.ball(share)),
            ghost: None,
            turned: (!context.setup.settings.reduced_motion).then_some(seconds),
            tiles: context.setup.settings.tiles,
        };
        scene.draw(canvas);
        hud::draw(
            canvas,
            strip,
            &show.seen,
            &show.level().name,
            "",
            show.seen.score().into(),
        );
    }
}
