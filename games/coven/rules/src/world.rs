//! A campaign or a skirmish, with its dice.

use grid::Dice;
use serde::{Deserialize, Serialize};

use crate::campaign::{self, BATTLES, SKIRMISH};
use crate::rules::{self, Randomness, Turn};
use crate::{Action, Battle, Event, Id, Mode, Phase, Refusal, Seen};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    #[serde(with = "decimal")]
    seed: u64,
    dice: Dice,
    seen: Seen,
    /// The battle as it began, for a retry.
    opening: Battle,
    /// How things stood before each action that can be undone.
    earlier: Vec<Seen>,
}

/// Many readers of JSON cannot hold 64 bits as a number.
mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(Error::custom)
    }
}

impl World {
    /// A new run, and all that the player knows of it.
    pub fn new(seed: u64, mode: Mode) -> (World, Seen) {
        let number = if mode == Mode::Skirmish { SKIRMISH } else { 1 };
        let mut dice = Dice::stream(seed, "dice", 0);
        let battle = after_first_move(campaign::battle(seed, number, [].into(), None), &mut dice);
        let (world, seen) = World::in_battle(seed, mode, battle);
        (World { dice, ..world }, seen)
    }

    /// A run that begins with any battle.
    pub fn in_battle(seed: u64, mode: Mode, battle: Battle) -> (World, Seen) {
        let seen = Seen::new(mode, battle.clone());
        let world = World {
            seed,
            dice: Dice::stream(seed, "dice", 0),
            seen: seen.clone(),
            opening: battle,
            earlier: Vec::new(),
        };
        (world, seen)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether `seen` belongs to this world, as it is now.
    pub fn agrees_with(&self, seen: &Seen) -> bool {
        self.seen == *seen
    }

    /// Resolves an action at once, and gives what happened.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = match (&self.seen.phase, action) {
            (Phase::Fighting, Action::Undo) => {
                let seen = self.earlier.pop().ok_or(Refusal::NothingToUndo)?.into();
                vec![Event::Undone { seen }]
            }
            (Phase::Fighting, _) => self.fight(action)?,
            (Phase::Choosing(offer), Action::Choose(index)) => {
                let (last, chosen) = (&self.seen.battle, offer.get(usize::from(index)));
                let upgrades = last.upgrades.iter().chain([chosen.ok_or(Refusal::NotNow)?]);
                let number = last.number.saturating_add(1);
                let battle =
                    campaign::battle(self.seed, number, upgrades.copied().collect(), Some(last));
                self.opening = after_first_move(battle, &mut self.dice);
                vec![self.beginning()]
            }
            (Phase::Beaten, Action::Retry) => vec![Event::Retried, self.beginning()],
            (Phase::Beaten, Action::Concede) => vec![Event::CampaignEnded { is_won: false }],
            _ => return Err(Refusal::NotNow),
        };
        events.iter().for_each(|event| self.seen.apply(event));
        Ok(events)
    }

    fn beginning(&self) -> Event {
        let battle = self.opening.clone().into();
        Event::BattleBegan { battle }
    }

    fn fight(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let mut battle = self.seen.battle.clone();
        let mut turn = Turn::new(&mut battle, Randomness::Dice(&mut self.dice));
        if action == Action::EndTurn {
            rules::ghosts_strike(&mut turn);
            if turn.battle.outcome().is_none() {
                rules::ghosts_advance(&mut turn, self.seen.battle.turn.saturating_add(1));
            }
        } else {
            rules::act(&mut turn, action)?;
        }
        let (mut events, has_rolled) = (turn.events, turn.has_rolled);

        let outcome = battle.outcome();
        if has_rolled || action == Action::EndTurn || outcome.is_some() {
            self.earlier.clear();
        } else {
            self.earlier.push(self.seen.clone());
        }
        let count = self.earlier.len().min(u8::MAX.into()) as u8;
        events.splice(
            ..0,
            (count != self.seen.undoable).then_some(Event::Undoable { count }),
        );
        if let Some(is_won) = outcome {
            events.extend(self.ending(&battle, is_won));
        }
        Ok(events)
    }

    fn ending(&self, battle: &Battle, is_won: bool) -> Vec<Event> {
        let is_campaign = self.seen.mode == Mode::Campaign;
        let can_retry = is_campaign && !is_won && !self.seen.has_retried;
        let routed = battle.ghosts().filter(|_| is_won).map(|ghost| ghost.id);
        let mut events: Vec<Event> = routed.map(|who: Id| Event::Left { who }).collect();
        events.push(Event::BattleEnded { is_won, can_retry });
        if is_campaign && is_won && battle.number < BATTLES {
            let upgrades = campaign::offer(self.seed, battle);
            events.push(Event::Offered { upgrades });
        } else if !can_retry {
            events.push(Event::CampaignEnded { is_won });
        }
        events
    }
}

/// The battle once the ghosts have made their first move, and have taken aim.
fn after_first_move(mut battle: Battle, dice: &mut Dice) -> Battle {
    rules::ghosts_advance(&mut Turn::new(&mut battle, Randomness::Dice(dice)), 1);
    battle
}
