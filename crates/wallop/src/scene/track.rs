//! All that is scheduled for one subject.

use alloc::vec::Vec;

use super::live::{Live, skip_all};
use super::step::{Step, Travel};
use super::{LONE, Skip};
use crate::Point;
use crate::effect::Kind;
use crate::time::Ticks;

#[derive(Clone, Debug, Default)]
pub(crate) struct Track {
    /// In the order of their cues. There is always at least one, to say where the subject is.
    pub steps: Vec<Step>,
    pub effects: Vec<Live>,
    /// When the last of either is over.
    pub end: Ticks,
    /// Where it is about to be moved to, while finished tracks are being freed.
    pub new_place: usize,
}

impl Track {
    /// Notes where the subject is from `step.start` on.
    pub fn stand(&mut self, mut step: Step) {
        self.end = self.end.max(step.start);
        if step.turn == LONE && self.steps.iter().any(|other| other.turn != LONE) {
            // A lone effect is given the subject's final place, which a turn may have yet to reach.
            return;
        }
        if let Some(last) = self.steps.last().filter(|last| last.turn == step.turn) {
            if last.to == step.to {
                return;
            }
            // A wind-up can begin before the cue that put its actor here.
            step.start = step.start.max(last.cue);
            step.cue = step.start;
        }
        self.insert(step);
    }

    pub fn walk(&mut self, mut step: Step) {
        let before = self
            .steps
            .iter_mut()
            .rev()
            .find(|before| before.cue <= step.cue);
        if let Some(before) = before.filter(|before| before.length > 0 && step.length > 0) {
            if before.goes_anywhere() {
                if before.turn == step.turn
                    && step.turn != LONE
                    && before.to == step.from
                    && step.start <= before.end()
                {
                    (before.joins.1, step.joins.0) = (true, true);
                    // In a compressed turn the path is walked faster, and so cuts no corner.
                    before.length = before.length.min((step.start - before.start).max(1));
                }
            } else if before.start == step.start && before.carry != Travel::default() {
                // A skip's leftover runs into the next move, so that a held key walks.
                step.carry = core::mem::take(&mut before.carry);
                before.length = 0;
                step.hop = 0.0;
            }
        }
        self.insert(step);
    }

    fn insert(&mut self, step: Step) {
        if step.turn != LONE && self.steps.first().is_some_and(|first| first.turn == LONE) {
            self.steps
                .retain(|other| other.turn != LONE || other.goes_anywhere());
        }
        self.end = self.end.max(step.end());
        let index = self.steps.partition_point(|other| other.cue <= step.cue);
        self.steps.reserve_exact(usize::from(self.steps.is_empty()));
        self.steps.insert(index, step);
    }

    pub fn add(&mut self, mut live: Live) {
        if matches!(live.kind(), Kind::Gauge(_)) {
            // A gauge's changes add up from the oldest, so none may go before an older one.
            let older = self
                .effects
                .iter()
                .rev()
                .find(|older| matches!(older.kind(), Kind::Gauge(_)));
            live.end = older.map_or(live.end, |older| older.end.max(live.end));
        }
        self.end = self.end.max(live.end);
        self.effects.push(live);
    }

    /// Where the cues so far have put the subject.
    pub fn place(&self, time: Ticks) -> Point {
        match self.steps.partition_point(|step| step.cue <= time) {
            0 => self.steps.first().map_or(Point::ZERO, |step| step.from),
            cued => self.steps[cued - 1].to,
        }
    }

    pub fn travel(&self, time: Ticks) -> Travel {
        let under_way = self.steps.iter().filter(|step| time < step.end());
        under_way
            .map(|step| step.travel(time))
            .reduce(Travel::plus)
            .unwrap_or_default()
    }

    /// Drops what is over, but for the step that says where the subject is. Says whether it did.
    pub fn forget(&mut self, time: Ticks) -> bool {
        let before = self.steps.len() + self.effects.len();
        let cued = self.steps.partition_point(|step| step.cue <= time);
        let mut count = 0;
        self.steps.retain(|step| {
            count += 1;
            count >= cued || step.end() > time
        });
        self.effects.retain(|live| live.end > time);
        self.steps.len() + self.effects.len() < before
    }

    /// The moments at which each of its parts starts and ends.
    pub fn spans(&self) -> impl Iterator<Item = (Ticks, Ticks)> {
        let steps = self.steps.iter().map(|step| (step.start, step.end()));
        steps.chain(self.effects.iter().map(|live| (live.start, live.end)))
    }

    pub fn skip(&mut self, skip: &Skip) {
        let mut settling: Option<Step> = None;
        let mut leftover = Travel::default();
        self.steps.retain_mut(|step| {
            if skip.advances(step.turn) {
                step.start -= skip.saved;
                step.cue -= skip.saved;
            } else if skip.covers(step.turn) {
                leftover = leftover.plus(step.left(skip.now));
                settling = Some(Step::standing(step.to, skip.now, step.turn));
                return false;
            }
            true
        });
        if let Some(mut settling) = settling {
            if leftover != Travel::default() && skip.easing > 0 {
                (settling.carry, settling.length) = (leftover, skip.easing);
            }
            self.steps.insert(0, settling);
        }
        self.steps.sort_by_key(|step| step.cue);
        skip_all(&mut self.effects, skip);
        self.end = self.steps.iter().map(Step::end).max().unwrap_or(0);
        for live in core::mem::take(&mut self.effects) {
            self.add(live);
        }
    }
}
