//! The stages of a level or a screen, each with its own clock.

use alloc::vec::Vec;
use core::time::Duration;

use super::stopwatch::{Stopwatch, Timed, has_watch};
use crate::Time;
use crate::time::{Ticks, long_ticks, share};

/// A row of phases, such as entry, ready, play and result. A timed one ends by itself; an open
/// one lasts until you move on. Each has a clock that starts at zero, however late the frame is
/// in which you notice it. A skip goes past the timed phases to the next open one.
///
/// ```
/// use wallop::Time;
/// use wallop::transition::Phases;
///
/// let mut level = Phases::new(Time::ZERO, "entry").lasting(1000.0).then("ready").lasting(500.0).then("play").then("result");
/// let play = level.at(Time::from_millis(1520));
/// assert_eq!((*play.name, play.elapsed.as_millis()), ("play", 20));
///
/// level.next(Time::from_millis(9000));
/// assert_eq!(*level.at(Time::from_millis(9000)).name, "result");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Phases<P> {
    /// Never empty. An open phase has no length.
    phases: Vec<(P, Option<Ticks>)>,
    /// The phase that was last entered by a call, and the time since then.
    entered: usize,
    watch: Stopwatch,
}

/// Where a row of [`Phases`] has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Phase<'a, P> {
    /// Which phase it is.
    pub name: &'a P,
    /// The time on its own clock.
    pub elapsed: Duration,
    /// From 0 to 1 through a timed phase, and 0 in an open one.
    pub progress: f32,
}

impl<P> Phases<P> {
    /// A row with one open phase, which begins at `start`.
    pub fn new(start: Time, first: P) -> Self {
        Phases {
            phases: Vec::from([(first, None)]),
            entered: 0,
            watch: Stopwatch::new(start),
        }
    }

    /// Adds an open phase.
    #[must_use]
    pub fn then(mut self, phase: P) -> Self {
        self.phases.push((phase, None));
        self
    }

    /// Makes the phase last added a timed one. If it is the last of all, it stays at its end.
    #[must_use]
    pub fn lasting(mut self, ms: f32) -> Self {
        if let Some((_, length)) = self.phases.last_mut() {
            *length = Some(long_ticks(ms));
        }
        self
    }

    /// The phase at `now`, and its clock.
    pub fn at(&self, now: Time) -> Phase<'_, P> {
        let (index, elapsed) = self.place(now);
        let (name, length) = &self.phases[index];
        Phase {
            name,
            elapsed: Time::from_ticks(elapsed).since(Time::ZERO),
            progress: length.map_or(0.0, |length| share(elapsed, length)),
        }
    }

    /// Ends this phase now, and begins the next if there is one.
    pub fn next(&mut self, now: Time) {
        let (index, _) = self.place(now);
        if index + 1 < self.phases.len() {
            self.enter(index + 1, now);
        }
    }

    /// Begins the first phase of that name, with its clock at zero. Says whether there is one.
    pub fn go_to(&mut self, now: Time, phase: &P) -> bool
    where
        P: PartialEq,
    {
        let index = self.phases.iter().position(|(name, _)| name == phase);
        if let Some(index) = index {
            self.enter(index, now);
        }
        index.is_some()
    }

    fn enter(&mut self, index: usize, now: Time) {
        self.entered = index;
        self.watch.restart(now);
    }

    fn place(&self, now: Time) -> (usize, Ticks) {
        let (mut index, mut elapsed) = (self.entered, self.watch.elapsed(now).max(0));
        while let Some(length) = self.phases[index].1.filter(|length| elapsed >= *length) {
            if index + 1 == self.phases.len() {
                return (index, length);
            }
            (index, elapsed) = (index + 1, elapsed - length);
        }
        (index, elapsed)
    }
}

impl<P> Timed for Phases<P> {
    has_watch!();

    fn end(&mut self, now: Time) {
        let (index, _) = self.place(now);
        let open = (index..self.phases.len()).find(|index| self.phases[*index].1.is_none());
        let last = self.phases.len() - 1;
        match open {
            Some(open) if open == index => {}
            Some(open) => self.enter(open, now),
            None => (self.entered, self.watch.skipped) = (last, true),
        }
    }

    fn wake(&self, now: Time) -> Option<Time> {
        let (index, elapsed) = self.place(now);
        let running = self.phases[index].1.is_some_and(|length| elapsed < length);
        running.then_some(now)
    }
}
