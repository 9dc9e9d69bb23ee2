//! What an action would do: the real rules, run on what the player knows, with every roll of the dice.

mod imagine;
mod luck;
mod victim;

use std::collections::BTreeSet;

use grid::Cell;

pub(crate) use self::luck::Luck;
pub use self::victim::{Likelihood, Victim};
use crate::field::Field;
use crate::rules::turn;
use crate::world::State;
use crate::{Action, ActorId, Creature, Data, Element, Event, Fume, Id, Refusal, Seen, Status};

/// An action that can go more ways than this is only sampled.
const MOST_RUNS: u32 = 96;

/// What an action would do before the monsters move, as far as the player knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    /// Of an aimed action: from the cell after the player to where it stops.
    pub path: Vec<Cell>,
    /// The cells that an aimed action covers; empty for a plain missile or a charge.
    pub area: Vec<Cell>,
    /// Why it would be refused.
    pub problem: Option<Refusal>,
    /// Everyone whom it may hurt, move or afflict, the player first.
    pub victims: Vec<Victim>,
    /// Where it would leave the player, if that is somewhere else.
    pub lands: Option<Cell>,
    /// The cells that barrels and gas may fill with fire.
    pub explosions: BTreeSet<Cell>,
    /// The traps that it may set off. What a hidden one would do is not known.
    pub traps: BTreeSet<Id>,
    /// The fire or gas that may spread to the player before their next turn.
    pub spreads: Option<Fume>,
    /// Whether every way that it can go was tried.
    pub is_exhaustive: bool,
}

/// One way that an action can go.
pub(crate) struct Run {
    pub after: State,
    pub events: Vec<Event>,
}

impl Run {
    pub fn new(mut state: State, action: Action) -> Result<Self, Refusal> {
        turn::players_move(&mut state, action)?;
        let events = state.perception.take_events();
        Ok(Self {
            after: state,
            events,
        })
    }

    /// Healing is not set against it, since the player cannot tell whose death would give any.
    pub fn health_lost(&self, was: &Creature) -> i32 {
        let healed = self.events.iter().map(|event| match event {
            Event::Healed { who, amount, .. } if who.id == was.id => *amount,
            _ => 0,
        });
        let left = self.after.creature(was.id).map_or(0, |it| it.health);
        (was.health + healed.sum::<i32>() - left).max(0)
    }

    /// What the air would then do to the player.
    fn spread(mut self) -> Option<Fume> {
        let before = self.after.player.clone();
        turn::move_the_air(&mut self.after);
        let after = &self.after.player;
        let gains = |status| after.is(status) && !before.is(status);
        let is_harmed = after.health < before.health
            || [Status::Burning, Status::Poisoned, Status::Dazed]
                .into_iter()
                .any(gains);
        is_harmed.then(|| self.after.fume(after.cell).unwrap_or(Fume::Fire))
    }
}

impl Preview {
    pub fn of(seen: &Seen, data: &Data, action: Action) -> Self {
        let Some(before) = imagine::state(seen, data) else {
            return Self::default();
        };
        Self::of_every_run(&before, action).unwrap_or_else(|refusal| Self {
            problem: Some(refusal),
            ..Self::default()
        })
    }

    fn of_every_run(before: &State, action: Action) -> Result<Self, Refusal> {
        let (mut preview, mut runs) = (Self::default(), 0);
        let everyone = std::iter::once(&before.player).chain(before.monsters());
        preview.victims = everyone.map(Victim::new).collect();
        let (mut next, mut is_sampling) = (Some(Luck::first()), false);
        while let Some(luck) = next.take() {
            let mut run = Run::new(
                State {
                    luck: Some(luck),
                    ..before.clone()
                },
                action,
            )?;
            let luck = run
                .after
                .luck
                .replace(Luck::best())
                .unwrap_or_else(Luck::first);
            preview.take_in(before, run, &luck, runs == 0);
            runs += 1;
            next = match is_sampling {
                true => (runs < MOST_RUNS).then(|| Luck::sample(runs)),
                false if luck.ways() <= MOST_RUNS && runs < 2 * MOST_RUNS => luck.next(),
                false => {
                    (is_sampling, runs) = (true, 1);
                    Some(Luck::best())
                }
            };
        }
        preview.is_exhaustive = !is_sampling;
        preview.victims.retain(Victim::is_touched);
        Ok(preview)
    }

    fn take_in(&mut self, before: &State, run: Run, luck: &Luck, is_first: bool) {
        for victim in &mut self.victims {
            victim.take_in(before, &run, luck, is_first);
        }
        let cell = run.after.player.cell;
        self.lands = self.lands.or((cell != before.player.cell).then_some(cell));
        for event in &run.events {
            if let Event::Blast {
                by: None,
                element: Element::Fire,
                area,
                ..
            } = event
            {
                self.explosions.extend(area.iter());
            }
        }
        let sprung = (before.level.traps.iter()).filter(|(cell, _)| !run.after.has_trap(**cell));
        self.traps.extend(sprung.map(|(_, trap)| trap.clone()));
        self.spreads = self.spreads.or_else(|| run.spread());
    }

    pub fn victim(&self, id: ActorId) -> Option<&Victim> {
        self.victims.iter().find(|victim| victim.who.id == id)
    }

    /// Whether it may do the player any harm.
    pub fn is_risky(&self) -> bool {
        self.spreads.is_some() || self.victim(ActorId::PLAYER).is_some_and(Victim::is_harmed)
    }
}
