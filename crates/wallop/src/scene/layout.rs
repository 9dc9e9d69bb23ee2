//! Decides when each beat of a turn starts and lands, and when each cue comes.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::beat::Mark;
use crate::effect::Kind;
use crate::time::{Ticks, ticks};
use crate::turn::Link;
use crate::{Beat, Feel, Recipe, Space, Turn};

/// Wind-ups and waits shrink to this share before blows are brought closer than their gap.
const SHORTEST_WIND_UP: f64 = 0.2;

/// What scheduling needs to know of a beat.
struct Needs {
    lead: Ticks,
    /// How long after the impact its actor is occupied.
    busy: Ticks,
    /// How long after the impact the next beat waits, where beats don't overlap.
    hold: Ticks,
    barrier: Option<Ticks>,
    /// Whether a later barrier waits for it.
    awaited: bool,
    link: Link,
    actor: Option<usize>,
    /// Its part of `Script::struck`.
    struck: Range<usize>,
    /// Its part of `Script::marks`.
    marks: Range<usize>,
}

/// A turn with its subjects numbered, ready to be laid out again and again.
struct Script {
    beats: Vec<Needs>,
    struck: Vec<usize>,
    marks: Vec<Mark>,
    subjects: usize,
    blow_gap: Ticks,
    overlap: bool,
    last_barrier: Option<Ticks>,
}

/// One beat's times, from the start of its turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slot {
    pub start: Ticks,
    pub impact: Ticks,
    /// When a cue at its impact comes, which is later if an earlier cue holds it back.
    pub cued: Ticks,
    /// When its actor is free.
    pub free: Ticks,
    pub end: Ticks,
    /// The share of its length that its move keeps. A move that a barrier waits for has to
    /// shrink with the turn, or what follows would start while it is still under way.
    pub pace: f64,
}

#[derive(Debug, Default)]
pub(crate) struct Layout {
    pub slots: Vec<Slot>,
    pub cues: Vec<Ticks>,
    /// When the last cue has come and the last beat has landed.
    last_cue: Ticks,
    /// When the turn is over, though its decoration may go on.
    pub end: Ticks,
    /// The turn's one hit-stop: when, and for how long.
    pub stop: Option<(Ticks, Ticks)>,
}

/// Each effect that a beat plays, with the recipe that it is from.
pub(crate) fn effects_of<'a, Id, Cue>(
    beat: &'a Beat<Id, Cue>,
    feel: &'a Feel,
) -> impl Iterator<Item = (&'a Recipe, &'a alloc::sync::Arc<crate::effect::Effect>)> {
    let recipes = beat.recipes().filter_map(|name| feel.recipe(name));
    let effects =
        recipes.flat_map(|recipe| recipe.effects.iter().map(move |effect| (recipe, effect)));
    effects.filter(|(_, effect)| {
        beat.strength >= effect.0.timing().min_strength
            && (!feel.instant || matches!(effect.0, Kind::Sound(_)))
    })
}

/// How many cells a beat spans.
pub(crate) fn cells_of<Id, Cue>(beat: &Beat<Id, Cue>, space: &Space) -> f32 {
    (beat.aim() - beat.origin()).length() / space.cell
}

/// The share of their size that a recipe's effects have at this strength.
pub(crate) fn power(recipe: &Recipe, strength: f32) -> f32 {
    (recipe.weakest + (1.0 - recipe.weakest) * strength).min(1.0)
}

impl Layout {
    pub fn of<Id: Ord, Cue>(turn: &Turn<Id, Cue>, feel: &Feel, space: &Space) -> Layout {
        let script = Script::of(turn, feel, space);
        let budget = if feel.instant {
            Some(0)
        } else {
            turn.budget.unwrap_or(feel.budget())
        };
        let stop = longest_stop(turn, feel, space);
        let stop = stop.map(|(beat, kind, length)| {
            (beat, kind, budget.map_or(length, |all| length.min(all / 4)))
        });

        let mut layout = Layout::default();
        script.lay_out(1.0, &mut layout);
        if let Some(budget) = budget {
            layout.fit(&script, budget - stop.map_or(0, |(_, _, length)| length));
        }
        layout.stop = stop.map(|(beat, kind, length)| {
            let slot = layout.slots[beat];
            (
                slot.start
                    + kind
                        .span(slot.impact - slot.start, slot.free - slot.impact, 0.0)
                        .0,
                length,
            )
        });
        if feel.instant {
            layout.end = 0;
        }
        layout
    }

    /// Compresses the turn until its last cue is within `budget`.
    fn fit(&mut self, script: &Script, budget: Ticks) {
        if self.last_cue <= budget {
            return;
        }
        let (mut fits, mut too_long) = (SHORTEST_WIND_UP, 1.0);
        script.lay_out(fits, self);
        if self.last_cue > budget {
            return self.squeeze(script, budget);
        }
        for _ in 0..8 {
            let middle = (fits + too_long) / 2.0;
            script.lay_out(middle, self);
            *if self.last_cue <= budget {
                &mut fits
            } else {
                &mut too_long
            } = middle;
        }
        script.lay_out(fits, self);
    }

    /// Scales every time alike, for a turn with too many blows to keep their gap.
    fn squeeze(&mut self, script: &Script, budget: Ticks) {
        let factor = budget as f64 / self.last_cue as f64;
        let scale = |time: Ticks| ((time as f64 * factor) as Ticks).min(budget);
        self.end = budget;
        for (slot, needs) in self.slots.iter_mut().zip(&script.beats) {
            let impact = scale(slot.impact);
            let pace = if needs.awaited {
                slot.pace * factor
            } else {
                1.0
            };
            let free = impact + scaled(needs.busy, pace);
            *slot = Slot {
                start: scale(slot.start),
                impact,
                cued: scale(slot.cued),
                free,
                end: free,
                pace,
            };
            self.end = self.end.max(slot.end);
        }
        for cue in &mut self.cues {
            *cue = scale(*cue);
        }
    }
}

fn longest_stop<'a, Id, Cue>(
    turn: &'a Turn<Id, Cue>,
    feel: &'a Feel,
    space: &Space,
) -> Option<(usize, &'a Kind, Ticks)> {
    let mut longest: Option<(usize, &Kind, Ticks)> = None;
    for (index, line) in turn.lines.iter().enumerate() {
        for (recipe, effect) in effects_of(&line.beat, feel) {
            if let Kind::HitStop(stop) = &effect.0 {
                let full = stop.timing.length(cells_of(&line.beat, space));
                let length = scaled(full, f64::from(power(recipe, line.beat.strength)));
                if longest.is_none_or(|(_, _, longest)| length > longest) {
                    longest = Some((index, &effect.0, length));
                }
            }
        }
    }
    longest
}

pub(super) fn scaled(length: Ticks, factor: f64) -> Ticks {
    (length as f64 * factor) as Ticks
}

impl Script {
    fn of<Id: Ord, Cue>(turn: &Turn<Id, Cue>, feel: &Feel, space: &Space) -> Script {
        let mut numbers: BTreeMap<&Id, usize> = BTreeMap::new();
        let mut number = |id| {
            let next = numbers.len();
            *numbers.entry(id).or_insert(next)
        };
        let (mut beats, mut struck, mut marks) =
            (Vec::with_capacity(turn.lines.len()), Vec::new(), Vec::new());
        let last_barrier = turn
            .lines
            .iter()
            .rposition(|line| line.barrier.is_some())
            .unwrap_or(0);
        for (index, line) in turn.lines.iter().enumerate() {
            let beat = &line.beat;
            let cells = cells_of(beat, space);
            let (mut lead, mut busy, mut blow) = (0, 0, false);
            for recipe in beat.recipes().filter_map(|name| feel.recipe(name)) {
                lead = lead.max(ticks(recipe.wind_up_ms));
                busy = busy.max(ticks(recipe.hold_ms));
                blow |= recipe.blow;
            }
            for (_, effect) in effects_of(beat, feel) {
                lead = lead.max(effect.0.lead(cells));
                busy = busy.max(effect.0.busy(cells));
            }
            let mut hold = busy;
            if !feel.overlap {
                for (_, effect) in effects_of(beat, feel).filter(|(_, effect)| effect.0.holds_up())
                {
                    let (after, length) = effect.0.span(lead, busy, cells);
                    hold = hold.max(after + length - lead);
                }
            }
            let (first_struck, first_mark) = (struck.len(), marks.len());
            if blow {
                struck.extend(
                    beat.targets
                        .iter()
                        .filter_map(|target| target.id.as_ref())
                        .map(&mut number),
                );
            }
            marks.extend(beat.cues.iter().map(|(mark, _)| *mark));
            beats.push(Needs {
                lead,
                busy,
                hold,
                barrier: line.barrier,
                awaited: index < last_barrier,
                link: line.link,
                actor: beat.actor_id().map(&mut number),
                struck: first_struck..struck.len(),
                marks: first_mark..marks.len(),
            });
        }
        Script {
            beats,
            struck,
            marks,
            subjects: numbers.len(),
            blow_gap: ticks(feel.blow_gap_ms),
            overlap: feel.overlap,
            last_barrier: turn.barrier,
        }
    }

    /// Schedules every beat as early as it can go, with its lengths scaled by `pace`.
    fn lay_out(&self, pace: f64, layout: &mut Layout) {
        layout.slots.clear();
        layout.cues.clear();
        let mut free_at = vec![0; self.subjects];
        let mut next_blow = vec![0; self.subjects];
        let (mut barrier, mut last_cue, mut all_done, mut end) = (0, 0, 0, 0);

        for group in self.beats.chunk_by(|_, next| next.link == Link::Together) {
            if let Some(wait) = group[0].barrier {
                barrier = all_done + scaled(wait, pace);
            }
            let mut start = barrier;
            if !self.overlap && group[0].link != Link::Bare {
                start = start.max(all_done);
            }
            for beat in group {
                let lead = scaled(beat.lead, pace);
                let first_cue = self.marks[beat.marks.clone()]
                    .first()
                    .map_or(lead, |mark| beat.after(*mark, pace));
                start = start.max(last_cue - first_cue.min(lead));
                start = start.max(beat.actor.map_or(0, |actor| free_at[actor]));
                for &target in &self.struck[beat.struck.clone()] {
                    start = start.max(next_blow[target] - lead);
                }
            }
            for beat in group {
                let impact = start + scaled(beat.lead, pace);
                let mut cued = None;
                for &mark in &self.marks[beat.marks.clone()] {
                    last_cue = last_cue.max(start + beat.after(mark, pace));
                    layout.cues.push(last_cue);
                    if matches!(mark, Mark::Impact) {
                        cued.get_or_insert(last_cue);
                    }
                }
                last_cue = last_cue.max(impact);
                if let Some(actor) = beat.actor {
                    free_at[actor] = free_at[actor].max(impact + scaled(beat.busy, pace));
                }
                for &target in &self.struck[beat.struck.clone()] {
                    next_blow[target] = next_blow[target].max(impact + self.blow_gap);
                }
                all_done = all_done.max(last_cue).max(impact + scaled(beat.hold, pace));
                let pace = if beat.awaited { pace } else { 1.0 };
                let slot = Slot {
                    start,
                    impact,
                    cued: cued.unwrap_or(impact),
                    free: impact + scaled(beat.busy, pace),
                    end: impact + scaled(beat.hold, pace),
                    pace,
                };
                end = end.max(slot.end);
                layout.slots.push(slot);
            }
        }
        layout.last_cue = last_cue;
        layout.end = end.max(all_done + scaled(self.last_barrier.unwrap_or(0), pace));
    }
}

impl Needs {
    /// How long after the beat's start a cue comes.
    fn after(&self, mark: Mark, pace: f64) -> Ticks {
        let (lead, busy) = (scaled(self.lead, pace), scaled(self.busy, pace));
        match mark {
            Mark::Start => 0,
            Mark::Along(share) => scaled(if self.lead > 0 { lead } else { busy }, f64::from(share)),
            Mark::Impact => lead,
            Mark::End => lead + busy,
        }
    }
}
