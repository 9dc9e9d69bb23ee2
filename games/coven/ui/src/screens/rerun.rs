//! Coven as the replay viewer shows it.

use std::time::Duration;

use coven_rules::{Event, Phase, Side};
use runs::Theatre;
use stage::{Area, Canvas, Context};
use wallop::Time;

use crate::field::Field;
use crate::hud::{self, Layout};
use crate::run::{Coven, Show, View};

pub struct Rerun {
    show: Show,
    speed: f32,
}

impl Theatre for Rerun {
    type Game = Coven;

    fn new(view: View, context: &Context) -> Rerun {
        let show = Show::new(view, context);
        Rerun { show, speed: 1.0 }
    }

    fn play(&mut self, events: Vec<Event>, speed: f32, context: &Context) -> Duration {
        self.speed = speed;
        self.advance(context);
        self.show.play(&events, context);
        self.advance(context);
        let has_a_banner = |it: &Event| {
            matches!(
                it,
                Event::TurnBegan { .. } | Event::BattleBegan { .. } | Event::BattleEnded { .. }
            )
        };
        Duration::from_millis(if events.iter().any(has_a_banner) {
            1000
        } else {
            260
        })
    }

    fn advance(&mut self, context: &Context) {
        let board = Layout::new(context.viewport.area()).board(&self.show, context);
        self.show
            .advance(context, self.speed, board.space(context.viewport));
    }

    fn is_busy(&self, now: Time) -> bool {
        self.show.is_busy(now)
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        self.show.next_wake(now)
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (show, layout, tiles) = (&self.show, Layout::new(area), context.setup.settings.tiles);
        let is_planning =
            show.seen().phase == Phase::Fighting && show.battle().side == Side::Wizards;
        let forecast = (is_planning && show.is_caught_up()).then(|| show.battle().forecast());
        let (forecast, board) = (forecast.as_ref(), layout.board(show, context));
        Field {
            show,
            board,
            now: context.now,
            tiles,
            forecast,
        }
        .draw(canvas);
        hud::draw_top(canvas, layout.top, show);
        hud::Side {
            show,
            forecast,
            chosen: None,
            notes: Vec::new(),
            tiles,
        }
        .draw(canvas, layout.side);
    }
}
