//! What each key asks for.

use coven_rules::{Action, Id};
use stage::{Context, Control, Controls, Key, Keymap, Knob, Press};

pub const CONTROLS: Controls = Controls {
    game: "Coven",
    moves: stage::four_moves!("coven"),
    others: &[
        Control::new("coven_wizard", "Tab", "The next wizard").on(Knob::RB),
        Control::new("coven_bolt", "1", "Take up the bolt"),
        Control::new("coven_spell", "2", "Take up the wizard's own spell").on(Knob::RT),
        Control::new("coven_pull", "3", "Take up the purple wizard's pull").on(Knob::LT),
        Control::new("coven_target", "f F", "Point at the next ghost").on(Knob::X),
        Control::new("coven_undo", "z Z Backspace", "Undo, until dice are rolled").on(Knob::LB),
        Control::new("coven_end_turn", "e E", "End the turn").on(Knob::Y),
    ],
};

/// What chooses each wizard, and what a click on their card presses.
pub const WIZARD_KEYS: [Key; 3] = [Key::F(6), Key::F(7), Key::F(8)];

/// The control for each of a wizard's spells.
pub const SPELL_CONTROLS: [&str; 3] = ["coven_bolt", "coven_spell", "coven_pull"];

/// Something that the player wants. The screens that the play screen opens answer with one.
#[derive(Clone, Copy)]
pub enum Command {
    Act(Action),
    /// As a click on the cursor's cell.
    Confirm,
    Point((i32, i32)),
    NextWizard {
        is_backwards: bool,
    },
    Choose(Id),
    NextTarget,
    TakeUp(usize),
    AskToEndTurn,
    /// Put the spell down, or else open the menu.
    Cancel,
    SwitchView,
    Help,
    Settings,
    Leave {
        quit: bool,
    },
    AskToRetry,
    AskToGiveUp,
    AskToAbandon,
    Abandon,
    Resume,
}

pub fn keymap(context: &Context) -> Keymap {
    Keymap::new(CONTROLS, &context.setup.settings)
}

impl Command {
    /// Only the cursor goes on moving while a key is held.
    pub fn of(press: Press, context: &Context) -> Option<Command> {
        let keymap = keymap(context);
        if let Some(step) = keymap.direction(press.key.into()) {
            return Some(Command::Point(step));
        }
        let control = keymap.control(press.key);
        let spell = SPELL_CONTROLS
            .iter()
            .position(|name| Some(*name) == control);
        Some(match (control, press.key) {
            _ if press.repeat => return None,
            _ if let Some(index) = spell => Command::TakeUp(index),
            (Some("coven_wizard"), _) => Command::NextWizard {
                is_backwards: press.shift,
            },
            (Some("coven_target"), _) => Command::NextTarget,
            (Some("coven_undo"), _) => Command::Act(Action::Undo),
            (Some("coven_end_turn"), _) => Command::AskToEndTurn,
            (_, key) if let Some(id) = WIZARD_KEYS.iter().position(|it| *it == key) => {
                Command::Choose(id as Id)
            }
            (_, Key::Enter | Key::Space) => Command::Confirm,
            (_, Key::Esc) => Command::Cancel,
            (_, Key::Char('o' | 'O')) => Command::Settings,
            (_, Key::F(2)) => Command::SwitchView,
            (_, Key::Char('?') | Key::F(1)) => Command::Help,
            _ => return None,
        })
    }
}
