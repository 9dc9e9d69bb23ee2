//! The menu on Esc, and the questions that are asked before something rash.

use amulet_rules::{Action, Trap};
use stage::widgets::Menu;

use crate::play::Command;

/// `toggled` is what the shake is when it is on, if it has just been turned on or off.
pub fn menu(seed: u64, shake: u32, toggled: Option<u32>) -> Menu<Command> {
    let on = toggled.unwrap_or(if shake > 0 { shake } else { 100 });
    Menu::new("Amulet")
        .note(&format!("Seed {seed}. The run is saved as you play."))
        .choice('r', "Resume", Command::Resume)
        .choice('s', "Save and quit", Command::SaveAndLeave { quit: true })
        .choice(
            't',
            "Save and go to the title",
            Command::SaveAndLeave { quit: false },
        )
        .choice(
            'k',
            if shake > 0 { "Shake: on" } else { "Shake: off" },
            Command::ToggleShake { on },
        )
        .selected(toggled.is_some())
        .choice('o', "Settings and keys", Command::Settings)
        .choice('h', "Help", Command::Help)
        .choice('a', "Abandon this run", Command::AskToAbandon)
}

pub fn confirm_abandoning() -> Menu<Command> {
    Menu::new("Abandon this run?")
        .note("It cannot be continued afterwards.")
        .choice('n', "No, play on", Command::Resume)
        .choice('y', "Yes, abandon it", Command::Abandon)
}

pub fn confirm_trap(trap: Trap, step: Action) -> Menu<Command> {
    Menu::new(&format!("Step on the {}?", trap.look().name))
        .note(trap.look().description)
        .choice('n', "No, stay here", Command::Resume)
        .choice('y', "Yes, step on it", Command::Insist(step))
}
