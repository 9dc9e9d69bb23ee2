//! What happened in one turn, in order.

use alloc::vec::Vec;

use crate::Beat;
use crate::time::{Ticks, ticks};

/// The beats and cues of one turn, in the order in which the rules gave them.
///
/// Beats overlap where they can, but cues never change their order. A turn is plain data until
/// it is [played](crate::Playback::play), [queued](crate::Playback::queue) or made into a
/// [clip](crate::Playback::clip).
///
/// ```
/// use wallop::{Beat, Turn};
///
/// let mut turn: Turn<u32, &str> = Turn::new();
/// turn.together((0..3).map(|tile| Beat::new("vanish").at(tile, (tile as i32, 4))));
/// turn.cue("scored");
/// turn.then();
/// turn.together((3..6).map(|tile| Beat::new("step").by(tile, (tile as i32 - 3, 3)).to((tile as i32 - 3, 4))));
/// ```
#[derive(Clone, Debug)]
#[must_use = "a turn does nothing until a playback is given it"]
pub struct Turn<Id, Cue> {
    pub(crate) lines: Vec<Line<Id, Cue>>,
    /// Its own budget, if it has one in place of the feel's.
    pub(crate) budget: Option<Option<Ticks>>,
    /// A barrier after the last line, and the wait that follows it.
    pub(crate) barrier: Option<Ticks>,
}

#[derive(Clone, Debug)]
pub(crate) struct Line<Id, Cue> {
    pub beat: Beat<Id, Cue>,
    /// A barrier before this line, and the wait that follows it.
    pub barrier: Option<Ticks>,
    pub link: Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// It starts as early as it can.
    Free,
    /// It starts with the line before it.
    Together,
    /// It is only a cue, which comes with the one before it.
    Bare,
}

impl<Id, Cue> Turn<Id, Cue> {
    /// An empty turn, with the feel's budget.
    pub fn new() -> Self {
        Turn {
            lines: Vec::new(),
            budget: None,
            barrier: None,
        }
    }

    /// Adds a beat. It starts once its actor is free, and late enough to land no sooner than
    /// the cue before it.
    pub fn play(&mut self, beat: Beat<Id, Cue>) -> &mut Self {
        self.push(beat, Link::Free)
    }

    /// Adds beats that all start at one moment, even blows on one target.
    pub fn together(&mut self, beats: impl IntoIterator<Item = Beat<Id, Cue>>) -> &mut Self {
        for (index, beat) in beats.into_iter().enumerate() {
            self.push(
                beat,
                if index == 0 {
                    Link::Free
                } else {
                    Link::Together
                },
            );
        }
        self
    }

    /// Adds a cue with nothing to show. It comes straight after the cue before it.
    pub fn cue(&mut self, cue: Cue) -> &mut Self {
        self.push(Beat::default().cue(cue), Link::Bare)
    }

    /// Makes all that follows wait until each beat so far has landed and its actor is free.
    /// If the turn is over its budget, the moves before this are shortened to keep to that.
    pub fn then(&mut self) -> &mut Self {
        self.wait_ms(0.0)
    }

    /// Like [`then`](Turn::then), with a pause that the budget may shorten.
    pub fn wait_ms(&mut self, ms: f32) -> &mut Self {
        self.barrier = Some(self.barrier.unwrap_or(0) + ticks(ms));
        self
    }

    /// The time by which its last cue must have come, in place of the feel's budget.
    pub fn budget_ms(&mut self, ms: f32) -> &mut Self {
        self.budget = Some(Some(ticks(ms)));
        self
    }

    /// Lets it take as long as it needs.
    pub fn no_budget(&mut self) -> &mut Self {
        self.budget = Some(None);
        self
    }

    /// Whether it has no beat and no cue.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    fn push(&mut self, beat: Beat<Id, Cue>, link: Link) -> &mut Self {
        self.lines.push(Line {
            beat,
            barrier: self.barrier.take(),
            link,
        });
        self
    }
}

impl<Id, Cue> Default for Turn<Id, Cue> {
    fn default() -> Self {
        Turn::new()
    }
}

impl<Id, Cue> From<Beat<Id, Cue>> for Turn<Id, Cue> {
    fn from(beat: Beat<Id, Cue>) -> Self {
        let mut turn = Turn::new();
        turn.play(beat);
        turn
    }
}
