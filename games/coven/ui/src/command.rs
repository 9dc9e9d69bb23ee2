//! What each key asks for.

use coven_rules::{Action, Id};
use runs::Leave;
use stage::{Context, Key, Press};

use crate::controls::{Control, WIZARD_KEYS};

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
    SelectSpell(usize),
    AskToEndTurn,
    /// Put the spell down, or else open the menu.
    Cancel,
    SwitchView,
    Help,
    Settings,
    Leave(Leave),
    AskToRetry,
    AskToGiveUp,
    Menu,
}

/// What a control of the play screen sends. As a key does, it first skips whatever is playing.
#[derive(Clone, Copy)]
pub struct Pressed(pub Command);

impl Command {
    /// Only the cursor goes on moving while a key is held.
    pub fn of(press: Press, context: &Context) -> Option<Command> {
        let keymap = context.keymap::<Control>();
        if let Some(step) = keymap.direction(press.key.into()) {
            return Some(Command::Point(step));
        }
        Some(match (keymap.control(press.key), press.key) {
            _ if press.repeat => return None,
            (Some(Control::Bolt), _) => Command::SelectSpell(0),
            (Some(Control::Spell), _) => Command::SelectSpell(1),
            (Some(Control::Third), _) => Command::SelectSpell(2),
            (Some(Control::Fourth), _) => Command::SelectSpell(3),
            (Some(Control::NextWizard), _) => Command::NextWizard {
                is_backwards: press.shift,
            },
            (Some(Control::NextTarget), _) => Command::NextTarget,
            (Some(Control::Undo), _) => Command::Act(Action::Undo),
            (Some(Control::EndTurn), _) => Command::AskToEndTurn,
            (None, key) if let Some(id) = WIZARD_KEYS.iter().position(|it| *it == key) => {
                Command::Choose(id as Id)
            }
            (None, Key::Enter | Key::Space) => Command::Confirm,
            (None, Key::Esc) => Command::Cancel,
            (None, Key::Char('o' | 'O')) => Command::Settings,
            (None, Key::F(2)) => Command::SwitchView,
            (None, Key::Char('?') | Key::F(1)) => Command::Help,
            (None, _) => return None,
        })
    }
}
