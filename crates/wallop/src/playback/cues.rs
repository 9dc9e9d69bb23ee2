//! The cues that have yet to be handed back.

use alloc::collections::VecDeque;

use crate::scene::{Serial, Skip};
use crate::time::Ticks;

#[derive(Clone, Debug)]
struct Waiting<Cue> {
    at: Ticks,
    turn: Serial,
    cue: Cue,
}

/// In order of time, and among equals in the order asked.
#[derive(Clone, Debug)]
pub(super) struct CueQueue<Cue>(VecDeque<Waiting<Cue>>);

impl<Cue> CueQueue<Cue> {
    pub fn new() -> Self {
        CueQueue(VecDeque::new())
    }

    pub fn add(&mut self, at: Ticks, turn: Serial, cue: Cue) {
        let index = match self.0.back() {
            Some(last) if last.at > at => self.0.partition_point(|other| other.at <= at),
            _ => self.0.len(),
        };
        self.0.insert(index, Waiting { at, turn, cue });
    }

    pub fn first(&self) -> Option<Ticks> {
        self.0.front().map(|waiting| waiting.at)
    }

    pub fn skip(&mut self, skip: &Skip) {
        for waiting in &mut self.0 {
            if skip.covers(waiting.turn) {
                waiting.at = waiting.at.min(skip.now);
            } else if skip.advances(waiting.turn) {
                waiting.at -= skip.saved;
            }
        }
        self.0.make_contiguous().sort_by_key(|waiting| waiting.at);
    }

    pub fn make_all_due(&mut self, now: Ticks) {
        for waiting in &mut self.0 {
            waiting.at = waiting.at.min(now);
        }
    }

    pub fn due(&mut self, now: Ticks) -> Cues<'_, Cue> {
        Cues { queue: self, now }
    }
}

/// The cues that are due, in the order asked. Any that you leave in it come again next time.
#[derive(Debug)]
#[must_use = "the cues are only handed over as you take them"]
pub struct Cues<'a, Cue> {
    queue: &'a mut CueQueue<Cue>,
    now: Ticks,
}

impl<Cue> Iterator for Cues<'_, Cue> {
    type Item = Cue;

    fn next(&mut self) -> Option<Cue> {
        if self.queue.first()? > self.now {
            return None;
        }
        self.queue.0.pop_front().map(|waiting| waiting.cue)
    }
}
