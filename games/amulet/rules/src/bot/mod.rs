//! Players made of rules, for tests, for balancing the data, and to watch.

mod bump;
mod chores;
mod foe;
mod memory;
mod nearby;
mod tactics;
mod travel;
mod view;
mod worth;

use self::memory::Memory;
use self::nearby::Nearby;
use self::view::View;
use crate::{Action, Data, Seen, Status, Swing};

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Dodges, pushes, shoots, throws and uses its skill, by weighing what each would do.
    Tactical,
    /// Keeps house as well as the other, but in a fight only walks into enemies and drinks.
    Bump,
}

/// Plays one run from [`Seen`] alone. It can take over a run at any point.
#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    memory: Memory,
}

impl Bot {
    /// A bot that has yet to play.
    pub fn new(style: Style) -> Self {
        let memory = Memory::default();
        Self { style, memory }
    }

    /// The next action. The world never refuses it while the run lasts.
    pub fn choose(&mut self, seen: &Seen, data: &Data) -> Action {
        let mut view = View::new(seen, data, self.style);
        self.memory.refresh(&view);
        view.is_careful &= !self.memory.is_rash();

        let action = (self.fight(&view))
            .or_else(|| chores::next(&view))
            .unwrap_or_else(|| travel::next(&view, &mut self.memory));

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
    fn fight(&mut self, view: &View) -> Option<Action> {
        let is_exposed = view.is_exposed();
        if view.seen.monsters().is_empty() && !is_exposed {
            return None;
        }
        let nearby = Nearby::new(view);
        let foes = foe::worth_fighting(view, &nearby, &self.memory);
        if foes.is_empty() && !is_exposed {
            return None;
        }

        let action = match view.is_careful {
            true => tactics::choose(view, &nearby, &foes),
            false => bump::choose(view, &foes),
        };
        self.memory.note_fight(view, &foes);
        action
    }
}
