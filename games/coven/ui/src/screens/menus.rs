//! The questions that are asked in and between battles.

use coven_rules::{Action, Battle, LESSONS, Seen};
use stage::widgets::Menu;
use stage::words::counted;
use stage::{Key, Keymap};

use crate::command::Command;
use crate::{BRAND, Control, words};

const SKIP: Command = Command::Act(Action::SkipLessons);

pub fn menu(seed: u64, seen: &Seen) -> Menu<Command> {
    runs::pause_menu(&BRAND, seed, Command::Leave, |menu| match seen.lesson() {
        Some(_) => menu.choice('k', "Skip the lessons", SKIP).icon("to_end"),
        None => menu,
    })
}

pub fn after_a_lesson(number: u8, is_solved: bool) -> Menu<Command> {
    let (lesson, is_last) = (words::lesson(number), is_solved && number + 1 == LESSONS);
    let (title, note, label, icon) = match is_solved {
        true if is_last => ("Well done", lesson.moral, "Begin the campaign", "flag"),
        true => ("Well done", lesson.moral, "The next lesson", "next"),
        false => ("Not yet", lesson.hint, "Try again", "restart"),
    };
    let menu = Menu::new(title)
        .note(note)
        .choice('r', label, Command::Act(Action::GoOn))
        .icon(icon);
    if is_last {
        menu
    } else {
        menu.choice('k', "Skip the lessons", SKIP).icon("to_end")
    }
}

/// None if there is nothing to warn of. The key that asked for it also confirms.
pub fn before_ending_the_turn(seen: &Seen, keymap: &Keymap<Control>) -> Option<Menu<Command>> {
    let battle = &seen.battle;
    let unspent = battle.wizards().filter(|wizard| wizard.points > 0);
    let mut sentences: Vec<String> = unspent
        .map(|it| {
            format!(
                "The {} has {} left.",
                it.kind.name(),
                counted(it.points, "point")
            )
        })
        .collect();
    let can_be_helped = seen.undoable > 0 || !sentences.is_empty();
    if can_be_helped && seen.lesson().is_none() && battle.forecast().after.outcome() == Some(false)
    {
        sentences.insert(0, "That would lose the battle.".to_owned());
    }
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

pub fn retry(battle: &Battle) -> Menu<Command> {
    Menu::new(words::defeat(battle))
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
