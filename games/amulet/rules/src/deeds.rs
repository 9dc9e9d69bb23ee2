//! What the player has done in a run: the counts that feats ask for, and the best turn.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{ActorId, Data, Event, Harm, Seen, Trait};

/// Something that is counted over a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Monsters that fell into a chasm.
    ChasmKills,
    /// Monsters that died of fire or an explosion.
    FireKills,
    /// Monsters that died without having noticed the player.
    SneakKills,
    /// The most monsters that died in one turn.
    KillsAtOnce,
    Fusions,
    /// Vaults whose guards were beaten.
    Vaults,
}

/// A fold over a run's events.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deeds {
    counts: BTreeMap<Deed, u32>,
    /// The number of the best turn so far, and its merit.
    best: Option<(u32, u32)>,
    #[serde(skip)]
    turn: Turn,
}

/// The turn that is being folded.
#[derive(Clone, Debug, Default, PartialEq)]
struct Turn {
    kills: u32,
    merit: u32,
    /// Those who were unaware when they were first hurt.
    surprised: Vec<ActorId>,
}

// What each of these adds to a turn's merit, in points of damage dealt.
const KILL: u32 = 15;
const BOSS: u32 = 30;
const LINK: u32 = 10;

impl Deeds {
    pub fn count(&self, deed: Deed) -> u32 {
        self.counts.get(&deed).copied().unwrap_or(0)
    }

    /// The number of the turn in which the most was done to the monsters.
    pub fn best_turn(&self) -> Option<u32> {
        self.best.map(|(turn, _)| turn)
    }

    /// `seen` has yet to take the event in.
    pub fn apply(&mut self, event: &Event, seen: &Seen, data: &Data) {
        match event {
            Event::Hurt {
                who,
                before,
                health,
                ..
            } if !who.is_player() => {
                self.add_merit(before.abs_diff(*health));
                if seen.creature(who.id).is_some_and(|it| it.mood.is_unaware()) {
                    self.turn.surprised.push(who.id);
                }
            }
            Event::Died { who, cause, kills } if *kills > seen.hero().kills => {
                let is_boss = data
                    .monster(&who.kind)
                    .is_some_and(|it| it.has(&Trait::Boss));
                self.add_merit(if is_boss { BOSS } else { KILL });
                self.turn.kills += 1;
                let burns = matches!(cause.harm, Harm::Fire | Harm::Burning | Harm::Explosion);
                self.add(Deed::ChasmKills, cause.harm == Harm::Fall);
                self.add(Deed::FireKills, burns);
                self.add(Deed::SneakKills, self.turn.surprised.contains(&who.id));
            }
            Event::Slammed { who, .. } if !who.is_player() => self.add_merit(LINK),
            Event::Blast { by: None, .. } if self.turn.merit > 0 => self.add_merit(LINK),
            Event::Gained { gift } => self.add(Deed::Fusions, data.boon(gift).is_some()),
            Event::VaultWon => self.add(Deed::Vaults, true),
            Event::TurnEnded { turn, .. } => {
                let Turn { kills, merit, .. } = std::mem::take(&mut self.turn);
                if kills > self.count(Deed::KillsAtOnce) {
                    self.counts.insert(Deed::KillsAtOnce, kills);
                }
                if merit > self.best.map_or(0, |(_, most)| most) {
                    self.best = Some((*turn, merit));
                }
            }
            _ => {}
        }
    }

    fn add_merit(&mut self, more: u32) {
        self.turn.merit = self.turn.merit.saturating_add(more);
    }

    fn add(&mut self, deed: Deed, is_done: bool) {
        if is_done {
            self.counts.insert(deed, self.count(deed).saturating_add(1));
        }
    }
}
