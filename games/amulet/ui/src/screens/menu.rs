//! The menu on Esc, and the questions that are asked before something rash.

use amulet_rules::{Action, Trap};
use stage::widgets::Menu;

use crate::play::Command;

pub fn menu(seed: u64, tiles: bool) -> Menu<Command> {
    Menu::new("Amulet")
        .note(&format!("Seed {seed}"))
        .choice('r', "Resume", Command::Resume)
        .choice('h', "Help", Command::Help)
        .choice(
            'v',
            if tiles {
                "View as glyphs"
            } else {
                "View as tiles"
            },
            Command::SwitchView,
        )
        .choice('a', "Abandon this run", Command::AskToLeave { quit: false })
        .choice('q', "Quit", Command::AskToLeave { quit: true })
}

pub fn confirm_leaving(quit: bool) -> Menu<Command> {
    Menu::new(if quit { "Quit?" } else { "Abandon this run?" })
        .note("This run will be lost.")
        .choice('n', "No, play on", Command::Resume)
        .choice(
            'y',
            if quit { "Yes, quit" } else { "Yes, abandon it" },
            Command::Leave { quit },
        )
}

pub fn confirm_trap(trap: Trap, step: Action) -> Menu<Command> {
    Menu::new(&format!("Step on the {}?", trap.look().name))
        .note(trap.look().description)
        .choice('n', "No, stay here", Command::Resume)
        .choice('y', "Yes, step on it", Command::Insist(step))
}
