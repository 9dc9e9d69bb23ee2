//! Explore, travel and rest, a visible step at a time.

use std::time::Duration;

use amulet_rules::{Action, Autopilot, Stop};
use runs::Session;
use stage::Context;
use wallop::Time;

use crate::Amulet;
use crate::view::TurnSummary;

const STEP: Duration = Duration::from_millis(60);
/// How long a blow is left on show before going on.
const AFTER_A_BLOW: Duration = Duration::from_millis(150);

pub struct AutoMove {
    pilot: Autopilot,
    /// The earliest time for its next step.
    due: Time,
    has_acted: bool,
    /// What it does on arriving.
    last: Option<Action>,
}

impl AutoMove {
    pub fn new(pilot: Autopilot, now: Time) -> AutoMove {
        AutoMove {
            pilot,
            due: now,
            has_acted: false,
            last: None,
        }
    }

    pub fn ending_with(self, action: Action) -> AutoMove {
        AutoMove {
            last: Some(action),
            ..self
        }
    }

    /// Takes a step if one is due, and says whether there is more to do.
    pub fn step(&mut self, session: &mut Session<Amulet>, context: &Context) -> bool {
        let now = context.now;
        if now < self.due || !session.presenter.is_caught_up() {
            return true;
        }
        let view = &mut session.presenter.view;
        let action = match self.pilot.next(&view.seen, &view.data) {
            Ok(action) => action,
            Err(Stop::Arrived) if let Some(action) = self.last.take() => {
                _ = session.act(action, context);
                return false;
            }
            Err(Stop::RunOver) => return false,
            // These speak for themselves.
            Err(Stop::AtShrine | Stop::TookAmulet | Stop::Rested) if self.has_acted => {
                return false;
            }
            Err(stop) => {
                view.log.remark(stop);
                return false;
            }
        };
        self.has_acted = true;
        if let Err(refusal) = session.act(action, context) {
            session.presenter.view.log.remark(refusal);
            return false;
        }
        session.advance(context);
        self.due = match TurnSummary::of(session.last_turn()).violent {
            true => session.presenter.done_at(now).unwrap_or(now) + AFTER_A_BLOW,
            false => now + STEP,
        };
        true
    }

    /// While events are still to be shown, the presenter does the waking.
    pub fn next_wake(&self, session: &Session<Amulet>, now: Time) -> Option<Time> {
        session
            .presenter
            .is_caught_up()
            .then_some(self.due.max(now))
    }
}
