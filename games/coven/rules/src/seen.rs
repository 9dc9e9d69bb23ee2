//! What the player knows: a fold over events.

use serde::{Deserialize, Serialize};

use crate::{Battle, Cause, Event, Id, Objective, Road, Side, Spell, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Campaign,
    Skirmish,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Fighting,
    /// A battle is won, and one of these is to be chosen.
    Choosing(Vec<Upgrade>),
    /// One of these leads to the next battle.
    Travelling(Vec<Road>),
    /// A lesson's turn has been played.
    Taught {
        is_solved: bool,
    },
    /// A battle is lost, and may be retried.
    Beaten,
    Won,
    Lost,
}

/// One wizard's statistics for the run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WizardStats {
    pub bolts: u16,
    /// Casts of spells other than the bolt.
    pub verbs: u16,
    pub hits: u16,
    pub misses: u16,
    pub damage: u16,
    pub kills: u16,
    pub wounds: u16,
    pub falls: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    pub mode: Mode,
    pub phase: Phase,
    pub battle: Battle,
    pub battles_won: u8,
    /// Of every battle together.
    pub turns: u16,
    pub has_retried: bool,
    pub undoable: u8,
    /// Whether a bolt has been cast in this turn.
    pub has_rolled: bool,
    /// By the wizards' ids.
    pub deeds: [WizardStats; 3],
    /// The wizard whose spell is landing, and what last hurt any wizard.
    pub caster: Option<Id>,
    pub last_harm: Option<Cause>,
}

impl Seen {
    pub fn new(mode: Mode, battle: Battle) -> Seen {
        Seen {
            mode,
            phase: Phase::Fighting,
            battle,
            battles_won: 0,
            turns: 0,
            has_retried: false,
            undoable: 0,
            has_rolled: false,
            deeds: Default::default(),
            caster: None,
            last_harm: None,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    pub fn lesson(&self) -> Option<u8> {
        if let Objective::Lesson(number) = self.battle.objective {
            Some(number)
        } else {
            None
        }
    }

    pub fn apply(&mut self, event: &Event) {
        self.count(event);
        self.battle.apply(event);
        match event {
            // Nothing that was done in a lesson counts.
            Event::BattleBegan { battle } if self.lesson().is_some() => {
                *self = Seen::new(self.mode, Battle::clone(battle))
            }
            Event::BattleBegan { battle } => {
                (self.battle, self.phase, self.has_rolled) =
                    (Battle::clone(battle), Phase::Fighting, false)
            }
            Event::TurnBegan {
                side: Side::Ghosts, ..
            } => {
                (self.turns, self.caster, self.has_rolled) =
                    (self.turns.saturating_add(1), None, false)
            }
            Event::Cast { who, spell, .. } => {
                self.caster = Some(*who);
                self.has_rolled |= *spell == Spell::Bolt;
            }
            Event::Undoable { count } => self.undoable = *count,
            Event::Undone { seen } => *self = Seen::clone(seen),
            Event::BattleEnded { is_won: true, .. } => {
                self.battles_won = self.battles_won.saturating_add(1)
            }
            Event::BattleEnded {
                can_retry: true, ..
            } => self.phase = Phase::Beaten,
            Event::Offered { upgrades } => self.phase = Phase::Choosing(upgrades.clone()),
            Event::RoadsOffered { roads } => self.phase = Phase::Travelling(roads.clone()),
            Event::LessonEnded { is_solved } => {
                self.phase = Phase::Taught {
                    is_solved: *is_solved,
                }
            }
            Event::Retried => self.has_retried = true,
            Event::CampaignEnded { is_won: true } => self.phase = Phase::Won,
            Event::CampaignEnded { .. } => self.phase = Phase::Lost,
            _ => {}
        }
    }

    fn count(&mut self, event: &Event) {
        let caster = self.caster;
        let is_wizard = |id: Id| usize::from(id) < 3;
        let is_ghost = |id: Id| self.battle.unit(id).is_some_and(|it| it.kind.is_ghost());
        let mut add = |who: Option<Id>, count: fn(&mut WizardStats) -> &mut u16, more: i16| {
            if let Some(count) = who
                .and_then(|id| self.deeds.get_mut(usize::from(id)))
                .map(count)
            {
                *count = count.saturating_add_signed(more);
            }
        };
        match *event {
            Event::Cast {
                who,
                spell: Spell::Bolt,
                ..
            } => add(Some(who), |it| &mut it.bolts, 1),
            Event::Cast { who, .. } => add(Some(who), |it| &mut it.verbs, 1),
            Event::Missed { who } if !is_wizard(who) => add(caster, |it| &mut it.misses, 1),
            Event::Hurt {
                who, damage, cause, ..
            } if is_wizard(who) => {
                add(Some(who), |it| &mut it.wounds, damage);
                self.last_harm = Some(cause);
            }
            Event::Hurt {
                who, damage, cause, ..
            } if is_ghost(who) => {
                add(caster, |it| &mut it.damage, damage);
                add(caster, |it| &mut it.hits, i16::from(cause == Cause::Spell));
            }
            Event::Destroyed { who } if is_wizard(who) => add(Some(who), |it| &mut it.falls, 1),
            Event::Destroyed { who } if is_ghost(who) => add(caster, |it| &mut it.kills, 1),
            Event::Buried { health, .. } => {
                add(caster, |it| &mut it.damage, health);
                add(caster, |it| &mut it.kills, 1);
            }
            _ => {}
        }
    }
}
