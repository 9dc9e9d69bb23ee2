//! Choosing one of a few things: a question, or the pause menu.

use std::any::Any;

use ui::{Action, Line, Look, Node, column, icon, icons, list_item, scroll, send, text};

use super::{Brand, SettingsScreen, dialog};
use crate::palette::{KEY, WHITE};
use crate::{Bindings, Context, Key, Next, Screen, run};

const LETTERS: f32 = 42.0;

enum Outcome<T> {
    Answer(T),
    Act(Action),
}

struct Choice<T> {
    /// A capital.
    key: Key,
    /// Whether the small letter will not do.
    needs_shift: bool,
    label: String,
    look: Option<Look>,
    outcome: Outcome<T>,
}

#[derive(Clone)]
struct Chosen(usize);

/// A small screen that answers with one of its choices, or is closed with Esc.
pub struct Menu<T> {
    title: String,
    note: String,
    choices: Vec<Choice<T>>,
    selected: usize,
    leaving: Option<Key>,
}

impl<T> Menu<T> {
    pub fn new(title: &str) -> Menu<T> {
        Menu {
            title: title.to_owned(),
            note: String::new(),
            choices: Vec::new(),
            selected: 0,
            leaving: None,
        }
    }

    /// Every game's pause menu: a way back, the game's `own` choices, its settings and its help.
    pub fn pause(brand: &'static Brand, own: impl FnOnce(Menu<T>) -> Menu<T>) -> Menu<T> {
        let settings = run(|_| Next::replace(SettingsScreen::new(&[brand.controls])));
        let help = run(|context| Next::replace((brand.help)(context)));
        let menu = Menu::new(brand.controls.game).no('r', "Resume");
        let menu = own(menu.icon("play"));
        let menu = menu.with('o', "Settings and keys", Outcome::Act(settings));
        menu.icon("settings")
            .with('h', "Help", Outcome::Act(help))
            .icon("help")
    }

    /// Makes the choice last added the one that a browser's Back takes from the game.
    pub fn leaving(mut self) -> Menu<T> {
        self.leaving = self.choices.last().map(|it| it.key);
        self
    }

    /// Says something above the choices.
    pub fn note(mut self, note: &str) -> Menu<T> {
        note.clone_into(&mut self.note);
        self
    }

    /// Selects the choice last added.
    pub fn selected(mut self, selected: bool) -> Menu<T> {
        if selected {
            self.selected = self.choices.len() - 1;
        }
        self
    }

    /// Gives the choice last added one of the shared icons.
    pub fn icon(mut self, name: &str) -> Menu<T> {
        (self.choices.last_mut().into_iter()).for_each(|it| it.look = Some(icons::named(name)));
        self
    }

    pub fn choice(self, key: char, label: &str, answer: T) -> Menu<T> {
        self.with(key, label, Outcome::Answer(answer))
    }

    /// A choice that only closes it.
    pub fn no(self, key: char, label: &str) -> Menu<T> {
        self.with(key, label, Outcome::Act(Key::Esc.into()))
            .icon("back")
    }

    fn with(mut self, key: char, label: &str, outcome: Outcome<T>) -> Menu<T> {
        self.choices.push(Choice {
            key: Key::Char(key).capital(),
            needs_shift: false,
            label: label.to_owned(),
            look: None,
            outcome,
        });
        self
    }

    /// A choice that no movement key makes. If `wanted` moves, it needs Shift, and if it moves
    /// even then, it is the first letter that does not.
    pub fn yes(mut self, wanted: char, label: &str, answer: T, keymap: &Bindings) -> Menu<T> {
        let moves = |key: Key| keymap.direction(key.into()).is_some();
        let is_free = |key: &Key| !moves(*key) && self.choices.iter().all(|it| it.key != *key);
        let wanted = Key::Char(wanted).capital();
        let mut keys = std::iter::once(wanted).chain(('A'..='Z').map(Key::Char));
        let key = keys.find(is_free).unwrap_or(wanted);
        self.choices.push(Choice {
            key,
            needs_shift: moves(key.small()),
            label: label.to_owned(),
            look: Some(icons::named("check")),
            outcome: Outcome::Answer(answer),
        });
        self
    }
}

impl<T: 'static> Screen for Menu<T> {
    fn leaving_key(&self, _: &Context) -> Option<Key> {
        self.leaving
    }

    fn tree<'a>(&'a self, context: &'a Context) -> Node<'a> {
        let choices = self.choices.iter().enumerate().map(|(index, choice)| {
            let action = match &choice.outcome {
                Outcome::Answer(_) => send(Chosen(index)),
                Outcome::Act(action) => action.clone(),
            };
            let shift = text(Line::bold("with Shift", KEY)).small().one_row();
            let parts = choice.look.map(icon).into_iter().chain([
                text(Line::new(&choice.label, WHITE)).grow(),
                shift.when(choice.needs_shift && !context.is_touch),
            ]);
            let item = list_item(&choice.label, action, parts).shortcut(choice.key);
            item.autofocus(index == self.selected)
        });
        let note = column([text(self.note.as_str())]).when(!self.note.is_empty());
        let body = column([note, column(choices).gap(1.0)]).gap(if context.viewport.is_text() {
            9.0
        } else {
            4.0
        });
        dialog(&self.title, LETTERS, [scroll("menu", body)], |it| it)
    }

    /// It keeps a small letter from a choice that needs Shift, and the focus from moving by letters,
    /// since the player may still be walking.
    fn reads(&self, key: Key) -> bool {
        let is_its = |it: &Choice<T>| it.key == key || (it.key == key.capital() && !it.needs_shift);
        matches!(key, Key::Char(letter) if !letter.is_ascii_digit())
            && !self.choices.iter().any(is_its)
    }

    fn command(&mut self, command: Box<dyn Any>, _: &Context) -> Next {
        match command
            .downcast()
            .map(|it: Box<Chosen>| self.choices.swap_remove(it.0).outcome)
        {
            Ok(Outcome::Answer(answer)) => Next::answer(answer),
            Ok(Outcome::Act(_)) | Err(_) => Next::Stay,
        }
    }

    fn is_opaque(&self) -> bool {
        false
    }
}
