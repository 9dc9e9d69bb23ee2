//! The menu on Esc.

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
