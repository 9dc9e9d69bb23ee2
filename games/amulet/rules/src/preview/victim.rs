//! What may become of one creature, over every way that an action can go.

use grid::Cell;

use super::{Luck, Run};
use crate::world::State;
use crate::{Actor, Creature, Event, Harm, MoveKind, Span, Status, Terrain};

/// Whether something happens, if the attack hits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Likelihood {
    #[default]
    Never,
    Maybe,
    Always,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Victim {
    pub who: Actor,
    /// The chance that the attack on it hits.
    pub hit_percent: i32,
    /// The health that it loses, if that attack hits.
    pub damage: Span,
    pub dies: Likelihood,
    /// Whether it ends in a chasm.
    pub falls: Likelihood,
    /// Where it may be thrown, and what it may be thrown against.
    pub thrown_to: Vec<Cell>,
    pub collides_with: Vec<Cell>,
    /// What it may be left with, if it lives.
    pub afflictions: Vec<Status>,
    /// Whether it may lose the attack that it has marked, and live.
    pub is_foiled: bool,
}

impl Likelihood {
    fn with(self, happens: bool, is_first: bool) -> Self {
        match (self, happens) {
            (_, true) if is_first => Self::Always,
            (Self::Always, true) | (Self::Never, false) => self,
            (Self::Never | Self::Maybe | Self::Always, _) => Self::Maybe,
        }
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, value: T) {
    if !list.contains(&value) {
        list.push(value);
    }
}

impl Victim {
    pub(super) fn new(body: &Creature) -> Self {
        Self {
            who: body.actor(),
            hit_percent: 100,
            damage: Span::default(),
            dies: Likelihood::Never,
            falls: Likelihood::Never,
            thrown_to: Vec::new(),
            collides_with: Vec::new(),
            afflictions: Vec::new(),
            is_foiled: false,
        }
    }

    /// The first run is one in which every attack hits.
    pub(super) fn take_in(&mut self, before: &State, run: &Run, luck: &Luck, is_first: bool) {
        let id = self.who.id;
        let Some(was) = before.creature(id) else {
            return;
        };
        if let Some((_, percent)) = luck.chances.iter().find(|it| it.0 == id && is_first) {
            self.hit_percent = *percent;
        }
        let mut falls = false;
        for event in &run.events {
            match event {
                Event::Moved {
                    who,
                    to,
                    gait: MoveKind::Knock | MoveKind::Blink,
                    ..
                } if who.id == id => add(&mut self.thrown_to, *to),
                Event::Slammed { who, against } if who.id == id => {
                    add(&mut self.collides_with, *against)
                }
                Event::Died { who, cause, .. } if who.id == id => falls = cause.harm == Harm::Fall,
                _ => {}
            }
        }
        let now = run.after.who(id).filter(|it| it.body.health > 0);
        if let Some(now) = &now {
            falls |= run.after.level.at(now.body.cell) == Terrain::Chasm && !now.is_airborne();
            let gained = now.body.statuses.iter().map(|left| left.status);
            for status in gained.filter(|it| it.is_affliction() && !was.is(*it)) {
                add(&mut self.afflictions, status);
            }
            let has_a_mark = |state: &State| state.marks.iter().any(|mark| mark.by.id == id);
            self.is_foiled |= has_a_mark(before) && !has_a_mark(&run.after);
        }
        let lost = run.health_lost(was);
        if lost == 0 && !is_first && self.hit_percent < 100 {
            return;
        }
        self.damage = match is_first {
            true => Span::new(lost, lost),
            false => Span::new(self.damage.min.min(lost), self.damage.max.max(lost)),
        };
        self.dies = self.dies.with(now.is_none(), is_first);
        self.falls = self.falls.with(falls, is_first);
    }

    pub fn is_harmed(&self) -> bool {
        self.damage.max > 0 || self.falls != Likelihood::Never || !self.afflictions.is_empty()
    }

    pub(super) fn is_touched(&self) -> bool {
        self.is_harmed() || self.is_foiled || !self.thrown_to.is_empty()
    }
}
