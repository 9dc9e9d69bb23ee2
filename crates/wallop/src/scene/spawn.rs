//! Puts a turn's effects into the scene.

use alloc::sync::Arc;

use super::clock::Stop;
use super::layout::{Layout, Slot, cells_of, effects_of, power, scaled};
use super::step::Step;
use super::{Live, Scene, Serial};
use crate::beat::Party;
use crate::effect::{Cast, Home, Kind, On, When};
use crate::time::Ticks;
use crate::{Beat, Feel, Recipe, Turn, hash};

/// Where a turn is put, and what its randomness comes from.
#[derive(Clone, Copy)]
pub(crate) struct Scheduled {
    pub start: Ticks,
    pub turn: Serial,
    pub seed: u64,
    /// Whether it may have a hit-stop.
    pub stops: bool,
}

impl<Id: Ord + Clone> Scene<Id> {
    /// Adds all that a turn shows, and gives its times from its own start.
    pub fn schedule<Cue>(&mut self, turn: &Turn<Id, Cue>, feel: &Feel, place: Scheduled) -> Layout {
        let layout = Layout::of(turn, feel, &self.space);
        for (index, (line, slot)) in turn.lines.iter().zip(&layout.slots).enumerate() {
            let seed = hash::mix(place.seed, index as u64);
            self.spawn(&line.beat, feel, slot, Scheduled { seed, ..place });
        }
        if let Some((at, length)) = layout.stop.filter(|_| place.stops) {
            self.clock.add_stop(Stop {
                at: place.start + at,
                length,
                turn: place.turn,
            });
        }
        layout
    }

    fn spawn<Cue>(&mut self, beat: &Beat<Id, Cue>, feel: &Feel, slot: &Slot, place: Scheduled) {
        let cells = cells_of(beat, &self.space);
        let lead = slot.impact - slot.start;
        self.place_subjects(beat, feel, slot, place);

        let arc = effects_of(beat, feel).find_map(|(_, effect)| match &effect.0 {
            Kind::Missile(missile) => Some(missile.arc * cells * self.space.cell),
            _ => None,
        });
        // An effect on a move's bare destination is meant for whoever moves there.
        let mover = beat
            .actor_id()
            .filter(|_| beat.targets.iter().all(|target| target.id.is_none()) && moves(beat, feel));
        let nobody = [Party {
            id: None,
            at: beat.origin(),
        }];
        // A beat's own sound takes the place of its recipes'.
        let own_sound = beat
            .details
            .as_ref()
            .and_then(|details| details.sound.as_ref());
        let plain = Recipe::new()
            .urgent(own_sound.is_some() && effects_of(beat, feel).any(|(recipe, _)| recipe.urgent));
        let effects = effects_of(beat, feel)
            .filter(|(_, effect)| own_sound.is_none() || !matches!(effect.0, Kind::Sound(_)));
        for (index, (recipe, effect)) in effects
            .chain(own_sound.map(|sound| (&plain, sound)))
            .enumerate()
        {
            let kind = &effect.0;
            if !has_something_to_show(kind, beat) {
                continue;
            }
            let on_targets = kind.on() == On::Target && !beat.targets.is_empty();
            let parties = match &beat.actor {
                _ if on_targets => beat.targets.as_slice(),
                Some(actor) => core::slice::from_ref(actor),
                None => &nobody,
            };
            let count = if kind.home() == Home::Beat {
                1
            } else {
                parties.len()
            };
            for (number, party) in parties.iter().take(count).enumerate() {
                let cast = Cast {
                    from: beat.origin(),
                    to: if on_targets { party.at } else { beat.aim() },
                    at: party.at,
                    target: on_targets.then_some(number),
                    color: beat.color,
                    power: power(recipe, beat.strength),
                    seed: hash::mix(hash::mix(place.seed, index as u64), number as u64),
                    look: if matches!(kind, Kind::Ghost(_)) {
                        beat.ghost
                    } else {
                        beat.missile
                    },
                    lead,
                    arc: arc.unwrap_or(0.0),
                    details: beat.details.clone(),
                };
                let (after, mut length) = kind.span(lead, slot.free - slot.impact, cells);
                length += match kind {
                    Kind::Area(area) => area.spreading(&cast, &self.space),
                    Kind::Puff(puff) => puff.spreading(&cast, &self.space),
                    _ => 0,
                };
                let start = place.start + slot.start + if feel.instant { 0 } else { after };

                self.add(
                    party.id.as_ref().or(mover),
                    Live {
                        start,
                        length,
                        end: start + length,
                        skipped: None,
                        turn: place.turn,
                        urgent: recipe.urgent,
                        effect: Arc::clone(effect),
                        cast,
                    },
                );
            }
        }
    }

    /// Notes where the beat's subjects are, and moves its actor if it is a move.
    fn place_subjects<Cue>(
        &mut self,
        beat: &Beat<Id, Cue>,
        feel: &Feel,
        slot: &Slot,
        place: Scheduled,
    ) {
        if feel.instant {
            return;
        }
        let impact = place.start + slot.impact;
        if let Some(id) = beat.actor_id() {
            let slide = effects_of(beat, feel).find_map(|(_, effect)| match &effect.0 {
                Kind::Slide(slide) => Some(slide),
                _ => None,
            });
            let standing = Step::standing(beat.origin(), place.start + slot.start, place.turn);
            let is_wind_up = slide.is_some_and(|slide| slide.timing.when == When::Start);
            let walking = slide.map(|slide| Step {
                start: if is_wind_up { standing.start } else { impact },
                length: if is_wind_up {
                    slot.impact - slot.start
                } else {
                    scaled(slide.timing.length(cells_of(beat, &self.space)), slot.pace)
                },
                cue: place.start + slot.cued,
                to: beat.aim(),
                hop: slide.hop * self.space.cell,
                curve: Some(self.curves.get(slide.ease)),
                ..standing.clone()
            });
            self.subjects.edit(id, |track| {
                match walking {
                    Some(step) => track.walk(step),
                    None => track.stand(standing),
                }
                track.end = track.end.max(place.start + slot.end);
            });
        }
        for target in &beat.targets {
            if let Some(id) = target.id.as_ref().filter(|id| Some(*id) != beat.actor_id()) {
                self.subjects.edit(id, |track| {
                    track.stand(Step::standing(target.at, impact, place.turn))
                });
            }
        }
        self.first_end = self.first_end.min(place.start + slot.start);
    }

    fn add(&mut self, subject: Option<&Id>, live: Live) {
        if live.length == 0 && !matches!(live.kind(), Kind::Sound(_)) {
            return;
        }
        let home = live.kind().home();
        let wants_subject = matches!(home, Home::Subject | Home::SubjectOrPlace);
        let subject = subject.filter(|_| wants_subject);
        if subject.is_none() && home == Home::Subject {
            return;
        }
        self.first_end = self.first_end.min(live.end);
        self.guard.note(&live, &self.space);
        match subject {
            Some(id) => self.subjects.edit(id, |track| track.add(live)),
            None => self.effects.push(live),
        }
    }
}

fn moves<Id, Cue>(beat: &Beat<Id, Cue>, feel: &Feel) -> bool {
    effects_of(beat, feel).any(|(_, effect)| matches!(effect.0, Kind::Slide(_)))
}

fn has_something_to_show<Id, Cue>(kind: &Kind, beat: &Beat<Id, Cue>) -> bool {
    let details = beat.details.as_deref();
    match kind {
        // These are a step of the actor's track, and a stop of the clock.
        Kind::Slide(_) | Kind::HitStop(_) => false,
        Kind::Number(_) => details.is_some_and(|details| !details.text.is_empty()),
        Kind::Gauge(_) => details.is_some_and(|details| !details.gauges.is_empty()),
        _ => true,
    }
}
