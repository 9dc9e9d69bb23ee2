//! A campaign or a skirmish, with its dice.

use grid::Dice;
use serde::{Deserialize, Serialize};

use crate::campaign::{self, BATTLES, SKIRMISH};
use crate::lessons::{LESSONS, lesson};
use crate::rules::{self, Randomness, Turn};
use crate::{
    Action, Battle, Coven, Difficulty, Event, Id, Mode, Phase, Prize, Refusal, Road, Seen,
};

/// What is chosen before a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub mode: Mode,
    pub coven: Coven,
    pub difficulty: Difficulty,
    /// Whether the lessons come first. They change nothing that follows.
    pub has_lessons: bool,
}

impl From<Mode> for Start {
    fn from(mode: Mode) -> Start {
        Start {
            mode,
            coven: Coven::default(),
            difficulty: Difficulty::default(),
            has_lessons: false,
        }
    }
}

impl Start {
    /// That of the run which opened with this.
    pub fn of(first: &Seen) -> Start {
        Start {
            mode: first.mode,
            coven: first.battle.coven,
            difficulty: first.battle.difficulty,
            has_lessons: first.lesson().is_some(),
        }
    }

    /// A battle of a fresh coven, once the ghosts have made their first move.
    fn battle(self, seed: u64, number: u8, dice: &mut Dice) -> Battle {
        let Start {
            coven, difficulty, ..
        } = self;
        let fresh = Battle {
            coven,
            difficulty,
            light: difficulty.most_light(),
            ..Battle::sketch("BRP")
        };
        after_first_move(
            campaign::battle(
                seed,
                number,
                &Road::new(seed, number, 0, difficulty),
                &fresh,
            ),
            dice,
        )
    }

    fn first_number(self) -> u8 {
        if self.mode == Mode::Skirmish {
            SKIRMISH
        } else {
            1
        }
    }

    fn lesson(self, number: u8) -> Battle {
        Battle {
            coven: self.coven,
            difficulty: self.difficulty,
            light: self.difficulty.most_light(),
            ..lesson(number)
        }
    }
}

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
    pub fn new(seed: u64, start: impl Into<Start>) -> (World, Seen) {
        let start = start.into();
        match start.has_lessons {
            true => World::in_battle(seed, start.mode, start.lesson(0)),
            false => World::at_battle(seed, start, start.first_number()),
        }
    }

    /// A run that begins at any battle of a campaign, with nothing learnt.
    pub fn at_battle(seed: u64, start: Start, number: u8) -> (World, Seen) {
        let mut dice = Dice::stream(seed, "dice", 0);
        let (world, seen) =
            World::in_battle(seed, start.mode, start.battle(seed, number, &mut dice));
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

    /// Takes up a run from events that other rules played. `seen` has taken them in.
    pub fn catch_up(&mut self, seen: &mut Seen, events: &[Event]) {
        for event in events {
            if let Event::BattleBegan { battle } = event {
                self.opening = Battle::clone(battle);
            }
        }
        seen.undoable = 0;
        (self.seen, self.earlier) = (seen.clone(), Vec::new());
    }

    /// Resolves an action at once, and gives what happened.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = match (&self.seen.phase, action) {
            (_, Action::SkipLessons) if self.seen.lesson().is_some() => self.begin_lesson(LESSONS),
            (Phase::Fighting, Action::Undo) => {
                let why_not = if self.seen.has_rolled {
                    Refusal::DiceRolled
                } else {
                    Refusal::NothingToUndo
                };
                vec![Event::Undone {
                    seen: self.earlier.pop().ok_or(why_not)?.into(),
                }]
            }
            (Phase::Fighting, _) => self.fight(action)?,
            (&Phase::Taught { is_solved }, Action::GoOn) => self.begin_lesson(
                self.seen
                    .lesson()
                    .unwrap_or(LESSONS)
                    .saturating_add(is_solved.into()),
            ),
            (Phase::Choosing(offer), Action::Choose(index)) => {
                let learnt = Event::Learnt {
                    upgrade: *offer.get(usize::from(index)).ok_or(Refusal::NotNow)?,
                };
                let mut last = self.seen.battle.clone();
                last.apply(&learnt);
                vec![learnt, self.set_out(&last)]
            }
            (Phase::Travelling(roads), Action::Travel(index)) => {
                let road = roads
                    .get(usize::from(index))
                    .ok_or(Refusal::NotNow)?
                    .clone();
                vec![self.travel(&road, &self.seen.battle.clone())]
            }
            (Phase::Beaten, Action::Retry) => vec![Event::Retried, self.beginning()],
            (Phase::Beaten, Action::Concede) => vec![Event::CampaignEnded { is_won: false }],
            _ => return Err(Refusal::NotNow),
        };
        events.iter().for_each(|event| self.seen.apply(event));
        Ok(events)
    }

    /// Offers the roads from a battle that is won, or takes the only one.
    fn set_out(&mut self, last: &Battle) -> Event {
        match Road::after(self.seed, last) {
            roads if roads.len() == 1 => self.travel(&roads[0], last),
            roads => Event::RoadsOffered { roads },
        }
    }

    fn travel(&mut self, road: &Road, last: &Battle) -> Event {
        let battle = campaign::battle(self.seed, last.number.saturating_add(1), road, last);
        self.opening = after_first_move(battle, &mut self.dice);
        self.beginning()
    }

    /// After the last lesson comes the first battle.
    fn begin_lesson(&mut self, number: u8) -> Vec<Event> {
        let start = Start::of(&self.seen);
        self.earlier.clear();
        self.opening = match number < LESSONS {
            true => start.lesson(number),
            false => start.battle(self.seed, start.first_number(), &mut self.dice),
        };
        vec![self.beginning()]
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
            if turn.battle.outcome().is_none() && self.seen.lesson().is_none() {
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
        if let Some(number) = self
            .seen
            .lesson()
            .filter(|_| action == Action::EndTurn || outcome.is_some())
        {
            let is_felled = battle.ghosts().count() < self.opening.ghosts().count();
            let is_solved = battle.harm_since(&self.opening) == 0 && (number == 0 || is_felled);
            events.push(Event::LessonEnded { is_solved });
        } else if let Some(is_won) = outcome {
            events.extend(self.ending(&battle, is_won));
        }
        Ok(events)
    }

    fn ending(&self, battle: &Battle, is_won: bool) -> Vec<Event> {
        let is_campaign = self.seen.mode == Mode::Campaign;
        let can_retry = is_campaign
            && !is_won
            && !self.seen.has_retried
            && battle.difficulty < Difficulty::Moonless;
        let routed = battle.ghosts().filter(|_| is_won).map(|ghost| ghost.id);
        let mut events: Vec<Event> = routed.map(|who: Id| Event::Left { who }).collect();
        events.push(Event::BattleEnded { is_won, can_retry });
        if is_campaign && is_won && battle.number < BATTLES {
            let reward = battle.prize.map(|prize| match prize {
                Prize::Light(more) => Event::Lit {
                    light: battle
                        .light
                        .saturating_add(more)
                        .min(battle.difficulty.most_light()),
                },
                Prize::Charm(upgrade) => Event::Learnt { upgrade },
            });
            let mut rewarded = battle.clone();
            reward.iter().for_each(|event| rewarded.apply(event));
            events.extend(reward);
            let upgrades = campaign::offer(self.seed, &rewarded);
            events.push(if upgrades.is_empty() {
                Event::RoadsOffered {
                    roads: Road::after(self.seed, &rewarded),
                }
            } else {
                Event::Offered { upgrades }
            });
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
