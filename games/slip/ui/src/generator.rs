//! The endless mode and the daily puzzle: the screen that waits while a level is made.

use std::any::Any;

use slip_rules::{Level, LevelSpec, Search};
use stage::palette::QUIET;
use stage::widgets::page;
use stage::{Context, Next, Screen};
use ui::{Align, Line, Node, column, nothing, text};
use wallop::Time;

use crate::play::{LevelSession, NextLevel, Play};
use crate::progress::{Progress, Streak};
use crate::{ACCENT, EFFORT_A_FRAME};

const DAILY_MOVES: usize = 12;
/// The endless mode's levels grow from the first of these lengths to about the second.
const ENDLESS_MOVES: (usize, usize) = (6, 14);

#[derive(Clone, Copy)]
enum Purpose {
    /// Today's date, as a number.
    Daily(u64),
    Endless(Streak),
}

pub struct GeneratorScreen {
    purpose: Purpose,
    progress: Progress,
    /// None while its level is being played.
    search: Option<Search>,
}

impl GeneratorScreen {
    pub fn daily(progress: &Progress, context: &Context) -> GeneratorScreen {
        GeneratorScreen::new(
            Purpose::Daily(runs::daily_seed(&context.setup.home)),
            progress,
        )
    }

    /// It goes on from where it had got to with that seed, or else with the player's own.
    pub fn endless(seed: Option<u64>, progress: &Progress, context: &Context) -> GeneratorScreen {
        let seed = seed.unwrap_or_else(|| progress.own_seed(context.fresh_seed()));
        GeneratorScreen::new(Purpose::Endless(progress.streak(seed)), progress)
    }

    fn new(purpose: Purpose, progress: &Progress) -> GeneratorScreen {
        let (moves, seed) = match purpose {
            Purpose::Daily(date) => (DAILY_MOVES, date),
            Purpose::Endless(Streak { seed, solved }) => {
                let (solved, (first, most)) = (solved as usize, ENDLESS_MOVES);
                let moves = (first + solved).min(most - solved * 3 % 5);
                (moves, seed.wrapping_mul(1009).wrapping_add(solved as u64))
            }
        };
        GeneratorScreen {
            purpose,
            progress: progress.clone(),
            search: Some(Search::new(LevelSpec::of_length(moves, seed), seed)),
        }
    }

    fn session(&self, mut level: Level) -> LevelSession {
        let (place, mood, next_label);
        let mut streak = None;
        match self.purpose {
            Purpose::Daily(date) => {
                level.title = "Daily puzzle".to_owned();
                place = format!(
                    "{}-{:02}-{:02}",
                    date / 10_000,
                    date / 100 % 100,
                    date % 100
                );
                (mood, next_label) = (date as usize, "Done");
            }
            Purpose::Endless(so_far @ Streak { seed, solved }) => {
                streak = Some(so_far);
                level.title = format!("Endless {}", u64::from(solved) + 1);
                place = format!("Seed {seed}");
                (mood, next_label) = (solved as usize, "Another");
            }
        }
        LevelSession {
            mood,
            progress: Some(self.progress.clone()),
            streak,
            ..LevelSession::new(level, place, next_label)
        }
    }
}

impl Screen for GeneratorScreen {
    fn tree<'a>(&'a self, _: &'a Context) -> Node<'a> {
        let words = text(Line::new("Casing the next vault…", QUIET))
            .centred()
            .when(self.search.is_some());
        page(
            "",
            ACCENT,
            nothing(),
            column([words]).justify(Align::Centre),
        )
    }

    fn command(&mut self, answer: Box<dyn Any>, _: &Context) -> Next {
        if let (true, Purpose::Endless(streak)) = (answer.is::<NextLevel>(), self.purpose) {
            let streak = self.progress.streak(streak.seed);
            *self = GeneratorScreen::new(Purpose::Endless(streak), &self.progress);
        }
        Next::Stay
    }

    fn advance(&mut self, context: &Context) -> Next {
        let Some(search) = &mut self.search else {
            return Next::Pop;
        };
        // Nothing else is on show, so it can have most of the frame.
        let Some(level) = search.work(5 * EFFORT_A_FRAME) else {
            return Next::Stay;
        };
        self.search = None;
        Next::push(Play::new(self.session(level), context))
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        Some(now)
    }
}
