//! Explore, travel and rest, a visible step at a time.

use std::time::Duration;

use amulet_rules::{Action, Autopilot, Stop};
use wallop::Time;

use crate::run::{Run, Show};

const STEP: Duration = Duration::from_millis(60);
/// Nothing moves while resting, so a turn needs only a frame.
const WAIT: Duration = Duration::from_millis(10);
/// How long a blow is left on show before going on.
const AFTER_A_BLOW: Duration = Duration::from_millis(150);

pub struct Errand {
    pilot: Autopilot,
    /// The earliest time for its next step.
    due: Time,
    has_acted: bool,
}

impl Errand {
    pub fn new(pilot: Autopilot, now: Time) -> Errand {
        Errand {
            pilot,
            due: now,
            has_acted: false,
        }
    }

    /// Takes a step if one is due, and says whether there is more to do.
    pub fn go_on(&mut self, run: &mut Run, show: &mut Show, now: Time) -> bool {
        if now < self.due || !show.is_caught_up() {
            return true;
        }
        let action = match self.pilot.next(&show.shown.seen, &show.shown.data) {
            Ok(action) => action,
            Err(Stop::RunOver) => return false,
            // The shrine speaks for itself on being reached.
            Err(Stop::AtShrine) if self.has_acted => return false,
            Err(stop) => {
                show.log.remark(stop);
                return false;
            }
        };
        self.has_acted = true;
        match run.act(action, show, now) {
            Ok(upshot) if upshot.violent => {
                self.due = show.done_at(now).unwrap_or(now) + AFTER_A_BLOW
            }
            Ok(_) => self.due = now + if action == Action::Wait { WAIT } else { STEP },
            Err(refusal) => {
                show.log.remark(refusal);
                return false;
            }
        }
        true
    }

    /// While events are still to be shown, the playback does the waking.
    pub fn next_wake(&self, show: &Show, now: Time) -> Option<Time> {
        show.is_caught_up().then_some(self.due.max(now))
    }
}
