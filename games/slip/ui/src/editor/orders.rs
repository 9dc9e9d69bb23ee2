//! The editor's menus, and the changes that are not made on the board.

use std::rc::Rc;

use slip_rules::{Goal, Level};
use stage::widgets::Menu;

use super::shelf::NEW_SIZE;
use super::work::State;

/// What a menu or a prompt answers with.
pub enum Order {
    AskTitle,
    AskHint,
    Change(Change),
    PlayTheSet,
    SaveAndLeave,
    AskToDiscard,
    Stay,
    Leave { keeping_the_draft: bool },
}

pub enum Change {
    Title(String),
    Hint(String),
    NextGoal,
    Add,
    Copy,
    /// Earlier or later in the set.
    Shift(isize),
    Delete,
}

impl Change {
    pub fn apply(self, state: &mut State) {
        let at = state.chosen;
        let mut insert = |level| {
            state.levels.insert(at + 1, level);
            state.chosen += 1;
        };
        match self {
            Change::Add => insert(Rc::new(Level::empty(NEW_SIZE))),
            Change::Copy => {
                state.levels.insert(at, state.levels[at].clone());
                state.chosen += 1;
            }
            Change::Title(title) => state.level().title = title,
            Change::Hint(hint) => state.level().hint = hint,
            Change::NextGoal => {
                let next = (state.level().goal as usize + 1) % Goal::ALL.len();
                state.level().goal = Goal::ALL[next];
            }
            Change::Shift(by) => {
                state.chosen = at.saturating_add_signed(by).min(state.levels.len() - 1);
                state.levels.swap(at, state.chosen);
            }
            Change::Delete if state.levels.len() == 1 => *state.level() = Level::empty(NEW_SIZE),
            Change::Delete => {
                state.levels.remove(at);
                state.chosen = at.min(state.levels.len() - 1);
            }
        }
    }
}

pub fn menu(level: &Level) -> Menu<Order> {
    let goal = match level.goal {
        Goal::Loot => "Goal: loot (take every treasure)",
        Goal::Clear => "Goal: clear (leave nothing)",
        Goal::Exit => "Goal: exit (it is always open)",
    };
    Menu::new(&level.name())
        .choice('t', "Title", Order::AskTitle)
        .choice('h', "Hint", Order::AskHint)
        .choice('g', goal, Order::Change(Change::NextGoal))
        .choice('n', "A new level after this", Order::Change(Change::Add))
        .choice('c', "A copy after this", Order::Change(Change::Copy))
        .choice(
            'e',
            "Move it earlier in the set",
            Order::Change(Change::Shift(-1)),
        )
        .choice(
            'l',
            "Move it later in the set",
            Order::Change(Change::Shift(1)),
        )
        .choice('d', "Delete it", Order::Change(Change::Delete))
        .choice('p', "Play the whole set", Order::PlayTheSet)
}

pub fn leaving() -> Menu<Order> {
    Menu::new("Leave the editor?")
        .note("There are changes that have not been saved.")
        .choice('s', "Save them", Order::SaveAndLeave)
        .choice(
            'k',
            "Keep them as a draft",
            Order::Leave {
                keeping_the_draft: true,
            },
        )
        .choice('t', "Throw them away", Order::AskToDiscard)
}

/// T also tests a level, so after one Esc too many it must not be the end of the work.
pub fn confirm_discarding() -> Menu<Order> {
    Menu::new("Throw the changes away?")
        .note("They cannot be brought back.")
        .choice('n', "No, go on editing", Order::Stay)
        .choice(
            'y',
            "Yes, throw them away",
            Order::Leave {
                keeping_the_draft: false,
            },
        )
}
