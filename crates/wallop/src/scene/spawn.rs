//! Puts a turn's effects into the scene.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::attached::Looping;
use super::layout::{Layout, Played, cells_of, effects_of, power};
use super::spawning::Spawning;
use super::{Live, Scene, Serial, Track};
use crate::beat::Party;
use crate::effect::{Cast, Home, Kind, Ring, Span};
use crate::time::{Ticks, ticks};
use crate::{Feel, Point, Recipe, Turn, hash};

/// Where a turn is put, and what its randomness comes from.
#[derive(Clone, Copy)]
pub(crate) struct Scheduled {
    pub now: Ticks,
    pub start: Ticks,
    pub turn: Serial,
    pub seed: u64,
    /// Whether it may have a hit-stop.
    pub stops: bool,
    /// Whether those of its effects that can loop are to do so.
    pub loops: bool,
}

/// Is given a line's number, one of its effects, and that one's start and end.
pub(crate) type Note<'a> = &'a mut dyn FnMut(usize, Played<'_>, Ticks, Ticks);

impl<Id: Ord + Clone> Scene<Id> {
    /// Adds all that a turn shows, and gives its times from its own start, and the effects that
    /// are to loop.
    pub fn schedule<Cue>(
        &mut self,
        turn: &Turn<Id, Cue>,
        feel: &Feel,
        place: Scheduled,
    ) -> (Layout, Vec<Looping>) {
        self.schedule_noting(turn, feel, place, None)
    }

    /// The same, and tells `note` when each effect of each line plays.
    pub fn schedule_noting<Cue>(
        &mut self,
        turn: &Turn<Id, Cue>,
        feel: &Feel,
        place: Scheduled,
        mut note: Option<Note<'_>>,
    ) -> (Layout, Vec<Looping>) {
        let layout = Layout::of(turn, feel, &self.space);
        let (mut effects, mut looping) = (Vec::new(), Vec::new());
        for (index, (line, slot)) in turn.lines.iter().zip(&layout.slots).enumerate() {
            effects.clear();
            effects.extend(effects_of(&line.beat, feel));
            self.beats += 1;
            let beat = Spawning {
                beat: &line.beat,
                feel,
                effects: &effects,
                slot,
                place: Scheduled {
                    seed: hash::mix(place.seed, index as u64),
                    ..place
                },
                number: self.beats,
                cells: cells_of(&line.beat, &self.space),
                magnified: layout.magnified,
            };
            if let Some(note) = &mut note {
                for played in &effects {
                    let live = self.live(&beat, *played, line.beat.aim(), None, 0);
                    note(index, *played, live.start, live.end);
                }
            }
            self.place_subjects(&beat);
            self.spawn_effects(&beat, &mut looping);
        }
        if let Some((after, length)) = layout.stop.filter(|_| place.stops) {
            self.clock
                .add_stop((place.start, after), length, place.turn);
        }
        self.subjects.tidy();
        self.first_end = self
            .first_end
            .min(self.subjects.next_waking().unwrap_or(Ticks::MAX));
        (layout, looping)
    }

    fn spawn_effects<Cue>(&mut self, spawning: &Spawning<Id, Cue>, looping: &mut Vec<Looping>) {
        let Spawning {
            beat,
            effects,
            place,
            ..
        } = *spawning;
        let nobody = [Party {
            id: None,
            at: beat.origin(),
        }];
        // A beat's own sound takes the place of its recipes'.
        let own_sound = beat
            .details
            .as_ref()
            .and_then(|details| details.sound.as_ref());
        let plain =
            Recipe::new().urgent(own_sound.is_some() && effects.iter().any(|it| it.recipe.urgent));
        let effects = effects
            .iter()
            .filter(|it| own_sound.is_none() || !matches!(it.kind(), Kind::Sound(_)));
        let own_sound = own_sound.map(|effect| Played {
            name: &beat.recipe,
            recipe: &plain,
            effect,
        });
        let mover = spawning.mover();
        for (index, played) in effects.copied().chain(own_sound).enumerate() {
            let (kind, is_on_targets) = (played.kind(), spawning.is_on_targets(played.kind()));
            let parties = match &beat.actor {
                // These are a step of the actor's track, and a stop of the clock.
                _ if matches!(kind, Kind::Slide(_) | Kind::HitStop(_)) => continue,
                _ if is_on_targets => beat.targets.as_slice(),
                Some(actor) => core::slice::from_ref(actor),
                None => &nobody,
            };
            let count = if kind.home() == Home::Beat {
                1
            } else {
                parties.len()
            };
            for (number, party) in parties.iter().take(count).enumerate() {
                let seed = hash::mix(hash::mix(place.seed, index as u64), number as u64);
                let mut live = self.live(
                    spawning,
                    played,
                    party.at,
                    is_on_targets.then_some(number),
                    seed,
                );
                if place.loops && kind.loops() && live.length > 0 {
                    (live.start, live.end) = (live.start - place.start, live.end - place.start);
                    let (lap, frame) =
                        (ticks(played.recipe.loop_ms), ticks(played.recipe.frame_ms));
                    looping.push(Looping { live, lap, frame });
                } else {
                    self.add(party.id.as_ref().or(mover), live, place);
                }
            }
        }
    }

    /// One effect at one place, which is that of the target with that number if it is on one.
    fn live<'a, Cue>(
        &self,
        spawning: &Spawning<'a, Id, Cue>,
        played: Played<'a>,
        at: Point,
        target: Option<usize>,
        seed: u64,
    ) -> Live {
        let (
            &Spawning {
                beat, slot, place, ..
            },
            kind,
        ) = (spawning, played.kind());
        let (mut span, missile) = (spawning.span(kind), spawning.missile_for(kind));
        if kind.follows_a_missile() {
            let whole = Span {
                start: 0,
                lead: slot.impact - slot.start,
                length: 0,
            };
            let flight = missile.map_or(whole, |it| spawning.span(it));
            span = Span {
                start: flight.start + kind.timing().delay(),
                lead: flight.lead,
                length: flight.lead + span.length,
            };
        }
        let (from, to) = match (beat.origin(), target.map_or(beat.aim(), |_| at)) {
            _ if matches!(kind, Kind::Focus(_)) => spawning.corners(),
            (from, to) if kind.goes_back() || missile.is_some_and(Kind::goes_back) => (to, from),
            ends => ends,
        };
        let mut cast = Cast {
            from,
            to,
            at,
            direction: (to - from).direction(),
            target,
            color: beat.color,
            power: power(played.recipe, beat.strength),
            bulk: 1.0,
            seed,
            look: if matches!(kind, Kind::Ghost(_)) {
                beat.ghost
            } else {
                beat.missile
            },
            magnified: spawning.magnified,
            lead: span.lead,
            arc: match missile {
                Some(Kind::Missile(missile)) => missile.arc * spawning.cells * self.space.cell,
                _ => 0.0,
            },
            details: beat.details.clone(),
        };
        if place.loops && kind.loops() {
            let size = cast.size(&self.space);
            cast.bulk = size.x.max(size.y).min(Ring::WIDEST);
        }
        let length = span.length
            + match kind {
                Kind::Area(area) => area.spreading(&cast, &self.space),
                Kind::Puff(puff) => puff.spreading(&cast, &self.space),
                _ => 0,
            };
        let start = place.start + slot.start + if spawning.feel.instant { 0 } else { span.start };
        let is_guarded = kind.is_bright() && !kind.is_unseen(&cast, &self.space);
        Live {
            opens: place.start,
            start,
            length,
            end: start + length,
            effect: Arc::clone(played.effect),
            skipped: None,
            reaction: kind.reaction(&cast, &self.space, crate::time::millis(length)),
            softening: is_guarded.then(|| kind.softening(&cast, &self.space)),
            turn: place.turn,
            beat: spawning.number,
            urgent: played.recipe.urgent,
            is_left_behind: false,
            cast,
        }
    }

    pub(super) fn edit(&mut self, id: &Id, place: Scheduled, change: impl FnOnce(&mut Track)) {
        let facing = || {
            self.facings
                .as_ref()
                .and_then(|all| all.get(id).copied())
                .unwrap_or_default()
        };
        self.subjects
            .edit(id, (place.now, place.start), facing, change);
    }

    fn add(&mut self, subject: Option<&Id>, live: Live, place: Scheduled) {
        let (kind, home) = (live.kind(), live.kind().home());
        let subject = subject.filter(|_| matches!(home, Home::Subject | Home::SubjectOrPlace));
        let has_nothing_to_show = match kind {
            _ if subject.is_none() && home == Home::Subject => true,
            Kind::Number(_) if live.cast.text().is_empty() => true,
            Kind::Gauge(_)
                if live
                    .cast
                    .details
                    .as_ref()
                    .is_none_or(|it| it.gauges.is_empty()) =>
            {
                true
            }
            _ => live.length == 0 && !kind.is_cue() && !kind.stays(),
        };
        if has_nothing_to_show {
            return;
        }
        if let (Kind::Ghost(_), Some(id), Some(facings)) = (kind, subject, &mut self.facings) {
            facings.remove(id);
        }
        self.first_end = self.first_end.min(live.end);
        self.guard.note(&live, &self.space);
        match subject {
            Some(id) => self.edit(id, place, |track| track.add(live, place.now)),
            None if kind.stays() => self.marks.add(live),
            None => self.effects.add(live),
        }
    }
}
