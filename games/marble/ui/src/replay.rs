//! Marble as the replay viewer shows it: from the ball's track alone.

use std::collections::VecDeque;
use std::time::Duration;

use marble_rules::{Level, Run, Seen, Steering, TICKS_A_SECOND, Tick};
use runs::{ReplayScreen, ReplayView};
use stage::music::Music;
use stage::{Context, earliest};
use ui::Node;
use wallop::Time;

use crate::Marble;
use crate::hud::{self, Hud};
use crate::records::seconds;
use crate::scene::LevelScene;
use crate::view::{self, LevelView};
use stage::Presenter;

/// A turn that comes this soon after the last follows on from it with no gap.
const SEAMLESS: Duration = Duration::from_millis(60);

pub fn watch(level: &Level, steering: &Steering, context: &Context) -> ReplayScreen<MarbleReplay> {
    let mut run = Run::new(level);
    let turns = seconds(steering)
        .map(|second| run.follow(&second))
        .collect();
    ReplayScreen::new(Seen::new(level), 0, turns, context)
}

pub struct MarbleReplay {
    presenter: Presenter<LevelView>,
    waiting: VecDeque<Tick>,
    /// When the last tick was, and the time from one to the next.
    ticked: Time,
    pace: Duration,
}

impl ReplayView for MarbleReplay {
    type Game = Marble;

    fn new(seen: Seen, context: &Context) -> MarbleReplay {
        MarbleReplay {
            presenter: Presenter::new(LevelView::new(seen), context),
            waiting: VecDeque::new(),
            ticked: context.now,
            pace: Duration::from_secs(1) / TICKS_A_SECOND,
        }
    }

    fn play(&mut self, ticks: Vec<Tick>, speed: f32, context: &Context) -> Duration {
        for tick in std::mem::replace(&mut self.waiting, ticks.into()) {
            view::show_tick(&mut self.presenter, &tick, context.now);
        }
        if context.now.since(self.ticked) > SEAMLESS {
            self.ticked = context.now;
        }
        self.presenter.set_speed(speed);
        self.pace = Duration::from_secs(1).div_f32(speed * TICKS_A_SECOND as f32);
        self.advance(context);
        Duration::ZERO
    }

    fn advance(&mut self, context: &Context) {
        while self.ticked + self.pace <= context.now
            && let Some(tick) = self.waiting.pop_front()
        {
            self.ticked = self.ticked + self.pace;
            view::show_tick(&mut self.presenter, &tick, self.ticked);
        }
        self.presenter.advance(context);
    }

    fn is_busy(&self, _: Time) -> bool {
        !self.waiting.is_empty()
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        earliest([
            self.is_busy(now).then_some(now),
            self.presenter.next_wake(now),
        ])
    }

    fn music(&self) -> Option<Music> {
        Some(crate::music::of(&self.presenter.view.seen))
    }

    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let (presenter, now) = (&self.presenter, context.now);
        let share = if self.is_busy(now) {
            now.since(self.ticked).div_duration_f32(self.pace).min(1.0)
        } else {
            1.0
        };
        let seconds = (presenter.view.seen.ticks as f32 + share) / TICKS_A_SECOND as f32;
        let course = ui::board("The course", move |canvas, view| {
            let board = presenter.view.board_at(context.viewport, view, share);
            let scene = LevelScene {
                turned: (!context.setup.settings.reduced_motion).then_some(seconds),
                tiles: context.setup.settings.tiles,
                ..LevelScene::new(presenter, board, now, share)
            };
            scene.draw(canvas);
        });
        let hud = Hud {
            seen: &presenter.view.seen,
            title: presenter.view.level().name.clone(),
            aim: String::new(),
            score: presenter.view.seen.score(),
            total: None,
            split: None,
        };
        hud::over(
            course,
            hud.node(Vec::new(), context.viewport),
            ui::nothing(),
            ui::nothing(),
            context.viewport,
        )
    }
}
