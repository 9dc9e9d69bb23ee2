//! The screen on which levels are rolled.

mod attempt;
mod ghosts;
mod keys;
mod texts;
mod tree;

use std::any::Any;
use std::time::Duration;

use marble_rules::{Course, Medal, Steering};
use stage::music::Music;
use stage::widgets::SettingsScreen;
use stage::{Context, Input, Key, Next, PadButton, Screen, Stray, earliest};
use ui::Node;
use wallop::{Color, Point, Time};

pub use keys::help;

use crate::art::time;
use crate::lessons::Lesson;
use crate::{Control, Courses, LevelId, Records, replay};
use attempt::{Attempt, AttemptPhase, ago};
use ghosts::Ghosts;
use keys::Command;
use texts::Outcome;

/// After a longer wait than this for a frame, as when the machine has slept, it pauses.
const LONGEST_STALL: Duration = Duration::from_secs(5);

pub struct Play {
    courses: Courses,
    index: usize,
    source: LevelId,
    course: Course,
    records: Records,
    attempt: Attempt,
    ghosts: Ghosts,
    /// The ticks of the best run, and the best medal, with any run that has just finished.
    best: Option<u32>,
    medal: Option<Medal>,
    /// Of the tiles that are new here.
    lessons: Vec<&'static Lesson>,
    /// The best scores of all the levels together.
    total: u32,
    outcome: Option<Outcome>,
    is_paused: bool,
    /// When it was last brought up to date, and in which stage; and how long it has been in motion.
    last: (Time, Option<AttemptPhase>),
    motion: Duration,
}

impl Play {
    pub fn new(courses: &Courses, index: usize, records: &Records, context: &Context) -> Play {
        let (source, course) = courses.get(index);
        let mut play = Play {
            attempt: Attempt::new(&course.level, false, context.now, context),
            courses: courses.clone(),
            index,
            source,
            course,
            records: records.clone(),
            ghosts: Ghosts::default(),
            best: None,
            medal: None,
            lessons: Vec::new(),
            total: courses.total(records),
            outcome: None,
            is_paused: false,
            last: (context.now, None),
            motion: Duration::ZERO,
        };
        play.begin(false, context.now, context);
        play
    }

    fn begin(&mut self, is_a_retry: bool, start: Time, context: &Context) {
        self.index = self.index.min(self.courses.count() - 1);
        (self.source, self.course) = self.courses.get(self.index);
        let best = self.look_up_best();
        self.ghosts = Ghosts::new(&self.course, best.as_ref());
        self.lessons = self.courses.lessons(self.index);
        let level = &self.course.level;
        self.attempt = Attempt::new(level, is_a_retry, start, context);
        self.attempt.tilt = keys::tilt(context);
        (self.outcome, self.is_paused, self.last.1) = (None, false, None);
    }

    /// Gives its steering.
    fn look_up_best(&mut self) -> Option<Steering> {
        let best = self.records.best(&self.course.level);
        self.best = best.as_ref().map(|best| best.ticks);
        self.medal = best.as_ref().and_then(|best| best.medal(&self.course));
        best?.steering
    }

    fn is_last(&self) -> bool {
        self.index + 1 >= self.courses.count()
    }

    /// Brings the attempt up to now under the keys that were held, and begins another after a fall.
    fn catch_up(&mut self, context: &Context) {
        let (now, is_moving) = (context.now, self.is_moving(self.last.0));
        if is_moving && now.since(self.last.0) > LONGEST_STALL {
            self.set_paused(self.last.0, true);
        } else if is_moving {
            self.motion += now.since(self.last.0);
        }
        self.last.0 = now;

        self.attempt.catch_up(now);
        while self.attempt.stage(now) == AttemptPhase::Fallen {
            let (start, tilt) = (ago(now, self.attempt.phase(now).elapsed), self.attempt.tilt);
            self.begin(true, start, context);
            self.attempt.tilt = tilt;
            self.attempt.catch_up(now);
        }
        let stage = self.attempt.stage(now);
        match (self.last.1.replace(stage) != Some(stage), stage) {
            (true, AttemptPhase::Entry) if self.attempt.opening_ms.0 > 500.0 => {
                context.play("ready")
            }
            (true, AttemptPhase::Ready) => context.play("go"),
            (true, AttemptPhase::Finished) => self.finish(),
            _ => {}
        }
    }

    fn finish(&mut self) {
        let seen = &self.attempt.presenter.view.seen;
        self.records.finished(seen, &self.attempt.steering);
        self.total = self.courses.total(&self.records);
        self.outcome = Some(Outcome {
            medal: self.course.medal(seen.ticks),
            best: self.best,
            next_label: match self.is_last() {
                _ if self.courses.count() == 1 => "Done",
                true => "The levels",
                false => "Next level",
            },
        });
        self.look_up_best();
    }

    /// Whether anything but the result is under way.
    fn is_moving(&self, now: Time) -> bool {
        !self.is_paused && self.attempt.stage(now) != AttemptPhase::Finished
    }

    fn set_paused(&mut self, now: Time, is_paused: bool) {
        self.is_paused = is_paused;
        self.attempt.set_paused(now, is_paused);
    }

    fn execute(&mut self, command: Command, context: &Context) -> Next {
        let (now, is_moving) = (context.now, self.is_moving(context.now));
        match command {
            Command::Confirm | Command::Back if self.is_paused => self.set_paused(now, false),
            Command::Confirm if is_moving => self.attempt.skip(now),
            Command::Confirm if self.is_last() => return Next::answer(self.index),
            Command::Confirm => {
                self.index += 1;
                context.ignore(Stray::SameKey);
                self.begin(false, now, context);
            }
            Command::TogglePause if self.outcome.is_none() => self.set_paused(now, !self.is_paused),
            Command::Restart => self.begin(true, now, context),
            Command::Back | Command::Pause if is_moving => self.set_paused(now, true),
            Command::Back => return Next::answer(self.index),
            Command::Ghost => self.records.set_ghost(!self.records.wants_ghost()),
            Command::SwitchView => _ = context.change(|settings| settings.tiles ^= true),
            Command::Help | Command::Settings => {
                self.execute(Command::Pause, context);
                return match command {
                    Command::Help => Next::push(help(context)),
                    _ => Next::push(SettingsScreen::of::<Control>()),
                };
            }
            Command::Levels if !is_moving => return Next::answer(self.index),
            Command::Watch if self.outcome.is_some() => {
                return Next::push(replay::watch(
                    &self.course.level,
                    &self.attempt.steering,
                    context,
                ));
            }
            Command::Pause | Command::TogglePause | Command::Levels | Command::Watch => {}
        }
        self.catch_up(context);
        Next::Stay
    }

    /// The medal that is next to be won, and the best time.
    fn aim(&self) -> String {
        let next = Medal::ALL
            .into_iter()
            .rfind(|medal| self.medal.is_none_or(|won| *medal < won));
        let next = next.and_then(|medal| {
            Some(format!(
                "{} for {}",
                time(self.course.ticks_for(medal)?),
                medal.name()
            ))
        });
        let best = self.best.map(|best| format!("Best {}", time(best)));
        best.into_iter().chain(next).collect::<Vec<_>>().join(", ")
    }

    fn ghosts(&self, now: Time) -> Vec<(Point, Color)> {
        match self.attempt.stage(now) == AttemptPhase::Rolling && self.records.wants_ghost() {
            true => (self.ghosts).at(
                self.attempt.presenter.view.seen.ticks,
                self.attempt.share(now),
            ),
            false => Vec::new(),
        }
    }
}

impl Screen for Play {
    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        self.nodes(context)
    }

    fn reads(&self, _: Key) -> bool {
        true
    }

    fn command(&mut self, command: Box<dyn Any>, context: &Context) -> Next {
        self.catch_up(context);
        let command = command.downcast_ref();
        command.map_or(Next::Stay, |command| self.execute(*command, context))
    }

    fn input(&mut self, input: Input, context: &Context) -> Next {
        self.catch_up(context);
        self.attempt.tilt = keys::tilt(context);
        Command::of(input, context).map_or(Next::Stay, |command| self.execute(command, context))
    }

    fn advance(&mut self, context: &Context) -> Next {
        let before = self.attempt.phase(self.last.0).elapsed;
        let found = self.courses.find(&self.source);
        self.index = found.as_ref().map_or(self.index, |it| it.0);
        if found.is_none_or(|it| it.1.level != self.course.level) {
            // The file has been saved, most likely from another window.
            let was_still = !self.is_moving(context.now);
            self.begin(true, context.now, context);
            self.set_paused(context.now, was_still);
        }
        self.catch_up(context);
        let counts = Time::from(before) < texts::TIME_AT
            && Time::from(self.attempt.phase(context.now).elapsed) >= texts::TIME_AT;
        if counts && self.outcome.is_some() && self.attempt.presenter.view.seen.seconds_left() > 0 {
            context.play("tally");
        }
        self.attempt.presenter.advance(context);
        Next::Stay
    }

    fn music(&self) -> Option<Music> {
        Some(crate::music::of(&self.attempt.presenter.view.seen))
    }

    fn pad_key(&self, pad_button: PadButton, context: &Context) -> Option<Key> {
        context.keymap::<Control>().pad_key(pad_button)
    }

    fn leaving_key(&self, context: &Context) -> Option<Key> {
        let keys = [Key::Char('L'), Key::Char('l')];
        context
            .keymap::<Control>()
            .first_unbound(&keys)
            .filter(|_| self.is_paused)
    }

    fn next_wake(&self, now: Time) -> Option<Time> {
        let is_counting =
            self.outcome.is_some() && texts::is_counting(self.attempt.phase(now).elapsed);
        let own = (self.is_moving(now) || is_counting).then_some(now);
        earliest([own, self.attempt.presenter.next_wake(now)])
    }
}
