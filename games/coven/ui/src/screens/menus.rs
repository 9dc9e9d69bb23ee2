//! The questions that are asked in and between battles.

use coven_rules::{Action, Battle, Seen, Upgrade};
use stage::widgets::{Card, Cards, Menu};
use stage::words::counted;
use stage::{Context, Key, Keymap};

use crate::command::Command;
use crate::{BRAND, Control, art};

pub fn menu(seed: u64) -> Menu<Command> {
    runs::pause_menu(&BRAND, seed, Command::Leave, |menu| menu)
}

/// None if there is nothing to warn of. The key that asked for it also confirms.
pub fn unspent_points(battle: &Battle, keymap: &Keymap<Control>) -> Option<Menu<Command>> {
    let unspent = battle.wizards().filter(|wizard| wizard.points > 0);
    let sentences: Vec<String> = unspent
        .map(|it| {
            format!(
                "The {} has {} left.",
                it.kind.name(),
                counted(it.points, "point")
            )
        })
        .collect();
    let again = match keymap.key(Control::EndTurn) {
        Some(Key::Char(letter)) if !letter.eq_ignore_ascii_case(&'n') => letter,
        _ => 'e',
    };
    let menu = Menu::new("End the turn?")
        .note(&sentences.join(" "))
        .no('n', "No, play on")
        .yes(again, "Yes, end it", Command::Act(Action::EndTurn), keymap);
    (!sentences.is_empty()).then_some(menu)
}

pub fn retry() -> Menu<Command> {
    Menu::new("The coven has fallen")
        .note("One battle of a campaign can be fought again, from its start.")
        .choice('r', "Retry this battle", Command::Act(Action::Retry))
        .icon("restart")
        .choice('g', "Give up", Command::AskToGiveUp)
        .icon("flag")
}

/// "No" comes last, where "Give up" was, so that clicking on in one place ends nothing.
pub fn confirm_giving_up() -> Menu<Command> {
    Menu::new("Give up the campaign?")
        .note("It ends here as a defeat, and cannot be continued afterwards.")
        .choice('y', "Yes, give up", Command::Act(Action::Concede))
        .icon("flag")
        .choice('n', "No, go back", Command::AskToRetry)
        .icon("back")
        .selected(true)
}

pub fn offer(offer: &[Upgrade], seen: &Seen, context: &Context) -> Cards<Command> {
    let cards = offer.iter().map(|upgrade| Card {
        look: art::upgrade(*upgrade),
        name: upgrade.words().0.to_owned(),
        about: upgrade.words().1.to_owned(),
        figures: String::new(),
        note: String::new(),
    });
    let held: Vec<_> = seen.battle.upgrades.iter().map(|it| it.words().0).collect();
    let answer = |index| Command::Act(Action::Choose(index));
    Cards::new(
        "The night is won. Learn one thing",
        cards.collect(),
        &held,
        answer,
        context,
    )
}
