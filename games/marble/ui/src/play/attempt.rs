//! One attempt at a level, from the ball's entry to its fall or its finish. Its clock turns time
//! into ticks, so the frames that are drawn make no difference to it.

use std::time::Duration;

use marble_rules::{Fate, Level, Run, Seen, Steering, TICKS_A_SECOND, Tilt};
use stage::Context;
use wallop::transition::{Phase, Phases, Transition};
use wallop::{Ease, Time};

use crate::scene::BallPose;
use crate::view::{self, LevelView};
use stage::Presenter;

const TICK: Duration = Duration::from_millis(1000 / TICKS_A_SECOND as u64);
/// How long the entry and the ready take, at first and on a retry.
const OPENING_MS: (f32, f32) = (1000.0, 500.0);
const RETRY_MS: (f32, f32) = (260.0, 200.0);
const FALL_MS: f32 = 1000.0;
/// The ball enters so many times its own size.
const HUGE: f32 = 14.0;
/// The seconds in which a ball that has finished loses most of its speed.
const BRAKING: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptPhase {
    Entry,
    Ready,
    Rolling,
    Falling,
    Fallen,
    Finished,
}

pub struct Attempt {
    pub presenter: Presenter<LevelView>,
    pub steering: Steering,
    pub tilt: Tilt,
    /// How long its entry and its ready are.
    pub opening_ms: (f32, f32),
    run: Run,
    phases: Phases<AttemptPhase>,
}

/// The time so long before `now`.
pub fn ago(now: Time, long: Duration) -> Time {
    Time::from(now.since(Time::ZERO).saturating_sub(long))
}

impl Attempt {
    pub fn new(level: &Level, is_a_retry: bool, start: Time, context: &Context) -> Attempt {
        let feel = &context.setup.feel;
        let is_brief = (is_a_retry && feel.overlaps()) || feel.is_instant();
        let (entry, ready) = if is_brief { RETRY_MS } else { OPENING_MS };
        Attempt {
            presenter: Presenter::new(LevelView::new(Seen::new(level)), context),
            steering: Steering::default(),
            tilt: Tilt::default(),
            opening_ms: (entry, ready),
            run: Run::new(level),
            phases: Phases::new(start, AttemptPhase::Entry)
                .lasting(entry)
                .then(AttemptPhase::Ready)
                .lasting(ready)
                .then(AttemptPhase::Rolling),
        }
    }

    pub fn phase(&self, now: Time) -> Phase<'_, AttemptPhase> {
        self.phases.at(now)
    }

    pub fn stage(&self, now: Time) -> AttemptPhase {
        *self.phase(now).name
    }

    /// Runs each tick that is due, under the present tilt.
    pub fn catch_up(&mut self, now: Time) {
        while let Phase {
            name: AttemptPhase::Rolling,
            elapsed,
            ..
        } = self.phases.at(now)
            && let Some(late) = elapsed.checked_sub(TICK * (self.presenter.view.seen.ticks + 1))
            && let Some(tick) = self.run.tick(self.tilt)
        {
            let when = ago(now, late);
            self.steering.push(self.tilt);
            view::show_tick(&mut self.presenter, &tick, when);
            match self.presenter.view.seen.fate {
                Fate::Rolling => {}
                Fate::Fell => {
                    self.phases = Phases::new(when, AttemptPhase::Falling)
                        .lasting(FALL_MS)
                        .then(AttemptPhase::Fallen)
                }
                Fate::Finished => self.phases = Phases::new(when, AttemptPhase::Finished),
            }
        }
    }

    /// Ends the transition that is under way.
    pub fn skip(&mut self, now: Time) {
        if matches!(
            self.stage(now),
            AttemptPhase::Entry | AttemptPhase::Ready | AttemptPhase::Falling
        ) {
            self.phases.skip(now);
        }
    }

    pub fn set_paused(&mut self, now: Time, is_paused: bool) {
        self.phases.set_paused(now, is_paused);
        self.presenter.set_paused(now, is_paused);
    }

    /// How far it is from the last tick to the next, by which drawing lags and so is smooth.
    pub fn share(&self, now: Time) -> f32 {
        let Phase { name, elapsed, .. } = self.phase(now);
        let late = elapsed.saturating_sub(TICK * self.presenter.view.seen.ticks);
        if *name == AttemptPhase::Rolling {
            late.div_duration_f32(TICK).min(1.0)
        } else {
            1.0
        }
    }

    /// With `is_still`, the ball does not loom.
    pub fn ball_pose(&self, now: Time, is_still: bool) -> BallPose {
        let Phase {
            name,
            elapsed,
            progress,
            ..
        } = self.phase(now);
        let (mut ball_pose, seconds) = (
            self.presenter.view.ball_pose(self.share(now)),
            elapsed.as_secs_f32(),
        );
        let left = 1.0 - Ease::QuadOut.at(progress);
        match name {
            AttemptPhase::Entry if !is_still => {
                (ball_pose.scale, ball_pose.twirl) = (1.0 + (HUGE - 1.0) * left, -5.0 * left)
            }
            AttemptPhase::Falling => {
                ball_pose.fall(self.presenter.view.velocity() * seconds, progress)
            }
            AttemptPhase::Fallen => ball_pose.scale = 0.0,
            AttemptPhase::Finished => {
                ball_pose.rolled =
                    self.presenter.view.velocity() * (BRAKING * (1.0 - (-seconds / BRAKING).exp()));
                ball_pose.at += ball_pose.rolled;
            }
            _ => {}
        }
        ball_pose
    }
}
