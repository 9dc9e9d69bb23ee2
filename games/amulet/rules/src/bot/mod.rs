//! Bots that play the game, for tests, for balancing the data, and to watch.

mod bump;
mod escape;
mod foe;
mod memory;
mod nearby;
mod situation;
mod tactics;
mod travel;
mod upkeep;
mod value;

use self::memory::Memory;
use self::nearby::Nearby;
use self::situation::Situation;
use crate::{Action, Data, Seen, Status, Swing};

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotStyle {
    /// Dodges, pushes, shoots, throws and uses its skill, by weighing what each would do.
    Tactical,
    /// Explores and manages its pack like the tactical bot, but in a fight only walks into enemies,
    /// or uses its cantrip on them, and drinks.
    Bump,
}

/// Plays one run from [`Seen`] alone. It can take over a run at any point.
#[derive(Clone, Debug)]
pub struct Bot {
    style: BotStyle,
    memory: Memory,
}

impl Bot {
    /// A bot that has yet to play.
    pub fn new(style: BotStyle) -> Self {
        let memory = Memory::default();
        Self { style, memory }
    }

    /// The next action. The world never refuses it while the run lasts.
    pub fn choose(&mut self, seen: &Seen, data: &Data) -> Action {
        let mut situation = Situation::new(seen, data, self.style);
        self.memory.refresh(&situation);
        situation.is_careful &= !self.memory.ignores_marks();

        let action = escape::choose(&situation)
            .or_else(|| self.fight(&situation))
            .or_else(|| upkeep::next(&situation, &self.memory))
            .unwrap_or_else(|| travel::next(&situation, &mut self.memory));

        if action == Action::Rest {
            self.memory.note_rest();
        }
        match action {
            Action::Step(dir)
                if seen.player().is(Status::Dazed)
                    && Swing::of_player(seen, data, dir).is_some() =>
            {
                Action::Wait
            }
            action => action,
        }
    }

    /// None if there is nothing to fight, and nothing to get away from.
    fn fight(&mut self, situation: &Situation) -> Option<Action> {
        let is_exposed = situation.is_exposed();
        if situation.seen.foes().next().is_none() && !is_exposed {
            return None;
        }
        let nearby = Nearby::new(situation);
        let foes = foe::worth_fighting(situation, &nearby, &self.memory);
        if foes.is_empty() && !is_exposed {
            return None;
        }

        let action = match situation.is_careful {
            true => tactics::choose(situation, &nearby, &foes),
            false => bump::choose(situation, &foes),
        };
        self.memory.note_fight(situation, &foes);
        action
    }
}
